"""`--verify-diagnostics`: holds the diagnostics against a file's `expected-error {{...}}` comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import MlirError
from ..ir.source import Source

_DIRECTIVE = re.compile(
    r"expected-(error|warning|note|remark)(-re)? *(?:@([+-]\d{1,9}|above|below|unknown))?"
    r" *\{\{(.*)\}\}[ \t]*$",
    re.M,
)


class _Expectation(NamedTuple):
    severity: str
    line: int | None
    """None is any line."""
    text: str
    pattern: re.Pattern[str]
    offset: int

    def is_placed_like(self, diagnostic: MlirError) -> bool:
        return self.severity == diagnostic.severity and self.line in (None, diagnostic.line)


def check_expectations(source: Source, error: MlirError | None, mode: str) -> list[MlirError]:
    """The errors that were not expected, and the expected diagnostics that did not come.

    Mode `ignore-text` goes by line and severity alone; `only-expected` lets other errors pass.
    """
    waiting, faults = list(_expectations(source)), []
    for diagnostic in _flattened(error) if error else ():
        placed = [expected for expected in waiting if expected.is_placed_like(diagnostic)]
        met = placed if mode == "ignore-text" else [e for e in placed if e.pattern.search(diagnostic.message)]
        waiting = [expected for expected in waiting if expected not in met]
        if not met and diagnostic.severity == "error" and mode != "only-expected":
            place = diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.source_line
            faults.append(MlirError(f"unexpected error: {diagnostic.message}", *place))
    return faults + [
        source.error(e.offset, f'expected {e.severity} "{e.text}" was not produced') for e in waiting
    ]


def _flattened(diagnostic: MlirError) -> Iterator[MlirError]:
    yield diagnostic
    for related in diagnostic.related:
        yield from _flattened(related)


def _expectations(source: Source) -> Iterator[_Expectation]:
    directives = {source.location(found.start()).line: found for found in _DIRECTIVE.finditer(source.text)}
    for own_line, found in directives.items():
        severity, is_regex, where, text = found.groups()
        line = own_line
        if where in ("above", "below"):
            while line in directives:
                line += 1 if where == "below" else -1
        elif where != "unknown":
            line += int(where or 0)
        # With -re, the parts in inner {{...}} are patterns.
        parts = re.split(r"\{\{(.*?)\}\}", text) if is_regex else [text]
        try:
            pattern = re.compile(
                "".join(f"(?:{p})" if at % 2 else re.escape(p) for at, p in enumerate(parts))
            )
        except re.error as error:
            raise source.error(found.start(), f"invalid regular expression: {error.msg}") from None
        yield _Expectation(severity, None if where == "unknown" else line, text, pattern, found.start())
