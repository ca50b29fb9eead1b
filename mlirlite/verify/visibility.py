"""Checks that each operand is defined before its use, and not outside an op that is isolated from above."""

from __future__ import annotations

from ..ir.dominance import dominator_walk
from ..ir.ops import Block, Op, Region, Value
from .checks import Invalid


def check_visibility(root: Op) -> None:
    _check_regions(root, {})


def _check_regions(op: Op, visible: dict[Value, None]) -> None:
    """`visible` is ordered, so that a scope's values can be taken off its end."""
    if op.definition.isolated:
        visible = {}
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
                raise Invalid(_why_invisible(op, operand), op)
        if op.regions:
            _check_regions(op, visible)
        for result in op.results:
            visible[result] = None
        op = op.next


def _truncate(visible: dict[Value, None], size: int) -> None:
    for _ in range(len(visible) - size):
        visible.popitem()


def _why_invisible(user: Op, operand: Value) -> str:
    which = f"operand #{user.operands.index(operand)}"
    wall = user.parent
    while wall and not wall.definition.isolated:
        wall = wall.parent
    owner = operand.block and operand.block.region and operand.block.region.op
    if wall and owner and owner is not wall and not owner.is_inside(wall):
        return f"{which} is defined outside the enclosing '{wall.name}', which is isolated from above"
    return f"{which} does not dominate this use"
