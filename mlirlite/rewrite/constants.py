"""Merges equal constants and gathers them at the start of their function, in mlir-opt's order."""

from __future__ import annotations

from ..ir.locations import NOWHERE
from ..ir.ops import Block, Op
from .rewriter import Rewriter


class ConstantPool:
    """Serves one walk over the ops."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self._first: dict[tuple[object, ...], Op] = {}
        self._kept: set[Op] = set()

    def add(self, op: Op) -> bool:
        """Whether the constant stays, rather than giving way to an equal one."""
        home = _home(op)
        value = op.attrs.entries[op.definition.constant]
        first = self._first.setdefault((home, op.definition.dialect, value, op.results[0].type), op)
        if first is not op and self._rewriter.choice.exact and self._rewriter.program.is_absent(value):
            first = op
        if first is not op:
            self._rewriter.replace(op, first.results)
            first.location = NOWHERE
            return False
        if op.block is not home or (op.previous and op.previous not in self._kept):
            if op.block is not home:
                op.location = NOWHERE
            op.detach()
            home.insert(op, home.first)
        self._kept.add(op)
        return True


def _home(op: Op) -> Block:
    """The entry block of the nearest op that is isolated from above, or might be."""
    while True:
        assert op.block and op.block.region and op.block.region.op
        region, op = op.block.region, op.block.region.op
        if op.definition.isolated or not op.definition.dialect or not op.block:
            return region.blocks[0]
