"""Ops that a neighbour can do the work of, and that mlir-opt's canonicalizer leaves."""

from __future__ import annotations

from ....ir.attributes import FloatAttr
from ....ir.ops import Op, Value
from ....ir.types import FloatType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten
from ....rewrite.simplifying import ALGEBRA
from .. import DIALECT
from ..build import create_product
from ..canonicalize.constants import splat_of
from ..canonicalize.padding import pad_into_conv
from ..ops.elementwise import ADD, CLAMP, MAXIMUM, MINIMUM, MUL
from ..ops.windows import CONV3D
from ..types import PROPAGATE


@ALGEBRA.of(DIALECT).pattern(CONV3D)
def pad_into_conv3d(op: Op, rewriter: Rewriter) -> Rewritten:
    """conv3d(pad(x, p, zero point), q) -> conv3d(x, p + q), where p and q are paddings"""
    return pad_into_conv(op, rewriter)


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
    spreads = (
        bits is None or x.shaped.shape is None or any(n not in (1, m) for n, m in zip(limit.shape, x.shape))
    )
    return None if bits is None or spreads else (x, FloatAttr(bits, x.element))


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
