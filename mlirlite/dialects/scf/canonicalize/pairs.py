"""Rewrites that make one `scf.if` of two."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Block, Op, Region, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import pattern
from ...arith.ops import ANDI, SELECT
from ..ops import IF, YIELD
from .common import inlined, is_bare, is_local, negated


@pattern(IF)
def merge_adjacent_ifs(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """if(c) {a} else {b}; if(c) {x} else {y} -> if(c) {a; x} else {b; y}, and likewise if one tests not c"""
    first = op.previous
    if not first or first.definition is not IF:
        return None
    condition, own = first.operands[0], op.operands[0]
    if own is not condition and negated(own) is not condition and negated(condition) is not own:
        return None
    sides = list(zip(first.regions, op.regions if own is condition else reversed(op.regions)))
    for earlier, later in sides if first.results else ():
        users = [user for block in later.blocks for inner in block for user in inner.walk()]
        for result, yielded in zip(first.results, earlier.blocks[0].terminator.operands):
            rewriter.replace_uses_in(users, result, yielded)
    types = first.result_types + op.result_types
    merged = rewriter.create(IF, [condition], types, regions=[Region(), Region()])
    for region, (earlier, later) in zip(merged.regions, sides):
        rewriter.move_blocks(earlier.blocks or later.blocks, region)
        if later.blocks:
            end = region.blocks[0].terminator
            with rewriter.at_end(region.blocks[0]):
                rewriter.create(YIELD, [*end.operands, *inlined(rewriter, later.blocks[0])])
            rewriter.erase(end)
    rewriter.replace(first, merged.results[: len(first.results)])
    return merged.results[len(first.results) :]


@pattern(IF, inexact=True)
def merge_nested_ifs(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """if(a) { if(b) {x} } -> if(a and b) {x}, which is undefined if b is poison, even where a is false"""
    inner, end = op.body.first, op.body.terminator
    if not inner or inner.definition is not IF or inner.next is not end:
        return None
    if not all(is_bare(block) for nested in (op, inner) for block in nested.regions[1].blocks):
        return None
    otherwise, inner_otherwise = _otherwise(op), dict(zip(inner.results, _otherwise(inner)))
    if any(inner_otherwise.get(value, other) is not other for value, other in zip(end.operands, otherwise)):
        return None
    inner_then = dict(zip(inner.results, inner.body.terminator.operands))
    both = rewriter.create(ANDI, [*op.operands, *inner.operands], op.operands[0].type)
    regions = [Region(Block()), Region(Block()) if op.results else Region()]
    merged = rewriter.create(IF, both.results, op.result_types, regions=regions)
    with rewriter.before(merged):
        results = [
            result
            if is_local(value, op)
            else rewriter.create(SELECT, [*op.operands, value, other], value.type).result
            for result, value, other in zip(merged.results, end.operands, otherwise)
        ]
    with rewriter.at_end(merged.body):
        inlined(rewriter, inner.body)
        rewriter.create(YIELD, [inner_then.get(value, value) for value in end.operands])
    for block in merged.regions[1].blocks:
        with rewriter.at_end(block):
            rewriter.create(YIELD, otherwise)
    return results


def _otherwise(op: Op) -> Sequence[Value]:
    return op.regions[1].blocks[0].terminator.operands if op.results else ()
