"""Removes the dead code that looking at one op at a time cannot find."""

from __future__ import annotations

from collections.abc import Container

from ..ir.branches import Edge, edges_of, has_plain_entrances, steering
from ..ir.dominance import reachable_blocks
from ..ir.ops import Block, Op, Region, Value
from .rewriter import Rewriter


def erase_unreachable_blocks(region: Region, rewriter: Rewriter) -> bool:
    reachable = set(reachable_blocks(region))
    unreachable = [block for block in region.blocks if block not in reachable]
    rewriter.erase_blocks(region, unreachable)
    return bool(unreachable)


def erase_dead_values(region: Region, rewriter: Rewriter) -> bool:
    """Erases the block arguments and pure ops of a region of several blocks that only feed each other."""
    live = _live_values(region)
    dead_ops = [
        op for block in region.blocks for op in block if not _matters(op) and live.isdisjoint(op.results)
    ]
    blocks = list(filter(has_plain_entrances, region.blocks[1:]))
    dead = {argument for block in blocks for argument in block.arguments} - live
    for op in reversed(dead_ops):
        rewriter.discard(op)
    drop_arguments(blocks, dead, rewriter)
    return bool(dead_ops or dead)


def _matters(op: Op) -> bool:
    return op.definition.terminator or op.may_write


def _live_values(region: Region) -> set[Value]:
    passed: dict[Value, list[Value]] = {}
    pending: list[Value] = []
    for block in region.blocks:
        for op in filter(_matters, block):
            pending += steering(op) if op.definition.branching else _used_by(op)
        for target, values in edges_of(block.terminator) if block.terminator.definition.branching else ():
            for argument, value in zip(target.arguments, values):
                passed.setdefault(argument, []).append(value)
        if not has_plain_entrances(block):
            pending += block.arguments
    live: set[Value] = set()
    while pending:
        if (value := pending.pop()) not in live and value.block and value.block.region is region:
            live.add(value)
            pending += _used_by(value.op) if value.op else passed.get(value, ())
    return live


def _used_by(op: Op) -> list[Value]:
    return [operand for inner in op.walk() for operand in inner.operands]


def drop_arguments(blocks: list[Block], unwanted: Container[Value], rewriter: Rewriter) -> None:
    """Erases arguments that nothing but branches to such arguments uses, and the values passed for them."""
    losses = {block: lost for block in blocks if (lost := [x for x in block.arguments if x in unwanted])}
    for branch in dict.fromkeys(branch for block in losses for branch in block.branches):
        edges = [
            Edge(block, tuple(value for value, x in zip(values, block.arguments) if x not in unwanted))
            for block, values in edges_of(branch)
        ]
        rewriter.redirect(branch, edges)
    for block, lost in losses.items():
        rewriter.erase_arguments(block, lost)


def erase_orphans(root: Op, rewriter: Rewriter) -> None:
    """An edit in place leaves its old operands' producers unvisited. A dead constant must not win a merge."""
    for op in reversed(root.walk()[1:]):
        if not (op.results and op.results[0].users) and op.is_dead:
            rewriter.discard(op)


def ops_fed_by_cycles(region: Region) -> list[Op]:
    """The ops of a graph region that no order puts after all their producers."""
    ops = dict.fromkeys(op for block in region.blocks for op in block if op.operands and op.results)
    waiting = {op: {value.op for value in op.operands if value.op in ops} for op in ops}
    ordered = [op for op in ops if not waiting[op]]
    for op in ordered:
        for user in (user for value in op.results for user in value.users):
            if op in waiting.get(user, ()):
                waiting[user].remove(op)
                if not waiting[user]:
                    ordered.append(user)
    return [op for op in ops if waiting[op]]


def erase_dead_cycles(cyclic: list[Op], rewriter: Rewriter) -> bool:
    """Erases the pure ops whose only users are each other."""
    dead = dict.fromkeys(op for op in cyclic if op.block and op.is_pure)
    live = [op for op in dead if any(user not in dead for value in op.results for user in value.users)]
    for op in live:
        if op in dead:
            del dead[op]
            live += [value.op for value in op.operands if value.op]
    for op in dead:
        op.set_operands(())
    for op in dead:
        rewriter.discard(op)
    return bool(dead)
