"""The numbers, lists and sections that bytecode is made of. No size in the file is trusted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ...errors import MlirError
from ...ir.source import Bytecode

Item = TypeVar("Item")

PADDING = b"\xcb"
ALIGNED = 0x80
"""The bit of a section's id that says that its alignment follows."""


class ByteCursor:
    """Reads the bytes from `position` up to `end`."""

    def __init__(self, source: Bytecode, position: int, end: int) -> None:
        self.source = source
        self.data = source.data
        self.position = position
        self.end = end

    @property
    def remaining(self) -> int:
        return self.end - self.position

    def damaged(self, problem: str) -> MlirError:
        return self.source.error(self.position, f"damaged bytecode: {problem}")

    def skip(self, size: int) -> int:
        """Gives the place where the bytes start."""
        start = self.position
        if size > self.end - start:
            part = "file" if self.end == len(self.data) else "part"
            raise self.damaged(f"the {part} ends after {self.remaining} of the next {size} bytes")
        self.position = start + size
        return start

    def finish(self) -> None:
        if self.remaining:
            raise self.damaged(f"{self.remaining} bytes are left over")

    def byte(self) -> int:
        return self.data[self.skip(1)]

    def number(self) -> int:
        """A varint: the first byte's trailing zeros count the bytes that follow it."""
        start = self.position
        first = self.data[start] if start < self.end else self.byte()
        if first & 1:
            self.position = start + 1
            return first >> 1
        size = (first & -first).bit_length() or 9
        self.skip(size)
        return int.from_bytes(self.data[start : start + size], "little") >> min(size, 8)

    def signed(self) -> int:
        number = self.number()
        return (number >> 1) ^ -(number & 1)

    def flagged(self) -> tuple[int, int]:
        """A number, and the flag in its lowest bit."""
        return divmod(self.number(), 2)

    def bits(self, width: int) -> int:
        """An integer or a float of a known width, as unsigned."""
        words = [self.byte()] if width <= 8 else [self.signed()] if width <= 64 else self.many(self.signed)
        joined = b"".join([(word % 2**64).to_bytes(8, "little") for word in words])
        number = int.from_bytes(joined, "little")
        return number % 2**width if number.bit_length() > width else number

    def times(self, count: int) -> range:
        """Each item takes at least a byte, so a count is never more than the file can bear out."""
        if count > self.end - self.position:
            raise self.damaged(f"{count} items cannot fit in {self.remaining} bytes")
        return range(count)

    def many(self, read: Callable[[], Item]) -> list[Item]:
        """A count, and as many items."""
        return [read() for _ in self.times(self.number())]

    def pick(self, table: Sequence[Item], what: str, index: int | None = None) -> Item:
        """The item at an index, which by default is the next number."""
        index = self.number() if index is None else index
        if index >= len(table):
            raise self.damaged(f"it names {what} {index}, but has only {len(table)}")
        return table[index]

    def view(self, size: int) -> memoryview:
        return memoryview(self.data)[self.skip(size) : self.position]

    def text(self, size: int) -> str:
        """`size` counts the NUL at its end."""
        raw = self.data[self.skip(size) : self.position]
        if not raw.endswith(b"\0"):
            raise self.damaged("a string does not end with NUL")
        return raw[:-1].decode(errors="surrogateescape")

    def part(self, size: int) -> ByteCursor:
        return ByteCursor(self.source, self.skip(size), self.position)

    def align(self, alignment: int) -> None:
        if alignment.bit_count() != 1 or alignment >= 2**32:
            raise self.damaged(f"{alignment} is no alignment")
        if bytes(self.view((self.source.origin - self.position) % alignment)).strip(PADDING):
            raise self.damaged("the padding holds data")

    def section(self) -> tuple[int, ByteCursor]:
        """Its id and its contents."""
        is_aligned, id = divmod(self.byte(), ALIGNED)
        size = self.number()
        if is_aligned:
            self.align(self.number())
        return id, self.part(size)

    def groups(self, dialects: Sequence[str]) -> Iterator[str]:
        """Items come grouped by dialect, up to the end. Gives the dialect of each in its turn."""
        while self.remaining:
            dialect = self.pick(dialects, "dialect")
            yield from (dialect for _ in self.times(self.number()))
