"""Rewrites that give `tensor.empty` and `tensor.generate` static sizes."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .. import DIALECT
from ..casts import cast_to, refines
from ..indices import dynamic_half, join, known, static_half
from ..ops.basic import CAST, EMPTY, GENERATE
from .regions import taken_regions

rules = CANONICALIZE.of(DIALECT, "sizes")


@rules.pattern(EMPTY, GENERATE)
def make_sizes_static(op: Op, rewriter: Rewriter) -> Value | None:
    """empty(constant) -> cast(empty()), and likewise generate, unless the size is negative"""
    if not op.operands:
        return None
    sizes = [known(size, minimum=0) for size in join(op.result.shape, op.operands)]
    type = op.result.shaped.with_shape(static_half(sizes))
    if type is op.result.type:
        return None
    new = rewriter.create(op.definition, [dynamic_half(sizes)], type, regions=taken_regions(op))
    return cast_to(rewriter, new.result, op.result.type)


@rules.pattern(CAST)
def cast_of_empty(op: Op, rewriter: Rewriter) -> Op | None:
    """cast(empty(n)) -> empty(), if the cast only adds sizes"""
    empty = op.operands[0].defined_by(EMPTY)
    if not empty or not refines(op.result.type, empty.result.type):
        return None
    sizes = zip(join(empty.result.shape, empty.operands), op.result.shape)
    return rewriter.create(EMPTY, [dynamic_half(old for old, new in sizes if new == DYNAMIC)], op.result.type)
