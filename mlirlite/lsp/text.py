"""A document's text, and its places as the protocol counts them: in lines and UTF-16 code units."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from lsprotocol.types import Position, Range, TextEdit

_LINE_END = re.compile(r"\r\n?|\n")


def _utf16(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


def units_in(text: str) -> int:
    return len(text) if text.isascii() else len(_utf16(text)) // 2


def lines_of(selection: Range) -> range:
    """One that ends at the start of a line leaves that line out."""
    start, end = selection.start, selection.end
    return range(start.line, end.line + (end.character > 0 or end.line == start.line))


class Buffer:
    def __init__(self, string: str) -> None:
        self.string = string

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in _LINE_END.finditer(self.string))]

    def line(self, number: int) -> str:
        """Counted from 0, with its line end."""
        return self.string[slice(*[*self._starts[number : number + 2], None][:2])]

    def offset_of(self, line: int, column: int = 0) -> int:
        """`column` counts characters. A place past the end of its line, or of the text, is that end."""
        if line >= len(self._starts):
            return len(self.string)
        return self._starts[line] + min(column, len(self.line(line).rstrip("\r\n")))

    def offset(self, position: Position) -> int:
        start = self.offset_of(position.line)
        units = _utf16(self.string[start : start + position.character])[: 2 * position.character]
        return self.offset_of(position.line, len(units.decode("utf-16-le", "surrogatepass")))

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset) - 1
        start = self._starts[line]
        units = offset - start if self.string.isascii() else units_in(self.string[start:offset])
        return Position(line, units)

    def range(self, start: int, end: int) -> Range:
        return Range(self.position(start), self.position(end))

    def replaced(self, range: Range, new: str) -> Buffer:
        start, end = sorted([self.offset(range.start), self.offset(range.end)])
        return Buffer(self.string[:start] + new + self.string[end:])

    def edits_to(self, formatted: str) -> list[TextEdit]:
        """One for each line that differs, so that the cursor and marks stay. Only blank lines ever go."""
        wanted = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", formatted)[::-1]
        edits = []
        for number, start in enumerate(self._starts):
            old = self.line(number)
            new = wanted.pop() if wanted and (old.strip() or not wanted[-1].strip()) else ""
            if new != old:
                kept = len(old) - len(old.rstrip("\r\n")) if old[-1:] == new[-1:] else 0
                edits.append(TextEdit(self.range(start, start + len(old) - kept), new[: len(new) - kept]))
        return edits
