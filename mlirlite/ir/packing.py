"""The hex form of a dense constant: little-endian elements in whole bytes, but `i1` at eight to a byte."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from itertools import chain
from typing import Any

from .interned import Type
from .types import I1, ComplexType, FloatType, IntegralType, ShapedType

_STRUCT_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}


class Hex:
    """Upper-case hex digits that hold every element of a constant, or the one element of a splat."""

    def __init__(self, digits: str) -> None:
        self.digits = digits

    def fits(self, type: ShapedType) -> bool:
        if type.element is I1:
            return self.digits in ("00", "FF") or len(self.digits) == 2 * -(-type.size // 8)
        return len(self.digits) in (one := 2 * byte_size(type.element), one * type.size)

    def repeats(self, type: ShapedType) -> bool:
        """Whether it is a splat."""
        digits = self.digits
        if type.element is I1:
            mask = (1 << min(type.size, 4 * len(digits))) - 1
            return bool(digits) and int.from_bytes(bytes.fromhex(digits), "little") & mask in (0, mask)
        first = digits[: 2 * byte_size(type.element)]
        # A glance at the start and the end spares most weights the full comparison.
        likely = bool(first) and digits.endswith(first) and (first * 64).startswith(digits[:128])
        return likely and digits.count(first) * len(first) == len(digits)


def is_number(element: Type) -> bool:
    return isinstance(element, IntegralType | FloatType | ComplexType)


def byte_size(element: Type) -> int:
    if isinstance(element, ComplexType):
        return 2 * byte_size(element.part)
    assert isinstance(element, IntegralType | FloatType), f"{element} is not a number type"
    return max(1, -(-element.width // 8))


def encode(values: Sequence[Any], element: Type) -> str:
    if element is I1:
        bits = int("".join(map(str, reversed(values))) or "0", 2)
        return bits.to_bytes(-(-len(values) // 8), "little").hex().upper()
    if isinstance(element, ComplexType):
        values, element = list(chain.from_iterable(values)), element.part
    if isinstance(element, IntegralType):
        mask = element.unsigned(-1)
        values = [value & mask for value in values]
    size = byte_size(element)
    if size in _STRUCT_CODES:
        return struct.pack(f"<{len(values)}{_STRUCT_CODES[size]}", *values).hex().upper()
    return b"".join(value.to_bytes(size, "little") for value in values).hex().upper()


def decode(digits: str, element: Type, count: int) -> Sequence[Any]:
    """The first `count` elements."""
    if element is I1:
        raw = bytes.fromhex(digits)
        return [raw[at >> 3] >> (at & 7) & 1 for at in range(count)]
    raw = bytes.fromhex(digits[: 2 * byte_size(element) * count])
    if isinstance(element, ComplexType):
        parts = _numbers(raw, element.part)
        return list(zip(parts[::2], parts[1::2]))
    return _numbers(raw, element)


def decode_one(digits: str, element: Type, position: int) -> Any:
    if element is I1:
        start = position // 8 * 2
        return decode(digits[start : start + 2], I1, 8)[position % 8]
    step = 2 * byte_size(element)
    return decode(digits[position * step : (position + 1) * step], element, 1)[0]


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
