"""Elementwise ops that fewer, or cheaper ones, can do the work of. mlir-opt's canonicalizer leaves these."""

from __future__ import annotations

from ....ir.attributes import FloatAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.types import BF16, F16, F32, F64, I1, I8, I16, I32, I64, FloatType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.interfaces import ALGEBRA
from .. import DIALECT
from ..building import create_product, create_tile
from ..canonicalize.constants import splat_of
from ..ops.elementwise import (
    ADD,
    CAST,
    CLAMP,
    EQUAL,
    GREATER,
    GREATER_EQUAL,
    LOGICAL_AND,
    LOGICAL_OR,
    MAXIMUM,
    MINIMUM,
    MUL,
    POW,
)
from ..types import PROPAGATE

_WIDER = {
    I1: (I8, I16, I32, I64, F16, BF16, F32, F64),
    I8: (I16, I32, I64),
    I16: (I32, I64),
    I32: (I64,),
    F16: (F32, F64),
    BF16: (F32, F64),
    F32: (F64,),
}
"""The types that hold every value of each."""


@ALGEBRA.of(DIALECT).pattern(ADD, inexact=True)
def leaky_relu(op: Op, rewriter: Rewriter) -> Rewritten:
    """maximum(x, 0) + minimum(x, 0) * a -> maximum(x, x * a), for a splat a between 0 and 1"""
    upper, product = op.operands[0].defined_by(MAXIMUM), op.operands[1].defined_by(MUL)
    lower = product.operands[0].defined_by(MINIMUM) if product else None
    if not (upper and product and lower and (high := _bounded(upper)) and high == _bounded(lower)):
        return None
    (x, bound), factor = high, product.operands[1]
    bits = splat_of(factor)
    if bound.value != 0 or bits is None or not 0 < FloatAttr(bits, bound.type).value <= 1:
        return None
    if factor.shaped.size != 1 or op.result.type is not x.type or not product.result.has_one_use:
        return None
    return rewriter.create(MAXIMUM, [x, create_product(rewriter, x, factor)], x.type)


def _bounded(op: Op) -> tuple[Value, FloatAttr] | None:
    """What a maximum or minimum takes, and the splat that it compares that with."""
    x, limit = op.operands
    if (
        x.type is not op.result.type
        or not isinstance(x.element, FloatType)
        or op.attrs["nan_mode"] is not PROPAGATE
    ):
        return None
    bits = splat_of(limit)
    return None if bits is None or not _keeps_shape(x, limit) else (x, FloatAttr(bits, x.element))


@ALGEBRA.of(DIALECT).pattern(MAXIMUM, MINIMUM, inexact=True)
def bounds_to_clamp(op: Op, rewriter: Rewriter) -> Rewritten:
    """minimum(maximum(x, splat a), splat b) -> clamp(x, a, b), though a zero may change its sign"""
    is_upper = op.definition.family is MINIMUM
    inner = op.operands[0].defined_by(MAXIMUM if is_upper else MINIMUM)
    if (
        not inner
        or not inner.result.has_one_use
        or not (first := _bounded(inner))
        or not (last := _bounded(op))
    ):
        return None
    low, high = (first[1], last[1]) if is_upper else (last[1], first[1])
    if not low.value <= high.value:
        return None
    return rewriter.create(CLAMP, [first[0]], op.result.type, {"min_val": low, "max_val": high})


def _before_widening(value: Value) -> Value | None:
    cast = value.defined_by(CAST)
    return cast.operands[0] if cast and value.element in _WIDER.get(cast.operands[0].element, ()) else None


@ALGEBRA.of(DIALECT).fold(CAST, after=CAST)
def cast_there_and_back(op: Op) -> Folded:
    """cast(cast(x)) -> x, if the type between holds every value of x's"""
    return _before_widening(op.operands[0])


@ALGEBRA.of(DIALECT).pattern(EQUAL, GREATER, GREATER_EQUAL, after=CAST)
def compare_before_widening(op: Op, rewriter: Rewriter) -> Rewritten:
    """compare(cast(x), splat) -> compare(x, splat), for a cast to wider floats, if x's type holds it"""
    for at, (wide, limit) in enumerate([op.operands, op.operands[::-1]]):
        x, bits = _before_widening(wide), splat_of(limit)
        if (
            x
            and isinstance(x.element, FloatType)
            and isinstance(limit.element, FloatType)
            and bits is not None
        ):
            number = FloatAttr(bits, limit.element).value
            if (narrow := FloatAttr.of(number, x.element)).value == number:
                constant = rewriter.constant(DenseAttr(limit.shaped.with_element(x.element), [narrow.bits]))
                return Update([constant, x] if at else [x, constant])
    return None


@ALGEBRA.of(DIALECT).pattern(LOGICAL_AND, LOGICAL_OR)
def logic_with_neutral(op: Op, rewriter: Rewriter) -> Rewritten:
    """logical_and(x, true) -> x, and logical_or(x, false) -> x, tiled if the constant spreads it"""
    x, known = op.operands[0], splat_of(op.operands[1])
    if known is None or bool(known) != (op.definition.family is LOGICAL_AND):
        return None
    if x.type is op.result.type and _keeps_shape(x, op.operands[1]):
        return x
    is_static = all(value.shaped.is_static and value.shaped.size for value in (x, op.result))
    return create_tile(rewriter, x, op.result.shape) if is_static else None


@ALGEBRA.of(DIALECT).pattern(POW, inexact=True)
def square(op: Op, rewriter: Rewriter) -> Rewritten:
    """pow(x, 2) -> mul(x, x)"""
    x, exponent = op.operands
    if not isinstance(x.element, FloatType) or splat_of(exponent) != FloatAttr.of(2, x.element).bits:
        return None
    return create_product(rewriter, x, x) if x.type is op.result.type and _keeps_shape(x, exponent) else None


def _keeps_shape(x: Value, constant: Value) -> bool:
    """A constant may spread a size of 1, even a dynamic one."""
    return x.shaped.shape is not None and all(n in (1, m) for n, m in zip(constant.shape, x.shape))
