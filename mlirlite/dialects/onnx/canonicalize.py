"""The folds and patterns of `onnx.Concat`."""

from __future__ import annotations

from ...ir.ops import Op
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import CANONICALIZE, Folded, Rewritten
from ..tosa.concats import forward_only_input, merge_nested
from . import DIALECT
from .ops import CONCAT

rules = CANONICALIZE.of(DIALECT)


@rules.fold(CONCAT)
def merge_concats(op: Op) -> Folded:
    """Concat(a, Concat(b, c)) -> Concat(a, b, c), if both have one axis and the inner one no other user"""
    return merge_nested(op, lambda outer, inner: len(inner.result.users) == 1 and _same_axis(outer, inner))


@rules.pattern(CONCAT)
def concat_of_one(op: Op, rewriter: Rewriter) -> Rewritten:
    """Concat(x) -> x, through a tensor.cast if the types differ"""
    return forward_only_input(op, rewriter)


def _same_axis(outer: Op, inner: Op) -> bool:
    """A negative axis counts from the end. Any ranked value of either concat tells where that is."""
    values = (outer.result, *outer.operands, *inner.operands)
    rank = next((value.shaped.rank for value in values if value.shaped.shape is not None), 0)
    low, high = sorted(op.attrs.integer("axis") for op in (outer, inner))
    return bool(low == high or (low < 0 <= high and low + rank == high))
