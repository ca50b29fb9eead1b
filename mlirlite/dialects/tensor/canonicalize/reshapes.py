"""Rewrites of `tensor.reshape`."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....rewrite.rules import CANONICALIZE, Update
from .. import DIALECT
from ..indices import known
from ..ops.basic import DIM, FROM_ELEMENTS
from ..ops.layout import RESHAPE

rules = CANONICALIZE.of(DIALECT, "reshapes")


@rules.fold(RESHAPE)
def merge_reshapes(op: Op) -> Update | None:
    """reshape(reshape(x, a), b) -> reshape(x, b)"""
    if not (inner := op.operands[0].defined_by(RESHAPE)):
        return None
    source, result = inner.operands[0].shaped, op.result.shaped
    if source.is_static and result.is_static and source.size != result.size:
        return None
    return Update([inner.operands[0], op.operands[1]])


@rules.fold(RESHAPE)
def reshape_to_own_shape(op: Op) -> Value | None:
    """reshape(x, from_elements(dim(x, 0), dim(x, 1))) -> x, and likewise with any shape up to rank 1"""
    source, shape = op.operands
    if source.type is not op.result.type or source.shaped.shape is None:
        return None
    if len(source.shape) <= 1:
        return source
    if not (sizes := shape.defined_by(FROM_ELEMENTS)):
        return None
    return source if all(_is_size(size, source, dim) for dim, size in enumerate(sizes.operands)) else None


def _is_size(size: Value, tensor: Value, dim: int) -> bool:
    if query := size.defined_by(DIM):
        return query.operands[0] is tensor and known(query.operands[1]) == dim
    return known(size) == tensor.shape[dim]
