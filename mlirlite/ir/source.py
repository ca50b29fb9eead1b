"""The text or bytecode that a program was read from, and places in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from io import BytesIO, TextIOWrapper
from itertools import count
from typing import TYPE_CHECKING, BinaryIO

from ..errors import MlirError, clipped
from .locations import CallSiteLocation, FileLocation, FusedLocation, Location, NameLocation
from .strings import quote

if TYPE_CHECKING:
    from ..mapping import Bytes

MAGIC = b"ML\xefR"
"""How bytecode starts."""

SPLIT_MARKER = "// -----"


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
        from bisect import bisect_right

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


class Bytecode(Source):
    """It has no lines. An offset counts bytes, and an op's `loc(...)` tells where it came from."""

    def __init__(self, data: Bytes, name: str = "<bytes>") -> None:
        super().__init__("", name)
        self.data = data
        self.origin = 0
        """Where the bytecode starts, in a file that wraps it. Alignment counts from there."""
        self.locations: dict[int, Location] = {}
        """Those of the ops, by offset."""

    def location(self, offset: int) -> FileLocation:
        """Where the op stood before it became bytecode, if that is known; else line 0 and the offset."""
        origin = _origin(self.locations.get(offset))
        return origin if isinstance(origin, FileLocation) else FileLocation(self.name, 0, max(offset, 0))

    def error(self, offset: int, message: str) -> MlirError:
        place = f"bytecode offset {max(offset, 0)}"
        if isinstance(origin := _origin(self.locations.get(offset)), FileLocation):
            place += f", from {clipped(origin, 300)}"
        elif origin:
            place += f", from {clipped(quote(origin.name))}"
        return MlirError(f"{message} ({place})", self.name)


def _origin(location: Location | None) -> FileLocation | NameLocation | None:
    """The first place that a location names, or failing that its innermost name."""
    name = None
    while isinstance(location, NameLocation | CallSiteLocation | FusedLocation):
        if isinstance(location, NameLocation):
            name, location = location, location.child
        else:
            location = location.callee if isinstance(location, CallSiteLocation) else location.parts[0]
    return location if isinstance(location, FileLocation) else name


def source_of(data: bytes, name: str) -> Source:
    return Bytecode(data, name) if _is_bytecode(data[: len(MAGIC)]) else _source_in(BytesIO(data), name)


def _is_bytecode(head: bytes) -> bool:
    """By its first bytes. JAX wraps it in a flatbuffer, which starts with a small offset."""
    return head == MAGIC or head[1:] == b"\0\0\0"


def _source_in(file: BinaryIO, name: str) -> Source:
    start, is_bytecode = file.tell(), _is_bytecode(file.read(len(MAGIC)))
    file.seek(start)
    if is_bytecode:
        from ..mapping import contents

        return Bytecode(contents(file), name)
    stream, text = TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape"), ""
    # CPython grows the text in place, so that a file of weights is not in memory twice. The pieces grow
    # with it, which keeps the time linear where it copies.
    for _ in count():  # Python 3.11 would not optimize a `while`.
        if not (piece := stream.read(max(1 << 18, len(text) >> 10))):
            break
        text += piece
    stream.detach()  # The file is the caller's to close.
    return Source(text, name)


def read_source(path: str) -> Source:
    """Opens a file of text or bytecode. `-` is standard input."""
    name = "<stdin>" if path == "-" else path
    try:
        with open(0 if path == "-" else path, "rb", buffering=0, closefd=path != "-") as file:
            return _source_in(file, name) if file.seekable() else source_of(file.read(), name)
    except OSError as error:
        raise MlirError(f"cannot be read: {error.strerror}", name) from None


def split(source: Source, marker: str) -> Iterator[Source]:
    """The rest of a marker's line is dropped if the marker makes it a comment. Bytecode is one part."""
    if isinstance(source, Bytecode):
        yield source
        return
    line, start = source._start[0] or 1, source._start
    for text in re.split(re.escape(marker) + (".*" if marker.startswith("//") else ""), source.text):
        yield Source(text, source.name, start)
        line += text.count("\n")
        start = line, len(text) - text.rfind("\n") + len(marker)
