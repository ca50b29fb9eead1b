"""`--verify-diagnostics`: holds the diagnostics against a file's `expected-error {{...}}` comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import MlirError
from ..ir.locations import FileLocation, first_of
from ..ir.source import Source

_DIRECTIVE = re.compile(
    r"expected-(error|warning|note|remark)(-re)? *(?:@([+-]\d{1,9}|above|below|unknown))?"
    r" *\{\{(.*)\}\}[ \t]*$",
    re.M,
)
_POSIX_CLASSES = {
    "alnum": "A-Za-z0-9",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}


class _Expectation(NamedTuple):
    severity: str
    line: int | None
    """None is for an op whose `loc(...)` names no file."""
    text: str
    pattern: re.Pattern[str]
    offset: int

    def is_placed_like(self, diagnostic: MlirError) -> bool:
        if self.line is None:
            location = diagnostic.culprit[1].location if diagnostic.culprit else None
            is_placed = location is not None and not first_of(FileLocation, location)
        else:
            is_placed = self.line == diagnostic.line
        return is_placed and self.severity == diagnostic.severity


def check_expectations(
    source: Source, error: MlirError | None, mode: str, ignore_text: bool = False
) -> list[MlirError]:
    """The errors that were not expected, and the expected diagnostics that did not come.

    As in mlir-opt, a diagnostic meets only the first expectation that it fits, even if another has met that.
    Mode `only-expected` lets other errors pass. `ignore_text`, or that mode, goes by line and severity alone.
    """
    expectations, faults = list(_expectations(source)), []
    waiting = dict.fromkeys(expectations)
    for diagnostic in _flattened(error) if error else ():
        placed = [expected for expected in expectations if expected.is_placed_like(diagnostic)]
        fitting = [expected for expected in placed if expected.pattern.search(diagnostic.message)]
        met = placed if ignore_text or mode == "ignore-text" else fitting[:1]
        for expected in met:
            waiting.pop(expected, None)
        if not met and diagnostic.severity == "error" and mode != "only-expected":
            place = diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.source_line
            faults.append(MlirError(f"unexpected error: {diagnostic.message}", *place))
    return faults + [
        source.error(e.offset, f'expected {e.severity} "{e.text}" was not produced') for e in waiting
    ]


def lines_expecting_errors(source: Source, saying: str = "") -> set[int | None]:
    """`saying` is a pattern to find in the expected text."""
    errors = (expected for expected in _expectations(source) if expected.severity == "error")
    return {expected.line for expected in errors if re.search(saying, expected.text)}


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
                "".join(f"(?:{from_posix(p)})" if at % 2 else re.escape(p) for at, p in enumerate(parts))
            )
        except re.error as error:
            raise source.error(found.start(), f"invalid regular expression: {error.msg}") from None
        yield _Expectation(severity, None if where == "unknown" else line, text, pattern, found.start())


def from_posix(pattern: str) -> str:
    """LLVM's patterns are POSIX's: `\\d` is a `d`, and in brackets a backslash is itself."""

    def member(found: re.Match[str]) -> str:
        if found[1] and found[1] not in _POSIX_CLASSES:
            raise re.error(f"there is no class {found[0]}")
        return _POSIX_CLASSES[found[1]] if found[1] else f"\\{found[0]}"

    def part(found: re.Match[str]) -> str:
        escaped, negation, members = found.groups()
        if escaped:
            return re.escape(escaped)
        return f"[{negation}" + re.sub(r"\[:(\w+):\]|[\[\]\\&~|]", member, members) + "]"

    return re.sub(r"\\([^1-9])|\[(\^?+)(\]?+(?:\[:\w+:\]|[^\]])*+)\]", part, pattern)
