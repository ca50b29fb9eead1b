"""Rewrites of `tensor.cast` and `tensor.bitcast`."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.shapes import refined
from ....ir.types import ShapedType, TensorType, compatible_shapes
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..ops.basic import BITCAST, CAST

rules = CANONICALIZE.of(DIALECT, "casts")


@rules.fold(CAST, BITCAST)
def cast_to_same_type(op: Op) -> Value | None:
    """cast(x) -> x, and likewise bitcast, if the type stays"""
    return op.operands[0] if op.operands[0].type is op.result.type else None


@rules.pattern(BITCAST)
def merge_bitcasts(op: Op, rewriter: Rewriter) -> Op | None:
    """bitcast(bitcast(x)) -> bitcast(x)"""
    inner = op.operands[0].defined_by(BITCAST)
    if not inner or not compatible_shapes(inner.operands[0].shaped.shape, op.result.shaped.shape):
        return None
    return rewriter.create(BITCAST, inner.operands, op.result.type)


@rules.pattern(CAST)
def merge_casts(op: Op, rewriter: Rewriter) -> Op | None:
    """cast(cast(x)) -> cast(x), unless the type between them asserts a size that the others do not"""
    if not (inner := op.operands[0].defined_by(CAST)):
        return None
    source, middle, result = inner.operands[0].shaped, inner.result.shaped, op.result.shaped
    if not compatible_shapes(source.shape, result.shape):
        return None
    if _joined(_joined(source, middle), result) is not _joined(source, result):
        return None
    return rewriter.create(CAST, inner.operands, result)


def _joined(one: ShapedType, other: ShapedType) -> ShapedType:
    """A type with the sizes that either knows."""
    if one.shape is None or other.shape is None:
        return other if one.shape is None else one
    return TensorType(refined(one.shape, other.shape), one.element)
