"""Merges equal constants and gathers them at the start of their function, in mlir-opt's order."""

from __future__ import annotations

from ..ir.locations import NOWHERE
from ..ir.mentions import ResourceMention, leaves
from ..ir.ops import Block, Op
from .rewriter import Rewriter


class ConstantPool:
    """Serves one walk over the ops."""

    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        self._first: dict[tuple[object, ...], Op] = {}
        self._homes: dict[Block | None, Block] = {}
        self._kept: set[Op] = set()

    def add(self, op: Op) -> bool:
        """Whether the constant stays, rather than giving way to an equal one."""
        home = self._homes.get(op.block) or self._homes.setdefault(op.block, home_of(op, self._rewriter))
        value = op.attrs.entries[op.definition.constant]
        first = self._first.setdefault((home, op.definition.dialect, value, op.results[0].type), op)
        if (
            first is not op
            and not self._rewriter.choice.as_mlir_opt
            and self._rewriter.program.is_absent(value)
        ):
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


def is_closed(op: Op, rewriter: Rewriter) -> bool:
    """Whether no rewrite may make its regions use a value from outside."""
    definition = op.definition
    if definition.isolated or not definition.dialect:
        return True
    return definition.self_contained and not rewriter.choice.as_mlir_opt


def stays_apart(op: Op, rewriter: Rewriter) -> bool:
    """Whether it may hold an absent weight, and so differ from an op with the same text."""
    if rewriter.choice.as_mlir_opt:
        return False
    parts: list[object] = []
    for inner in op.walk():
        parts += inner.attrs, *(inner.opaque.pieces if inner.definition.is_opaque else [inner.opaque])
    return any(rewriter.program.is_absent(x) or isinstance(x, ResourceMention) for x in leaves(parts))


def home_of(op: Op, rewriter: Rewriter) -> Block:
    """The entry block of the nearest op that is closed."""
    while True:
        assert op.block and op.block.region and op.block.region.op
        region, op = op.block.region, op.block.region.op
        if is_closed(op, rewriter) or not op.block:
            return region.blocks[0]
