"""The ops that the driver has yet to look at."""

from __future__ import annotations

from ..ir.ops import Op, Value
from .listener import Listener

_WIDE = 100
"""An op with more operands is too costly to look at each time that its user is rebuilt."""


class Worklist(dict[Op, None], Listener):
    """A stack, on which pushing an op that is already there does not move it. `root` itself never is."""

    def __init__(self, root: Op) -> None:
        self._root = root

    def push(self, op: Op | None) -> None:
        """The ops around a changed op get another look too."""
        while op and op is not self._root:
            self[op] = None
            region = op.block.region if op.block else None
            op = region.op if region else None

    def inserted(self, op: Op) -> None:
        for new in op.walk():
            self.push(new)

    def moved(self, op: Op) -> None:
        self.push(op)

    def changed(self, op: Op) -> None:
        self.push(op)

    def replacing(self, old: Value, new: Value) -> None:
        for user in reversed(old.users):
            self.push(user)

    def erasing(self, op: Op) -> None:
        """The producers left with at most one other user may now be dead, or match a rule."""
        for operand in op.operands:
            producer = operand.op
            if (
                producer
                and producer.block
                and len(operand.users) <= (1 if len(producer.operands) > _WIDE else 2)
            ):
                self.push(producer)
        self.pop(op, None)
