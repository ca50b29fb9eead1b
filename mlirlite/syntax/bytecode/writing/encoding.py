"""The numbers, lists and sections that bytecode is made of: the inverse of `cursor.py`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from ....ir.packing import Hex
from ..cursor import ALIGNED, PADDING
from ..sections import SectionId

Item = TypeVar("Item")

Piece = bytes | Hex
"""A weight stays a `Hex` until its turn comes to be written."""


class Numbering(dict[Item, int]):
    """Gives each item the next index when it is first asked for."""

    def __init__(self) -> None:
        self.listed: list[Item] = []

    def __missing__(self, item: Item) -> int:
        index = self[item] = len(self.listed)
        self.listed.append(item)
        return index


def number(value: int) -> bytes:
    """A varint: the first byte's trailing zeros count the bytes that follow it."""
    size = -(-value.bit_length() // 7) or 1
    if size > 8:
        return b"\0" + value.to_bytes(8, "little")
    return ((2 * value + 1) << (size - 1)).to_bytes(size, "little")


def numbers(*values: int) -> bytes:
    return b"".join(map(number, values))


def signed(value: int) -> bytes:
    return number((value << 1) ^ (value >> 63))


def flagged(value: int, flag: object) -> bytes:
    return number(2 * value + bool(flag))


def many(items: Iterable[bytes]) -> bytes:
    """A count, and as many items."""
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def text(string: str) -> bytes:
    return string.encode(errors="surrogateescape") + b"\0"


def size_of(pieces: Iterable[Piece]) -> int:
    return sum(len(piece) // 2 if isinstance(piece, Hex) else len(piece) for piece in pieces)


class Stream:
    """Pieces in a row, which knows its size and so can pad."""

    def __init__(self, *pieces: Piece) -> None:
        self.pieces: list[Piece] = []
        self.size = 0
        self.alignment = 1
        """The most that a piece needs, and so what the stream's start needs."""
        self.add(pieces)

    def add(self, pieces: Sequence[Piece]) -> None:
        self.pieces += pieces
        self.size += size_of(pieces)

    def align(self, alignment: int) -> None:
        self.alignment = max(self.alignment, alignment)
        self.add([PADDING * (-self.size % alignment)])

    def section(self, id: SectionId, contents: Stream) -> None:
        if contents.alignment > 1:
            self.add([bytes([id | ALIGNED]), numbers(contents.size, contents.alignment)])
            self.align(contents.alignment)
        else:
            self.add([bytes([id]), number(contents.size)])
        self.add(contents.pieces)

    def __iter__(self) -> Iterator[bytes | memoryview]:
        for piece in self.pieces:
            yield from piece.byte_pieces() if isinstance(piece, Hex) else [piece]
