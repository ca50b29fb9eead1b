"""What can be done to a whole group: all its values are permuted, or all are reshaped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...ir.attributes import IntegerAttr
from ...ir.ops import Op, Value
from ...ir.shapes import Order, inverse
from ...ir.types import DYNAMIC, Shape
from ...rewrite.chains import Chain
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ...rewrite.views import Reshape, Step, Transpose, broadcast_reshaped, view_after
from .groups import Group, Member


class Permutation(NamedTuple):
    order: Order

    @classmethod
    def suggested(cls, inputs: Iterable[Chain], outputs: Iterable[Chain], rank: int) -> Iterator[Permutation]:
        """Those that would cancel the moves on some edge."""
        orders: list[Order] = []
        for chain in inputs:
            if view := view_after(chain.source.shape, chain.steps):
                orders.append(view.source_order())
            if isinstance(last := chain.steps[-1], Transpose):
                orders.append(inverse(last.order))
        for chain in outputs:
            if view := view_after(chain.source.shape, chain.steps):
                orders.append(view.own_order())
            if isinstance(first := chain.steps[0], Transpose):
                orders.append(first.order)
        return (cls(order) for order in orders if len(order) == rank and order != tuple(range(rank)))

    def suits(self, group: Group, inputs: Iterable[Value]) -> bool:
        return all(not (allows := member.flexible.allows) or allows(self.order) for member in group.values())

    def step(self, value: Value) -> Step | None:
        """A result of lower rank lacks its op's `axis`."""
        if len(value.shape) == len(self.order):
            return Transpose(self.order)
        assert value.op
        dropped = value.op.attrs.integer(value.op.definition.axis)
        return Transpose(tuple([axis - (axis > dropped) for axis in self.order if axis != dropped]))

    def adapt(self, op: Op, member: Member, rewriter: Rewriter) -> None:
        member.flexible.permute(op, self.order, rewriter)


class Regrouping(NamedTuple):
    """Every value is broadcast to the old shape now, and will be to the new one."""

    old: Shape
    new: Shape

    @classmethod
    def suggested(cls, inputs: Iterable[Chain], outputs: Iterable[Chain], rank: int) -> Iterator[Regrouping]:
        ends = [
            (chain.end, chain.moves[-1].operands[0]) for chain in inputs if type(chain.steps[-1]) is Reshape
        ]
        ends += [
            (chain.source, chain.moves[0].result) for chain in outputs if type(chain.steps[0]) is Reshape
        ]
        return (cls(inner.shape, outer.shape) for inner, outer in ends if len(outer.shape) > 1)

    def suits(self, group: Group, inputs: Iterable[Value]) -> bool:
        """Of two dynamic sizes, one may be a 1 that is broadcast."""
        if sum(DYNAMIC in value.shape for value in inputs) > 1:
            return False
        return all(self._new_axis(op) is not None for op in group if op.definition.axis)

    def _new_axis(self, op: Op) -> int | None:
        """None if its axis is merged or split."""
        axis = op.attrs.integer(op.definition.axis)
        alone = tuple([size if at == axis else 1 for at, size in enumerate(self.old)])
        axes = [at for at, size in enumerate(broadcast_reshaped(alone, *self) or ()) if size != 1]
        return axes[0] if len(axes) == 1 else None

    def step(self, value: Value) -> Step | None:
        shape = broadcast_reshaped(value.shape, *self)
        return None if shape is None else Reshape(shape)

    def adapt(self, op: Op, member: Member, rewriter: Rewriter) -> None:
        if (name := op.definition.axis) and (axis := self._new_axis(op)) is not None:
            rewriter.update(op, Update(attrs={name: IntegerAttr(axis, op.attrs.of(name, IntegerAttr).type)}))


Change = Permutation | Regrouping
