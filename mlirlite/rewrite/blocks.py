"""`region-simplify=aggressive`: merges blocks that do the same, and drops arguments that never vary."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ..ir.branches import Edge, edges_of, has_plain_entrances
from ..ir.ops import Block, Op, Region, Value
from ..ir.types import UNKNOWN
from .constants import stays_apart
from .regions import drop_arguments
from .rewriter import Rewriter


def merge_identical_blocks(region: Region, rewriter: Rewriter) -> bool:
    """Blocks may differ in the values that they use from outside: those become arguments."""
    groups: dict[tuple[object, ...], list[Block]] = defaultdict(list)
    for block in region.blocks[1:]:
        if _keeps_its_values(block) and not any(stays_apart(op, rewriter) for op in block):
            groups[_outline(block)].append(block)
    merged = [_merge(blocks, rewriter) for blocks in groups.values() if len(blocks) > 1]
    return any(merged)


def _keeps_its_values(block: Block) -> bool:
    values = [*block.arguments, *(result for op in block for result in op.results)]
    has_regions = any(region.blocks for op in block for region in op.regions)
    return not has_regions and all(user.block is block for value in values for user in value.users)


def _outline(block: Block) -> tuple[object, ...]:
    """All that there is to a block, but for the outer values, of which only the types count."""
    numbers: dict[Value, int] = {argument: at for at, argument in enumerate(block.arguments)}
    parts: list[object] = [*(argument.type for argument in block.arguments), *block.successors]
    for op in block:
        operands = tuple(numbers.get(x, x if x.type is UNKNOWN else x.type) for x in op.operands)
        text = tuple(op.opaque.pieces) if op.definition.is_opaque else op.opaque
        parts.append((op.definition, op.attrs, text, operands, *op.result_types))
        numbers |= {result: at for at, result in enumerate(op.results, len(numbers))}
    return tuple(parts)


def _merge(blocks: Sequence[Block], rewriter: Rewriter) -> bool:
    leader = blocks[0]
    uses: dict[tuple[Value, ...], list[tuple[Op, int]]] = defaultdict(list)
    for ops in zip(*blocks):
        for at, values in enumerate(zip(*(op.operands for op in ops))):
            if values[0].block is not leader and len(set(values)) > 1:
                uses[values].append((ops[0], at))
    branches = dict.fromkeys(branch for block in blocks for branch in block.branches)
    if uses and not all(map(has_plain_entrances, blocks)):
        return False
    for values, places in uses.items():
        argument = rewriter.add_argument(leader, values[0].type)
        for op, at in places:
            with rewriter.modifying(op):
                op.set_operands([*op.operands[:at], argument, *op.operands[at + 1 :]])
    added = {block: tuple(values[at] for values in uses) for at, block in enumerate(blocks)}
    for branch in branches:
        if branch.definition.branching:
            edges = edges_of(branch)
            rewriter.redirect(
                branch, [Edge(leader, xs + added[to]) if to in added else Edge(to, xs) for to, xs in edges]
            )
        else:
            with rewriter.modifying(branch):
                branch.set_successors([leader if to in added else to for to in branch.successors])
    assert leader.region
    rewriter.erase_blocks(leader.region, blocks[1:])
    return True


def drop_constant_arguments(region: Region, rewriter: Rewriter) -> bool:
    """An argument that every branch gives the same value is that value."""
    changed = False
    for block in filter(has_plain_entrances, region.blocks[1:]):
        given = [edge.values for branch in block.branches for edge in edges_of(branch) if edge.block is block]
        same = {x: values[0] for x, values in zip(block.arguments, zip(*given)) if len(set(values)) == 1}
        for argument, value in same.items():
            rewriter.replace_uses(argument, value)
        drop_arguments([block], same, rewriter)
        changed |= bool(same)
    return changed
