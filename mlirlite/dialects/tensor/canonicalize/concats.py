"""Rewrites of `tensor.concat`."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.shapes import is_valid
from ....ir.types import Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...tosa.concats import forward_only_input
from .. import DIALECT
from ..casts import cast_to, refines
from ..ops.layout import CONCAT, concat_shape

rules = CANONICALIZE.of(DIALECT, "concats")


@rules.fold(CONCAT)
def concat_to_same_type(op: Op) -> Value | None:
    """concat(x) -> x, if the type stays"""
    return op.operands[0] if op.operand_types == op.result_types else None


@rules.pattern(CONCAT)
def concat_of_one(op: Op, rewriter: Rewriter) -> Value | Op | None:
    """concat(x) -> x, through a cast if the types differ"""
    return forward_only_input(op, rewriter)


@rules.pattern(CONCAT)
def share_concat_sizes(op: Op, rewriter: Rewriter) -> Update | None:
    """concat(x, y) -> concat(x, cast(y)), if x has a static size that y lacks"""
    axis, shape = op.attrs.integer("dim"), _inferred_shape(op)
    inputs = [
        cast_to(rewriter, x, x.shaped.with_shape([*shape[:axis], x.shape[axis], *shape[axis + 1 :]]))
        for x in op.operands
    ]
    return None if tuple(inputs) == op.operands else Update([inputs])


@rules.pattern(CONCAT)
def infer_concat_shape(op: Op, rewriter: Rewriter) -> Value | None:
    """concat(x, y) -> cast(concat(x, y)), if the inputs tell a size that the result's type lacks"""
    type = op.result.shaped.with_shape(_inferred_shape(op))
    if refines(op.result.type, type) or not is_valid(type.dims):
        return None
    concat = rewriter.create(CONCAT, op.operands, type, {"dim": op.attrs["dim"]})
    return cast_to(rewriter, concat.result, op.result.type)


def _inferred_shape(concat: Op) -> Shape:
    return concat_shape(concat)
