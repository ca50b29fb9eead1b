"""The hex form of a dense constant: little-endian elements in whole bytes, but bits at eight to a byte."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeGuard

from .interned import Type
from .types import ComplexType, FloatType, IntegralType, ShapedType

_STRUCT_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}
_PIECE, _BYTES_AT_ONCE = 1 << 16, 1 << 22
_SAMPLES, _SAMPLE_SIZE = 16, 1024
_AS_DIGITS, _AS_BYTES = b"0".ljust(256, b"1"), bytes.maketrans(b"01", b"\0\1")

ALIGNMENT_BYTES = 4
"""A resource starts with its alignment."""
BYTE_PER_BIT_SINCE = 23
"""The first LLVM release whose text gives each `i1` a byte. Bytecode packs them in every release."""


class Hex:
    """Upper-case hex digits that hold every element of a constant, or the one element of a splat.

    They are `text[start:end]`, so that a weight need not be copied out of its file. A slice gives a string.
    """

    def __init__(self, text: str, start: int = 0, end: int | None = None) -> None:
        self._text, self._span = text, range(len(text))[start:end]

    @staticmethod
    def of(raw: bytes | memoryview) -> Hex:
        return HexOfBytes(raw)

    @staticmethod
    def of_resource(raw: bytes | memoryview, alignment: int) -> Hex:
        return HexOfBytes(raw, head=alignment.to_bytes(ALIGNMENT_BYTES, "little"))

    @property
    def alignment(self) -> int:
        """Of a resource."""
        return int.from_bytes(bytes.fromhex(self[: 2 * ALIGNMENT_BYTES]), "little") or 1

    def to_bytes(self) -> bytes:
        return bytes.fromhex(self[:])

    def buffer(self) -> bytes | memoryview:
        """Like `to_bytes`, but with no copy of bytes that are there already."""
        return self.to_bytes()

    def after(self, size: int) -> Hex:
        """Without the first `size` bytes, such as a resource's alignment. It copies nothing."""
        return Hex(self._text, self._span[2 * size :].start, self._span.stop)

    def pieces(self) -> Iterator[str]:
        """Small enough to reuse memory: fresh pages for a whole weight cost more than the work on it."""
        return (self[at : at + _PIECE] for at in range(0, len(self), _PIECE))

    def byte_pieces(self) -> Iterator[bytes | memoryview]:
        return map(bytes.fromhex, self.pieces())

    def __len__(self) -> int:
        return len(self._span)

    def __getitem__(self, part: slice) -> str:
        span = self._span[part]
        return self._text[span.start : span.stop : span.step]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hex) or len(self) != len(other):
            return False
        return self is other or all(map(str.__eq__, self.pieces(), other.pieces()))

    def __reduce__(self) -> tuple[Any, ...]:
        """Without the rest of the file."""
        return Hex, (self[:],)

    def __hash__(self) -> int:
        """Of a few stretches. To hash some of each page would read a whole mapped file."""
        starts = range(0, len(self), max(len(self) // _SAMPLES, _SAMPLE_SIZE))
        return hash(tuple([self[at : at + _SAMPLE_SIZE] for at in starts]))

    def fits(self, type: ShapedType) -> bool:
        if is_bit(type.element):
            return self[:3] in ("00", "FF") or len(self) == 2 * -(-type.size // 8)
        return len(self) in (one := 2 * byte_size(type.element), one * type.size)

    def repeats(self, type: ShapedType) -> bool:
        """Whether it is a splat."""
        if is_bit(type.element):
            mask = (1 << min(type.size, 4 * len(self))) - 1
            return bool(self) and int.from_bytes(self.to_bytes(), "little") & mask in (0, mask)
        first = self[: 2 * byte_size(type.element)]
        # A glance at the start and the end spares most weights the full comparison.
        likely = bool(first) and self[-len(first) :] == first and (first * 64).startswith(self[:128])
        size = len(first) * (_PIECE // (len(first) or 1) + 1)
        pieces = (self[at : at + size] for at in range(0, len(self), size or 1))
        return likely and all(piece.count(first) * len(first) == len(piece) for piece in pieces)


class HexOfBytes(Hex):
    """Holds the bytes themselves, such as a view of a file of bytecode, and prints only what is asked for.

    They follow `head`, since a resource's alignment is not stored in front of its data.
    """

    def __init__(self, raw: bytes | memoryview, head: bytes = b"") -> None:
        self._raw, self._head = memoryview(raw), head

    def to_bytes(self) -> bytes:
        return self._head + self._raw

    def buffer(self) -> bytes | memoryview:
        return self.to_bytes() if self._head else self._raw

    def after(self, size: int) -> Hex:
        return HexOfBytes(self._raw[max(size - len(self._head), 0) :], self._head[size:])

    def byte_pieces(self) -> Iterator[bytes | memoryview]:
        from ..mapping import release

        yield self._head
        for at in range(0, len(self._raw), _BYTES_AT_ONCE):
            if len(self._raw) >= _BYTES_AT_ONCE:
                release(self._raw)
            yield self._raw[at : at + _BYTES_AT_ONCE]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HexOfBytes) or self is other or len(self._head) != len(other._head):
            return super().__eq__(other)
        pairs = zip(self.byte_pieces(), other.byte_pieces())
        return len(self) == len(other) and all(bytes(own) == bytes(theirs) for own, theirs in pairs)

    __hash__ = Hex.__hash__

    def __len__(self) -> int:
        return 2 * (len(self._head) + len(self._raw))

    def __getitem__(self, part: slice) -> str:
        start, stop, step = part.indices(len(self))
        first, end, ahead = start // 2, -(-stop // 2), len(self._head)
        raw = self._head[first:end] + self._raw[max(first - ahead, 0) : max(end - ahead, 0)]
        return raw.hex().upper()[start - 2 * first : stop - 2 * first : step]

    def __reduce__(self) -> tuple[Any, ...]:
        return HexOfBytes, (self.to_bytes(),)


def is_number(element: Type) -> bool:
    return isinstance(element, IntegralType | FloatType | ComplexType)


def is_bit(element: Type) -> TypeGuard[IntegralType]:
    """Whether it is `i1`, `ui1` or `si1`."""
    return isinstance(element, IntegralType) and element.width == 1


def byte_size(element: Type) -> int:
    if isinstance(element, ComplexType):
        return 2 * byte_size(element.part)
    assert isinstance(element, IntegralType | FloatType), f"{element} is not a number type"
    return max(1, -(-element.width // 8))


def pack_bits(raw: bytes) -> Hex:
    """From a byte for each. Any byte but zero is true."""
    bits = int(raw.translate(_AS_DIGITS)[::-1] or b"0", 2)
    return Hex.of(bits.to_bytes(-(-len(raw) // 8), "little"))


def unpack_bits(digits: Hex, count: int) -> bytes:
    """A byte for each of the first `count`."""
    bits = int.from_bytes(digits.buffer(), "little")
    return f"{bits:0{count}b}"[::-1][:count].encode().translate(_AS_BYTES)


def encode(values: Sequence[Any], element: Type) -> Hex:
    if is_bit(element):
        return pack_bits(bytes(map(bool, values)))
    if isinstance(element, ComplexType):
        values, element = list(chain.from_iterable(values)), element.part
    if isinstance(element, IntegralType):
        mask = element.unsigned(-1)
        values = [value & mask for value in values]
    size = byte_size(element)
    if size in _STRUCT_CODES:
        return Hex.of(struct.pack(f"<{len(values)}{_STRUCT_CODES[size]}", *values))
    return Hex.of(b"".join(value.to_bytes(size, "little") for value in values))


def decode(digits: Hex, element: Type, count: int) -> Sequence[Any]:
    """The first `count` elements."""
    if is_bit(element):
        return list(map((0, element.wrap(1)).__getitem__, unpack_bits(digits, count)))
    raw = bytes.fromhex(digits[: 2 * byte_size(element) * count])
    if isinstance(element, ComplexType):
        parts = _numbers(raw, element.part)
        return list(zip(parts[::2], parts[1::2]))
    return _numbers(raw, element)


def decode_one(digits: Hex, element: Type, position: int) -> Any:
    if is_bit(element):
        start = position // 8 * 2
        return decode(Hex(digits[start : start + 2]), element, 8)[position % 8]
    step = 2 * byte_size(element)
    return decode(Hex(digits[position * step : (position + 1) * step]), element, 1)[0]


def _numbers(raw: bytes, type: Type) -> Sequence[int]:
    size = byte_size(type)
    numbers: Sequence[int]
    if size in _STRUCT_CODES:
        numbers = struct.unpack(f"<{len(raw) // size}{_STRUCT_CODES[size]}", raw)
    else:
        numbers = [int.from_bytes(raw[at : at + size], "little") for at in range(0, len(raw), size)]
    if isinstance(type, IntegralType):
        return list(map(type.wrap, numbers))
    assert isinstance(type, FloatType)
    return [bits & ((1 << type.width) - 1) for bits in numbers] if type.width % 8 else numbers
