"""The text that a program was read from, and places in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from ..errors import MlirError
from .locations import FileLocation


class Source:
    """`first_line` is the file's line on which `text` starts, for one part of a split file."""

    def __init__(self, text: str, name: str = "<string>", first_line: int = 1) -> None:
        self.text = text
        self.name = name
        self.first_line = first_line

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def location(self, offset: int) -> FileLocation:
        """A negative offset stands for the file as a whole."""
        if offset < 0:
            return FileLocation(self.name, 0, 0)
        row = bisect_right(self._line_starts, offset) - 1
        return FileLocation(self.name, self.first_line + row, offset - self._line_starts[row] + 1)

    def error(self, offset: int, message: str) -> MlirError:
        offset = max(offset, 0)
        place = self.location(offset)
        end = self.text.find("\n", offset)
        line = self.text[offset - place.column + 1 : end if end >= 0 else None]
        return MlirError(message, self.name, place.line, place.column, line.removesuffix("\r"))
