"""Removes the dead code that looking at one op at a time cannot find."""

from __future__ import annotations

from ..ir.dominance import reachable_blocks
from ..ir.ops import Op, Region
from .rewriter import Rewriter


def erase_unreachable_blocks(region: Region, rewriter: Rewriter) -> bool:
    reachable = set(reachable_blocks(region))
    unreachable = [block for block in region.blocks if block not in reachable]
    for block in unreachable:
        for op in reversed(list(block)):
            rewriter.erase(op)
    region.blocks = [block for block in region.blocks if block in reachable]
    return bool(unreachable)


def erase_orphans(root: Op, rewriter: Rewriter) -> None:
    """An edit in place leaves its old operands' producers unvisited. A dead constant must not win a merge."""
    for op in reversed(root.walk()[1:]):
        if op.is_dead:
            rewriter.erase(op)


def ops_in_cycles(region: Region) -> list[Op]:
    """The ops of a graph region that feed themselves, and those between such ops."""
    ops = [op for block in region.blocks for op in block if op.operands and op.results]
    producers = {op: [value.op for value in op.operands if value.op] for op in ops}
    consumers = {op: [user for value in op.results for user in value.users] for op in ops}
    downstream = _left_after_peeling(ops, producers, consumers)
    return _left_after_peeling(downstream, consumers, producers)


def _left_after_peeling(ops: list[Op], before: dict[Op, list[Op]], after: dict[Op, list[Op]]) -> list[Op]:
    """Repeatedly drops the ops that have nothing left before them."""
    members = set(ops)
    waiting = {op: members.intersection(before[op]) for op in ops}
    free = [op for op in ops if not waiting[op]]
    for op in free:
        for follower in after[op]:
            if op in waiting.get(follower, ()):
                waiting[follower].remove(op)
                if not waiting[follower]:
                    free.append(follower)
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
        rewriter.erase(op)
    return bool(dead)
