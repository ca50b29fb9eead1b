"""Rewrites of ops that leave every element where it is."""

from __future__ import annotations

from ....ir.ops import Argument, Op, Value
from ....ir.types import MemRefType, TensorType, compatible_shapes
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from ...tensor.casts import cast_to
from .. import DIALECT
from ..loops import covering_loops, indexing_maps
from ..ops import BROADCAST, COPY, GENERIC

rules = CANONICALIZE.of(DIALECT, "copies")


@rules.pattern(COPY)
def copy_to_itself(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """copy(x) outs(x) -> x"""
    source, dest = op.operands
    return [source] * len(op.results) if source is dest else None


@rules.pattern(GENERIC, BROADCAST)
def identity(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """generic(x) { yield x } -> x, and likewise broadcast, if all indexing maps are the same"""
    body = op.body
    if body.first is not body.last or len(maps := set(indexing_maps(op))) != 1:
        return None
    yielded = body.terminator.operands
    if not all(isinstance(value, Argument) and value.owner is body for value in yielded):
        return None
    if MemRefType in map(type, op.operand_types):
        return [] if len(op.operands) == 2 and op.operands[0] is op.operands[1] and yielded else None
    by_argument: dict[Value, Value] = dict(zip(body.arguments, op.operands))
    sources = [by_argument[value] for value in yielded]
    [only_map] = maps
    for source, result in zip(sources, op.results):
        if not _can_cast(source, result) or any(
            covering_loops(only_map, x.shape) is None for x in (source, result)
        ):
            return None
    return [cast_to(rewriter, source, result.type) for source, result in zip(sources, op.results)]


def _can_cast(source: Value, result: Value) -> bool:
    old, new = source.type, result.type
    return (
        isinstance(old, TensorType)
        and isinstance(new, TensorType)
        and compatible_shapes(old.shape, new.shape)
        and (old is new or not any("sparse_tensor" in str(type.encoding) for type in (old, new)))
    )
