"""Casts between `f32` and the small floats, for a target that has only their bits."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ....ir.interned import Type
from ....ir.ops import Value
from ....ir.types import BF16, F32, I8, I16, I32, FloatType, IntegerType, with_element
from ..building import ArithBuilder

E8M0, E2M1, _I4 = FloatType("f8E8M0FNU"), FloatType("f4E2M1FN"), IntegerType(4)
_FRACTION_BITS = 23
_E2M1_MAGNITUDES = 0, 0.5, 1, 1.5, 2, 3, 4, 6


class Codec(NamedTuple):
    decode: Callable[[ArithBuilder, Value], Value]
    encode: Callable[[ArithBuilder, Value], Value]


def _constants(b: ArithBuilder, like: Value, element: Type, *numbers: int) -> list[Value]:
    return [b.constant(number, with_element(like.type, element)) for number in numbers]


def _decode_bf16(b: ArithBuilder, x: Value) -> Value:
    return b.bitcast(b.shli(b.extui(b.bitcast(x, I16), I32), 16), F32)


def _encode_bf16(b: ArithBuilder, x: Value) -> Value:
    """The upper half, after adding just under half a unit; or all that half, if it makes the result even."""
    is_nan = b.cmpf("une", x, x)
    [almost_half], [nan] = _constants(b, x, I32, 0x7FFF), _constants(b, x, I16, 0x7FC0)
    sixteen, one = _constants(b, x, I32, 16, 1)
    is_odd = b.andi(b.shrui(bits := b.bitcast(x, I32), sixteen), one)
    rounded = b.trunci(b.shrui(b.addi(bits, b.addi(is_odd, almost_half)), sixteen), I16)
    return b.bitcast(b.select(is_nan, nan, rounded), BF16)


def _decode_e8m0(b: ArithBuilder, x: Value) -> Value:
    """It is all exponent. Its least value, 2^-127, is subnormal in `f32`, and mlir-opt takes it for 0."""
    exponent = b.bitcast(x, I8)
    [all_ones], (nan, shift) = _constants(b, x, I8, -1), _constants(b, x, I32, -1, _FRACTION_BITS)
    bits = b.shli(b.extui(exponent, I32), shift)
    if not b.rewriter.choice.as_mlir_opt:
        bits = b.select(b.cmpi("eq", exponent, 0), 1 << (_FRACTION_BITS - 1), bits)
    return b.bitcast(b.select(b.cmpi("eq", exponent, all_ones), nan, bits), F32)


def _encode_e8m0(b: ArithBuilder, x: Value) -> Value:
    return b.bitcast(b.trunci(b.shrui(b.bitcast(x, I32), _FRACTION_BITS), I8), E8M0)


def _decode_e2m1(b: ArithBuilder, x: Value) -> Value:
    """A choice among its eight magnitudes."""
    bits, type = b.bitcast(x, _I4), with_element(x.type, F32)
    code, magnitude = b.andi(bits, 7), b.constant(0, type)
    for number, candidate in enumerate(_E2M1_MAGNITUDES[1:], 1):
        magnitude = b.select(b.cmpi("eq", code, number), candidate, magnitude)
    return b.select(b.cmpi("slt", bits, 0), b.negf(magnitude), magnitude)


def _encode_e2m1(b: ArithBuilder, x: Value) -> Value:
    """Counts the midpoints that the magnitude has passed. On one, the even code wins."""
    assert isinstance(x.element, FloatType)
    is_negative = b.cmpi("slt", b.bitcast(x, IntegerType(x.element.width)), 0)
    x = b.extf(x, F32) if x.element.width < F32.width else x
    magnitude, [code] = b.select(is_negative, b.negf(x), x), _constants(b, x, _I4, 0)
    for number, (low, high) in enumerate(pairwise(_E2M1_MAGNITUDES), 1):
        code = b.select(b.cmpf("ogt" if number % 2 else "oge", magnitude, (low + high) / 2), number, code)
    return b.bitcast(b.select(is_negative, b.ori(code, -8), code), E2M1)


CODECS: dict[Type, Codec] = {
    BF16: Codec(_decode_bf16, _encode_bf16),
    E8M0: Codec(_decode_e8m0, _encode_e8m0),
    E2M1: Codec(_decode_e2m1, _encode_e2m1),
}
