"""Removes the dead code that looking at one op at a time cannot find."""

from __future__ import annotations

from ..ir.dominance import reachable_blocks
from ..ir.ops import Op, Region
from .rewriter import Rewriter


def erase_unreachable_blocks(region: Region, rewriter: Rewriter) -> bool:
    reachable = set(reachable_blocks(region))
    unreachable = [block for block in region.blocks if block not in reachable]
    rewriter.erase_blocks(region, unreachable)
    return bool(unreachable)


def erase_orphans(root: Op, rewriter: Rewriter) -> None:
    """An edit in place leaves its old operands' producers unvisited. A dead constant must not win a merge."""
    for op in reversed(root.walk()[1:]):
        if op.is_dead:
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
