"""FileCheck's directives, as a file has them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_KIND = r"(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-0*[1-9]\d{0,8})"
_MISSPELT = rf"_{_KIND}|-COUNT-[\w-]*|-NOT-(?:DAG|NEXT|SAME|EMPTY)|-(?:DAG|NEXT|SAME|EMPTY)-NOT"
"""FileCheck refuses these, rather than take them for a comment."""
_SUFFIX = rf"(-{_KIND}|{_MISSPELT})?(\{{ *LITERAL *\}})?:"


class Directive(NamedTuple):
    prefix: str
    suffix: str
    """Such as `-NEXT`, or none."""
    pattern: str
    """With the spaces before it."""
    line: int = 0
    """0 for a new one."""
    column: int = 0
    is_literal: bool = False

    @classmethod
    def new(cls, prefix: str, suffix: str, pattern: str) -> "Directive":
        """The patterns of one prefix all start in the same column."""
        return cls(prefix, suffix, " " * (len("-LABEL ") - len(suffix)) + pattern)

    @property
    def is_misspelt(self) -> bool:
        return not re.fullmatch(f"(?:-{_KIND})?", self.suffix)

    def __str__(self) -> str:
        return f"{self.prefix}{self.suffix}{'{LITERAL}' * self.is_literal}:{self.pattern}"


def read_directives(
    rows: list[str], prefixes: Sequence[str], comments: Sequence[str], keeps_spaces: bool = False
) -> Iterator[Directive]:
    """FileCheck takes a directive anywhere in a line, unless one of the `comments` prefixes comes first."""
    wanted = re.compile(rf"(?<![\w-])(?:(?:{'|'.join(comments)}):|({'|'.join(prefixes)}){_SUFFIX})")
    for number, row in enumerate(rows, 1):
        found = wanted.search(row) if any(prefix in row for prefix in prefixes) else None
        if found and found[1]:
            pattern = row[found.end() :].rstrip("\r\n" if keeps_spaces else None)
            yield Directive(found[1], found[2] or "", pattern, number, found.start(), bool(found[3]))
