"""The ops that the driver has yet to look at."""

from __future__ import annotations

from ..ir.ops import Op, Value
from .listener import Listener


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
            if operand.op and operand.op.block and len(operand.users) <= 2:
                self.push(operand.op)
        self.pop(op, None)
