"""Checks that each operand is defined before its use, and not outside an op that is isolated from above."""

from __future__ import annotations

from ..ir.dominance import blocks_in_scope
from ..ir.ops import Argument, Block, Op, Value
from .checks import Invalid


def check_visibility(root: Op) -> None:
    """Leaves out the isolated ops inside `root`, which need a call of their own."""
    _check_regions(root, {})


def _check_regions(op: Op, visible: dict[Value, None]) -> None:
    """Blocks that cannot be reached are exempt, as in mlir-opt."""
    may_be_graph = op.definition.graph or not op.definition.dialect
    for region in op.regions:
        for block in blocks_in_scope(region, visible):
            visible.update(dict.fromkeys(block.arguments))
            if may_be_graph and len(region.blocks) == 1:
                visible.update((result, None) for inner in block for result in inner.results)
            _check_block(block, visible)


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
