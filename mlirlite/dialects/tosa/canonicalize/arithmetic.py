"""Elementwise arithmetic: identities, and ops on splat constants. Other constants are left alone."""

from __future__ import annotations

import operator
from collections.abc import Callable
from itertools import permutations

from ....ir import float_math
from ....ir.dense import DenseAttr
from ....ir.floats import FloatFormat
from ....ir.ops import Op, Value
from ....ir.packing import is_number
from ....ir.types import DYNAMIC, I32, FloatType, IntegerType
from ....rewrite.rules import ANY_CONSTANT, CANONICALIZE, Folded
from .. import DIALECT
from ..ops.elementwise import ABS, ADD, INTDIV, MUL, NEGATE, RECIPROCAL, SUB
from .constants import filled_with, is_zero, splat_of

rules = CANONICALIZE.of(DIALECT, "arithmetic")


def _stands_for_result(op: Op, x: Value, constant: Value) -> bool:
    """Whether `x` has the result's type, and no dynamic size that `constant` might broadcast."""
    type = x.shaped
    if type is not op.result.type or type.shape is None or not is_number(type.element):
        return False
    return all(size != DYNAMIC or other == 1 for size, other in zip(type.shape, constant.shape))


def _gives_floats(op: Op) -> bool:
    return isinstance(op.result.element, FloatType)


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


def _term_and_zero(op: Op) -> tuple[Value, Value] | None:
    """The x and the 0 of `x + 0`, `x - 0` or `0 + x`."""
    left, right = op.operands
    if is_zero(right) and _stands_for_result(op, left, right):
        return left, right
    if op.definition is ADD and is_zero(left) and _stands_for_result(op, right, left):
        return right, left
    return None


def _loses_negative_zero(op: Op, zero: Value) -> bool:
    """Both -0.0 + 0.0 and -0.0 - -0.0 are 0.0."""
    if not isinstance(element := zero.element, FloatType):
        return False
    assert isinstance(zero.constant, DenseAttr)
    is_negative = element.format.is_negative(zero.constant.splat)
    return is_negative if op.definition is SUB else not is_negative


@rules.fold(ADD, SUB, after=ANY_CONSTANT)
def add_or_sub_zero(op: Op) -> Folded:
    """add(x, 0) -> x; sub(x, 0) -> x; add(x, -0.0) -> x; sub(x, 0.0) -> x"""
    match _term_and_zero(op):
        case x, zero if not _loses_negative_zero(op, zero):
            return x
    return None


@rules.fold(ADD, SUB, as_mlir_opt=True, after=ANY_CONSTANT)
def add_or_sub_float_zero(op: Op) -> Folded:
    """add(x, 0.0) -> x; sub(x, -0.0) -> x, though either turns -0.0 into 0.0"""
    match _term_and_zero(op):
        case x, zero if _loses_negative_zero(op, zero):
            return x
    return None


@rules.fold(ADD, after=ANY_CONSTANT)
def add_splats(op: Op) -> Folded:
    """add(splat a, splat b) -> splat (a + b)"""
    return _on_splats(op, operator.add, float_math.add)


@rules.fold(SUB, after=ANY_CONSTANT)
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


def _is_one(mul: Op, factor: Value) -> bool:
    """Whether it is filled with 1.0, or with the integer that the shift turns into 1."""
    element, number = factor.element, splat_of(factor)
    if number is None or (shift := _shift(mul)) is None:
        return False
    if isinstance(element, FloatType):
        return number == element.format.from_number(1.0)
    return isinstance(element, IntegerType) and element.signed(number) == 1 << shift


def _trivial_product(mul: Op) -> tuple[Value, Value] | None:
    """The x and the factor of `x * 1` or `x * 0`, in either order. The left is tried as the factor first."""
    for factor, x in permutations(mul.operands[:2]):
        is_trivial = _is_one(mul, factor) or (is_zero(factor) and _shift(mul) is not None)
        if is_trivial and _stands_for_result(mul, x, factor):
            return x, factor
    return None


@rules.fold(MUL, after=ANY_CONSTANT)
def mul_one(op: Op) -> Folded:
    """mul(x, 1 << shift, shift) -> x"""
    match _trivial_product(op):
        case x, factor if _is_one(op, factor):
            return x
    return None


@rules.fold(MUL, after=ANY_CONSTANT)
def mul_integer_zero(op: Op) -> Folded:
    """mul(x, 0) -> 0"""
    match _trivial_product(op):
        case _, factor if is_zero(factor) and not _gives_floats(op):
            return filled_with(op, 0)
    return None


@rules.fold(MUL, as_mlir_opt=True, after=ANY_CONSTANT)
def mul_float_zero(op: Op) -> Folded:
    """mul(x, 0.0) -> 0.0, though x may be negative, infinite or NaN"""
    match _trivial_product(op):
        case _, factor if is_zero(factor) and _gives_floats(op):
            return filled_with(op, splat_of(factor))
    return None


@rules.fold(MUL, after=ANY_CONSTANT)
def mul_splats(op: Op) -> Folded:
    """mul(splat a, splat b, shift) -> splat (a * b >> shift), rounded"""
    shift = _shift(op)
    return None if shift is None else _on_splats(op, lambda a, b: _shifted(a * b, shift), float_math.mul)


def _shifted(product: int, shift: int) -> int | None:
    if shift == 0:
        return product
    rounded = (product + (1 << (shift - 1))) >> shift
    return rounded if I32.signed(rounded) == rounded else None  # TOSA leaves this overflow undefined.


# Division. As in mlir-opt, it folds only if the operands have one type.


@rules.fold(INTDIV)
def intdiv_of_zero(op: Op) -> Folded:
    """intdiv(0, x) -> 0"""
    dividend, divisor = op.operands
    return filled_with(op, 0) if is_zero(dividend) and dividend.type is divisor.type else None


@rules.fold(INTDIV)
def intdiv_by_one(op: Op) -> Folded:
    """intdiv(x, 1) -> x"""
    dividend, divisor = op.operands
    return dividend if splat_of(divisor) == 1 and dividend.type is divisor.type else None


@rules.fold(INTDIV)
def intdiv_splats(op: Op) -> Folded:
    """intdiv(splat a, splat b) -> splat (a / b), rounded toward zero, unless b is 0"""
    dividend, divisor = op.operands
    a, b = splat_of(dividend), splat_of(divisor)
    if a is None or not b or dividend.type is not divisor.type:
        return None
    magnitude = abs(a) // abs(b)
    return filled_with(op, -magnitude if a * b < 0 else magnitude)


@rules.fold(RECIPROCAL, after=ANY_CONSTANT)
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


@rules.fold(ABS, after=ABS)
def abs_twice(op: Op) -> Folded:
    """abs(abs(x)) -> abs(x)"""
    return op.operands[0] if op.operands[0].defined_by(ABS) else None


def _negated_twice(outer: Op) -> Value | None:
    inner = outer.operands[0].defined_by(NEGATE)
    if inner and all(map(is_zero, outer.operands[1:] + inner.operands[1:])):
        return inner.operands[0]
    return None


@rules.fold(NEGATE)
def negate_float_twice(op: Op) -> Folded:
    """negate(negate(x)) -> x, if x holds floats"""
    return _negated_twice(op) if _gives_floats(op) else None


@rules.fold(NEGATE)
def negate_wide_integer_twice(op: Op) -> Folded:
    """negate(negate(x)) -> x, if all zero points are 0 and x is of i32, in which an overflow is undefined"""
    return _negated_twice(op) if op.result.element is I32 else None


@rules.fold(NEGATE, as_mlir_opt=True)
def negate_integer_twice(op: Op) -> Folded:
    """negate(negate(x)) -> x, if all zero points are 0, though negating the least integer saturates"""
    return None if _gives_floats(op) else _negated_twice(op)
