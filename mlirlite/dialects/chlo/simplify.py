"""CHLO's ops that StableHLO's rules can work on, once they are written as StableHLO."""

from __future__ import annotations

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...ir.types import FloatType, IntegerType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Folded, Rewritten
from ...simplifier.interfaces import ALGEBRA, ARITHMETIC_BUILDERS, ROUNDINGS
from .. import stablehlo
from ..stablehlo.building import create_broadcast, is_static
from ..stablehlo.simplify.interfaces import ARITHMETIC_BUILDER
from . import DIALECT
from .ops import CONSTANT_LIKE

stablehlo.DIALECT.load("simplify")
ARITHMETIC_BUILDERS[DIALECT] = ARITHMETIC_BUILDER
ROUNDINGS.update(DIALECT.ops[f"chlo.{name}"] for name in ("acos", "asin", "acosh", "atanh", "erf_inv"))

rules = ALGEBRA.of(DIALECT)


@rules.fold(CONSTANT_LIKE)
def static_constant_like(op: Op) -> Folded:
    """constant_like(x) -> splat, for a static shape"""
    value = op.attrs["value"]
    if not is_static(op.result) or not isinstance(value, FloatAttr | IntegerAttr):
        return None
    return DenseAttr(op.result.shaped, [value.bits if isinstance(value, FloatAttr) else value.value])


_ARITHMETIC = ["add", "subtract", "multiply", "divide", "maximum", "minimum"]


@rules.pattern(*(DIALECT.ops[f"chlo.broadcast_{name}"] for name in _ARITHMETIC))
def explicit_broadcast(op: Op, rewriter: Rewriter) -> Rewritten:
    """broadcast_add(x, constant) -> add(x, broadcast(constant)), and likewise the other arithmetic"""
    if not is_static(op.result, *op.operands) or not isinstance(op.result.element, FloatType | IntegerType):
        return None
    shape = op.result.shape
    if any(x.shape != shape and x.constant is None for x in op.operands):
        return None
    operands = []
    for x in op.operands:
        is_placed = len(x.shape) < len(shape) and "broadcast_dimensions" in op.attrs
        last = range(len(shape) - len(x.shape), len(shape))
        axes = op.attrs.integers("broadcast_dimensions") if is_placed else last
        operands.append(create_broadcast(rewriter, x, axes, shape))
    return rewriter.create(op.name.replace("chlo.broadcast_", "stablehlo."), operands, op.result.type)
