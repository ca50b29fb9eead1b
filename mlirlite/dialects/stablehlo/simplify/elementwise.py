"""Elementwise ops, and reductions, that do nothing or that fewer can do the work of."""

from __future__ import annotations

from math import inf, nan

from ....ir.attributes import FloatAttr
from ....ir.definitions import OpDefinition
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import BF16, F16, F32, F64, I1, FloatType, IntegerType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.interfaces import ALGEBRA
from .. import DIALECT
from ..attributes import COMPARISON_TYPE
from ..building import create_reshape, is_plain, is_static, splat_of
from ..ops import elementwise as ops
from ..ops.reductions import REDUCE
from .interfaces import combiner

rules = ALGEBRA.of(DIALECT)

_FLOATS = F16, BF16, F32, F64
"""The narrower ones may lack an infinity, or a negative zero."""

_NEUTRAL_FLOATS = {
    ops.ADD: -0.0,
    ops.SUBTRACT: 0.0,
    ops.MULTIPLY: 1.0,
    ops.DIVIDE: 1.0,
    ops.MAXIMUM: -inf,
    ops.MINIMUM: inf,
}
_NEUTRAL_INTEGERS = {
    **dict.fromkeys([ops.ADD, ops.SUBTRACT, ops.OR, ops.XOR], 0),
    **dict.fromkeys([ops.SHIFT_LEFT, ops.SHIFT_RIGHT_ARITHMETIC, ops.SHIFT_RIGHT_LOGICAL], 0),
    **dict.fromkeys([ops.MULTIPLY, ops.DIVIDE, ops.POWER], 1),
    ops.AND: -1,
}
_ABSORBING_INTEGERS = {ops.MULTIPLY: 0, ops.AND: 0, ops.OR: -1}


def _is_number(value: Value, number: float | None) -> bool:
    """Whether each element is that, to the bit."""
    element = value.element
    if number is None or (splat := splat_of(value)) is None:
        return False
    if isinstance(element, IntegerType):
        return bool(splat == element.wrap(int(number)))
    return (
        isinstance(element, FloatType) and element in _FLOATS and splat == FloatAttr.of(number, element).bits
    )


def _is_neutral(value: Value, definition: OpDefinition) -> bool:
    table = _NEUTRAL_FLOATS if isinstance(value.element, FloatType) else _NEUTRAL_INTEGERS
    return _is_number(value, table.get(definition))


def _either_way(op: Op) -> list[tuple[Value, ...]]:
    return [op.operands, op.operands[::-1]] if op.definition.commutative else [op.operands]


@rules.fold(*{**_NEUTRAL_FLOATS, **_NEUTRAL_INTEGERS})
def drop_neutral(op: Op) -> Folded:
    """x * 1 -> x, maximum(x, -inf) -> x, x & true -> x, and so on; for floats x + -0.0, but not x + 0.0"""
    return next((x for x, other in _either_way(op) if _is_neutral(other, op.definition)), None)


@rules.fold(*_ABSORBING_INTEGERS)
def absorb(op: Op) -> Folded:
    """x * 0 -> 0, x & false -> false, and x | true -> true, for integers"""
    number = _ABSORBING_INTEGERS[op.definition] if isinstance(op.result.element, IntegerType) else None
    return next((other for _, other in _either_way(op) if _is_number(other, number)), None)


@rules.fold(ops.AND, ops.OR, ops.MAXIMUM, ops.MINIMUM)
def with_itself(op: Op) -> Folded:
    """x & x -> x, and likewise or, maximum and minimum"""
    return op.operands[0] if op.operands[0] is op.operands[1] else None


@rules.fold(ops.NOT, ops.NEGATE)
def twice(op: Op) -> Folded:
    """not(not(x)) -> x, and negate(negate(x)) -> x"""
    inner = op.operands[0].defined_by(op.definition)
    return inner.operands[0] if inner and op.result.element.held_as is op.result.element else None


@rules.fold(ops.REAL, ops.IMAG, after=ops.COMPLEX)
def part_of_complex(op: Op) -> Folded:
    """real(complex(a, b)) -> a, and imag(complex(a, b)) -> b"""
    pair = op.operands[0].defined_by(ops.COMPLEX)
    return pair.operands[op.definition is ops.IMAG] if pair else None


@rules.fold(ops.SELECT)
def known_choice(op: Op) -> Folded:
    """select(true, a, b) -> a, select(p, a, a) -> a, select(p, true, false) -> p, and select(not(p)) swaps"""
    condition, on_true, on_false = op.operands
    if (known := splat_of(condition)) is not None or on_true is on_false:
        return on_true if known else on_false
    if condition.type is op.result.type and _is_number(on_true, 1) and _is_number(on_false, 0):
        return condition
    negation = condition.defined_by(ops.NOT)
    return Update([negation.operands[0], on_false, on_true]) if negation else None


def _holds_all_of(wide: Type, narrow: Type) -> bool:
    if narrow is I1:
        return wide in _FLOATS or (isinstance(wide, IntegerType) and wide.width > 2)
    if isinstance(wide, IntegerType) and isinstance(narrow, IntegerType):
        return wide.width > narrow.width and (narrow.signedness == "u" or wide.signedness != "u")
    return narrow in (F16, BF16, F32) and wide in (F32, F64)


def _before_widening(value: Value) -> Value | None:
    convert = value.defined_by(ops.CONVERT)
    source = convert.operands[0] if convert else None
    return source if source and _holds_all_of(value.element, source.element) else None


@rules.fold(ops.CONVERT)
def needless_convert(op: Op) -> Folded:
    """convert(x) -> x, to its own type; and convert(convert(x)) -> convert(x), if the first loses nothing"""
    if op.operands[0].type is op.result.type:
        return op.operands[0]
    x = _before_widening(op.operands[0])
    return x and (x if x.type is op.result.type else Update([x]))


@rules.fold(ops.COMPARE, after=ops.CONVERT)
def mask_and_back(op: Op) -> Folded:
    """convert(booleans) != 0 -> booleans, and likewise > 0"""
    x = _before_widening(op.operands[0])
    is_test = op.attrs.string("comparison_direction") in ("NE", "GT") and _is_number(op.operands[1], 0)
    return x if x and x.element is I1 and is_test else None


@rules.pattern(REDUCE)
def reduce_nothing(op: Op, rewriter: Rewriter) -> Rewritten:
    """reduce(x, neutral) -> reshape(x), along sizes of 1"""
    x, applied = op.operands[0], combiner(op)
    if not applied or not applied.commutative or not is_static(x, op.result):
        return None
    is_idle = all(x.shape[axis] == 1 for axis in op.attrs.integers("dimensions"))
    if is_idle and x.element is op.result.element and _is_neutral(op.operands[1], applied):
        return create_reshape(rewriter, x, op.result.shape)
    return None


@rules.pattern(ops.DIVIDE, inexact=True, after=ops.ADD, benefit=4)
def logistic(op: Op, rewriter: Rewriter) -> Rewritten:
    """1 / (1 + exp(-x)) -> logistic(x)"""
    one, divisor = op.operands
    sum = divisor.defined_by(ops.ADD)
    if not (sum and divisor.has_one_use and _is_number(one, 1) and is_plain(op.result)):
        return None
    for power, other in _either_way(sum):
        exp = power.defined_by(ops.EXPONENTIAL)
        if exp and not exp.attrs and power.has_one_use and _is_number(other, 1):
            negation = exp.operands[0].defined_by(ops.NEGATE)
            x = negation.operands[0] if negation else rewriter.create(ops.NEGATE, exp.operands).result
            return rewriter.create(ops.LOGISTIC, [x], op.result.type)
    return None


@rules.pattern(ops.POWER, inexact=True)
def square(op: Op, rewriter: Rewriter) -> Rewritten:
    """power(x, 2) -> multiply(x, x)"""
    x, exponent = op.operands
    return (
        rewriter.create(ops.MULTIPLY, [x, x], op.result.type)
        if _is_number(exponent, 2) and x.element in _FLOATS
        else None
    )


@rules.pattern(ops.MINIMUM, after=ops.MAXIMUM)
def bounds_to_clamp(op: Op, rewriter: Rewriter) -> Rewritten:
    """minimum(maximum(x, splat a), splat b) -> clamp(a, x, b)"""
    for bounded, high in _either_way(op):
        inner = bounded.defined_by(ops.MAXIMUM)
        for x, low in _either_way(inner) if inner and bounded.has_one_use else ():
            is_alike = x.type is low.type is high.type is bounded.type is op.result.type
            if is_alike and x.element in _FLOATS and _number(low) < _number(high):
                return rewriter.create(ops.CLAMP, [low, x, high], x.type)
    return None


@rules.pattern(ops.SELECT, after=ops.COMPARE)
def leaky_relu(op: Op, rewriter: Rewriter) -> Rewritten:
    """select(x >= 0, x, x * a) -> maximum(x, x * a), for a splat a between 0 and 1"""
    condition, x, scaled = op.operands
    test, product = condition.defined_by(ops.COMPARE), scaled.defined_by(ops.MULTIPLY)
    if not (test and product and test.operands[0] is x and _number(test.operands[1]) == 0):
        return None
    is_slope = any(same is x and 0 < _number(slope) < 1 for same, slope in _either_way(product))
    is_plain_test = test.attrs.get("compare_type") is not COMPARISON_TYPE["TOTALORDER"]
    if is_slope and is_plain_test and test.attrs.string("comparison_direction") in ("GE", "GT"):
        return rewriter.create(ops.MAXIMUM, [x, scaled], op.result.type)
    return None


def _number(value: Value) -> float:
    """That of a splat of floats, or else NaN, which passes no test."""
    bits, element = splat_of(value), value.element
    return FloatAttr(bits, element).value if bits is not None and isinstance(element, FloatType) else nan
