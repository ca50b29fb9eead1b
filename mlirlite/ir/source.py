"""The text that a program was read from, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from ..errors import MlirError
from .locations import FileLocation


class Source:
    """`start` is the line and column at which a later part of a split file begins."""

    def __init__(self, text: str, name: str = "<string>", start: tuple[int, int] = (0, 0)) -> None:
        self.text = text
        self.name = name
        self._start = start

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def location(self, offset: int) -> FileLocation:
        """A negative offset stands for the text as a whole."""
        if offset < 0:
            return FileLocation(self.name, *self._start)
        row = bisect_right(self._line_starts, offset) - 1
        return FileLocation(self.name, (self._start[0] or 1) + row, offset - self._line_starts[row] + 1)

    def error(self, offset: int, message: str) -> MlirError:
        offset = max(offset, 0)
        place = self.location(offset)
        end = self.text.find("\n", offset)
        line = self.text[offset - place.column + 1 : end if end >= 0 else None]
        return MlirError(message, self.name, place.line, place.column, line.removesuffix("\r"))
