"""Rewrites that make one `scf.if` of two."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from ....ir.ops import Block, Op, Region, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from ...arith.ops import ANDI, SELECT
from .. import DIALECT
from ..ops.choices import IF
from ..ops.common import YIELD
from .common import MANY, inlined, is_bare, is_local, negated

rules = CANONICALIZE.of(DIALECT, "pairs")


@rules.pattern(IF)
def merge_adjacent_ifs(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """if(c) {a} else {b}; if(c) {x} else {y} -> if(c) {a; x} else {b; y}, and likewise if one tests not c"""
    first = op.previous
    if not first or first.definition is not IF or not _sides(op, condition := first.operands[0]):
        return None
    run = {first: first.regions}
    following: Op | None = op
    while following and (sides := _sides(following, condition)):
        run[following], following = sides, following.next
    if len(run) < MANY:
        run = {member: run[member] for member in (first, op)}
    regions = list(zip(*run.values()))
    for side in regions:
        _forward_results(rewriter, zip(run, side))
    types = [type for member in run for type in member.result_types]
    merged = rewriter.create(IF, [condition], types, regions=[Region(), Region()])
    for region, side in zip(merged.regions, regions):
        _join(rewriter, [block for part in side for block in part.blocks], region)
    results = iter(merged.results)
    values = {member: list(islice(results, len(member.results))) for member in run}
    for member in (member for member in run if member is not op):
        rewriter.replace(member, values[member])
    return values[op]


def _sides(op: Op, condition: Value) -> Sequence[Region]:
    """For an `scf.if` on this condition or its opposite: the regions that run if it holds, and if not."""
    if op.definition is not IF:
        return ()
    if (own := op.operands[0]) is condition:
        return op.regions
    return op.regions[::-1] if negated(own) is condition or negated(condition) is own else ()


def _forward_results(rewriter: Rewriter, side: Iterable[tuple[Op, Region]]) -> None:
    """Of regions that run together, the later ones use what the earlier ones yield."""
    yielded: dict[Value, Value] = {}
    for member, region in side:
        for block in region.blocks:
            for user in (user for inner in block for user in inner.walk()) if yielded else ():
                for result in [operand for operand in user.operands if operand in yielded]:
                    rewriter.replace_uses_in([user], result, yielded[result])
            yielded.update(zip(member.results, block.terminator.operands))


def _join(rewriter: Rewriter, blocks: Sequence[Block], region: Region) -> None:
    """Gives the region one block, which does and yields what these did."""
    rewriter.move_blocks(blocks[:1], region)
    if blocks[1:]:
        end = blocks[0].terminator
        with rewriter.at_end(blocks[0]):
            later = [value for block in blocks[1:] for value in inlined(rewriter, block)]
            rewriter.create(YIELD, [*end.operands, *later])
        rewriter.erase(end)


@rules.pattern(IF, as_mlir_opt=True)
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
