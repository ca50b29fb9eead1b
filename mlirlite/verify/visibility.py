"""Checks that each operand is defined before its use, and not outside an op that is isolated from above."""

from __future__ import annotations

from ..ir.dominance import dominator_walk
from ..ir.ops import Argument, Block, Op, Region, Value
from .checks import Invalid


def check_visibility(root: Op) -> None:
    """Leaves out the isolated ops inside `root`, which need a call of their own."""
    _check_regions(root, {})


def _check_regions(op: Op, visible: dict[Value, None]) -> None:
    """`visible` is ordered, so that a scope's values can be taken off its end."""
    for region in op.regions:
        may_be_graph = op.definition.graph or not op.definition.dialect
        _check_region(region, visible, is_graph=may_be_graph and len(region.blocks) == 1)


def _check_region(region: Region, visible: dict[Value, None], is_graph: bool) -> None:
    """Blocks that cannot be reached are exempt, as in mlir-opt."""
    sizes = [len(visible)]
    for block, depth in dominator_walk(region):
        del sizes[depth + 1 :]
        _truncate(visible, sizes[depth])
        visible.update(dict.fromkeys(block.arguments))
        if is_graph:
            visible.update((result, None) for op in block for result in op.results)
        _check_block(block, visible)
        sizes.append(len(visible))
    _truncate(visible, sizes[0])


def _check_block(block: Block, visible: dict[Value, None]) -> None:
    op = block.first
    while op:
        for operand in op.operands:
            if operand not in visible:
                raise _invisible(op, operand)
        if op.regions and not op.definition.isolated:
            _check_regions(op, visible)
        for result in op.results:
            visible[result] = None
        op = op.next


def _truncate(visible: dict[Value, None], size: int) -> None:
    for _ in range(len(visible) - size):
        visible.popitem()


def _invisible(user: Op, operand: Value) -> Invalid:
    which = f"operand #{user.operands.index(operand)}"
    wall = user.parent
    while wall and not wall.definition.isolated:
        wall = wall.parent
    owner = operand.block and operand.block.region and operand.block.region.op
    if wall and owner and owner is not wall and not owner.is_inside(wall):
        problem = f"using value defined outside the region, as {which}"
        return Invalid(problem, user, (wall, f"'{wall.name}' is isolated from above"))
    definer = operand if isinstance(operand, Argument) else operand.op
    return Invalid(f"{which} does not dominate this use", user, (definer or user, "operand defined here"))
