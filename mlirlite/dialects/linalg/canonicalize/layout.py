"""Rewrites of `linalg.transpose` and `linalg.broadcast`."""

from __future__ import annotations

from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..building import build, transposed
from ..loops import other_dims
from ..ops import BROADCAST, TRANSPOSE

rules = CANONICALIZE.of(DIALECT, "layout")


@rules.fold(TRANSPOSE)
def transpose_in_order(op: Op) -> Value | None:
    """transpose(x) -> x, if it keeps the order of the dimensions"""
    order = op.attrs.integers("permutation")
    return op.operands[0] if op.results and order == tuple(range(len(order))) else None


@rules.pattern(TRANSPOSE)
def merge_transposes(op: Op, rewriter: Rewriter) -> Value | None:
    """transpose(transpose(x)) -> transpose(x)"""
    if not (inner := _inner(op, TRANSPOSE.name)):
        return None
    first = inner.attrs.integers("permutation")
    order = [first[dim] for dim in op.attrs.integers("permutation")]
    return transposed(rewriter, inner.operands[0], order, op.operands[1])


@rules.pattern(TRANSPOSE)
def transpose_of_broadcast(op: Op, rewriter: Rewriter) -> Op | None:
    """transpose(broadcast(x)) -> broadcast(transpose(x)), if nothing else uses the broadcast"""
    if not (inner := _inner(op, BROADCAST.name)) or not inner.result.has_one_use:
        return None
    order, added = op.attrs.integers("permutation"), inner.attrs.integers("dimensions")
    kept = other_dims(len(order), added)
    small = transposed(rewriter, inner.operands[0], [kept.index(dim) for dim in order if dim in kept])
    attrs = {"dimensions": DenseArrayAttr(map(order.index, added))}
    return build(rewriter, BROADCAST, [small], op.operands[1], attrs)


@rules.pattern(BROADCAST)
def merge_broadcasts(op: Op, rewriter: Rewriter) -> Op | None:
    """broadcast(broadcast(x)) -> broadcast(x)"""
    if not (inner := _inner(op, BROADCAST.name)):
        return None
    added = op.attrs.integers("dimensions")
    kept = other_dims(len(op.result.shape), added)
    dims = sorted([*added, *(kept[dim] for dim in inner.attrs.integers("dimensions"))])
    return build(
        rewriter, BROADCAST, inner.operands[:1], op.operands[1], {"dimensions": DenseArrayAttr(dims)}
    )


def _inner(op: Op, name: str) -> Op | None:
    """The op of this name that gives the input, if both are on tensors alone."""
    inner = op.operands[0].defined_by(name)
    return inner if inner and inner.is_pure and op.is_pure else None
