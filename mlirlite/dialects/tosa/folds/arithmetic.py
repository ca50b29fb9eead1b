"""Elementwise arithmetic: identities, and ops on splat constants. Other constants are left alone."""

from __future__ import annotations

import operator
from collections.abc import Callable

from ....ir import float_math
from ....ir.floats import FloatFormat
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, I32, FloatType, IntegerType
from ....rewrite.rules import Folded, fold
from ..ops import ABS, ADD, INTDIV, MUL, NEGATE, RECIPROCAL, SUB
from .constants import filled_with, is_number, is_zero, splat_of


def _stands_for_result(op: Op, x: Value, constant: Value) -> bool:
    """Whether `x` has the result's type, and no dynamic size that `constant` might broadcast."""
    type = x.shaped
    if type is not op.result.type or type.shape is None or not is_number(type.element):
        return False
    return all(size != DYNAMIC or other == 1 for size, other in zip(type.shape, constant.shape))


def _on_splats(
    op: Op, on_integers: Callable[[int, int], int | None], on_floats: Callable[[FloatFormat, int, int], int]
) -> Folded:
    """Integers are exact until they wrap to the result's type, which may be wider than the operands'."""
    if (b := splat_of(op.operands[1])) is None or (a := splat_of(op.operands[0])) is None:
        return None
    element = op.result.element
    return filled_with(
        op, on_floats(element.format, a, b) if isinstance(element, FloatType) else on_integers(a, b)
    )


# Addition and subtraction


def _without_zero(op: Op, *, exact: bool) -> Value | None:
    """What is left of a sum or difference with 0. Adding 0.0 is inexact, as is subtracting -0.0."""
    left, right = op.operands
    is_sum = op.definition is ADD
    if is_zero(right) and _stands_for_result(op, left, right):
        x, zero = left, right
    elif is_sum and is_zero(left) and _stands_for_result(op, right, left):
        x, zero = right, left
    else:
        return None
    element = zero.element
    is_exact = not isinstance(element, FloatType) or element.format.is_negative(zero.constant.splat) == is_sum
    return x if is_exact == exact else None


@fold(ADD, SUB)
def add_or_sub_zero(op: Op) -> Folded:
    """add(x, 0) -> x; sub(x, 0) -> x; add(x, -0.0) -> x; sub(x, 0.0) -> x"""
    return _without_zero(op, exact=True)


@fold(ADD, SUB, inexact=True)
def add_or_sub_float_zero(op: Op) -> Folded:
    """add(x, 0.0) -> x; sub(x, -0.0) -> x, though either turns -0.0 into 0.0"""
    return _without_zero(op, exact=False)


@fold(ADD)
def add_splats(op: Op) -> Folded:
    """add(splat a, splat b) -> splat (a + b)"""
    return _on_splats(op, operator.add, float_math.add)


@fold(SUB)
def sub_splats(op: Op) -> Folded:
    """sub(splat a, splat b) -> splat (a - b)"""
    return _on_splats(op, operator.sub, float_math.sub)


# Multiplication


def _shift(mul: Op) -> int | None:
    """How far the product is shifted right, which only a 32-bit one is. None if unknown or out of range."""
    element = mul.result.element
    if not isinstance(element, IntegerType) or element.width != 32:
        return 0
    shift = splat_of(mul.operands[2])
    return shift if shift is not None and 0 <= shift < 64 else None


def _is_one(factor: Value, shift: int) -> bool:
    element, number = factor.element, factor.constant.splat
    if isinstance(element, FloatType):
        return bool(number == element.format.from_number(1.0))
    return isinstance(element, IntegerType) and element.signed(number) == 1 << shift


def _trivial_factor(mul: Op) -> Value | None:
    """The first factor that is one or zero, if the other has the result's type."""
    left, right, _ = mul.operands
    for factor, x in (left, right), (right, left):
        if splat_of(factor) is None or (shift := _shift(mul)) is None:
            continue
        if (_is_one(factor, shift) or is_zero(factor)) and _stands_for_result(mul, x, factor):
            return factor
    return None


def _zero_product(mul: Op) -> Folded:
    factor = _trivial_factor(mul)
    return filled_with(mul, splat_of(factor)) if factor and is_zero(factor) else None


@fold(MUL)
def mul_one(op: Op) -> Folded:
    """mul(x, 1 << shift, shift) -> x"""
    left, right, _ = op.operands
    factor = _trivial_factor(op)
    if not factor or is_zero(factor):
        return None
    return right if factor is left else left


@fold(MUL)
def mul_integer_zero(op: Op) -> Folded:
    """mul(x, 0) -> 0"""
    return None if isinstance(op.result.element, FloatType) else _zero_product(op)


@fold(MUL, inexact=True)
def mul_float_zero(op: Op) -> Folded:
    """mul(x, 0.0) -> 0.0, though x may be negative, infinite or NaN"""
    return _zero_product(op) if isinstance(op.result.element, FloatType) else None


@fold(MUL)
def mul_splats(op: Op) -> Folded:
    """mul(splat a, splat b, shift) -> splat (a * b >> shift), rounded"""

    def multiply(a: int, b: int) -> int | None:
        shift = _shift(op)
        if not shift:
            return None if shift is None else a * b
        rounded = (a * b + (1 << (shift - 1))) >> shift
        return rounded if I32.signed(rounded) == rounded else None  # TOSA leaves this overflow undefined.

    return _on_splats(op, multiply, float_math.mul)


# Division. As in mlir-opt, it folds only if the operands have one type.


@fold(INTDIV)
def intdiv_of_zero(op: Op) -> Folded:
    """intdiv(0, x) -> 0"""
    dividend, divisor = op.operands
    return filled_with(op, 0) if is_zero(dividend) and dividend.type is divisor.type else None


@fold(INTDIV)
def intdiv_by_one(op: Op) -> Folded:
    """intdiv(x, 1) -> x"""
    dividend, divisor = op.operands
    return dividend if splat_of(divisor) == 1 and dividend.type is divisor.type else None


@fold(INTDIV)
def intdiv_splats(op: Op) -> Folded:
    """intdiv(splat a, splat b) -> splat (a / b), rounded toward zero, unless b is 0"""
    dividend, divisor = op.operands
    a, b = splat_of(dividend), splat_of(divisor)
    if a is None or not b or dividend.type is not divisor.type:
        return None
    return filled_with(op, abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1))


@fold(RECIPROCAL)
def reciprocal_splat(op: Op) -> Folded:
    """reciprocal(splat a) -> splat (1 / a), if a is a float"""
    element, a = op.result.element, splat_of(op.operands[0])
    if a is None or not isinstance(element, FloatType):
        return None
    format = element.format
    if format.is_zero(a) and not format.has_infinity:
        return None
    return filled_with(op, float_math.div(format, format.from_number(1.0), a))


# Signs


@fold(ABS)
def abs_twice(op: Op) -> Folded:
    """abs(abs(x)) -> abs(x)"""
    return op.operands[0] if op.operands[0].defined_by(ABS) else None


def _negated_twice(outer: Op) -> Value | None:
    inner = outer.operands[0].defined_by(NEGATE)
    if inner and all(map(is_zero, outer.operands[1:] + inner.operands[1:])):
        return inner.operands[0]
    return None


@fold(NEGATE)
def negate_float_twice(op: Op) -> Folded:
    """negate(negate(x)) -> x, if x holds floats"""
    return _negated_twice(op) if isinstance(op.result.element, FloatType) else None


@fold(NEGATE, inexact=True)
def negate_integer_twice(op: Op) -> Folded:
    """negate(negate(x)) -> x, if all zero points are 0, though negating the least integer saturates"""
    return None if isinstance(op.result.element, FloatType) else _negated_twice(op)
