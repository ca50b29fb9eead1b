"""What can be done to a whole group: all its values are permuted, or all are reshaped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...ir.attributes import IntegerAttr
from ...ir.ops import Op, Value
from ...ir.shapes import Permutation, inverse
from ...ir.types import DYNAMIC, Shape
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from .chains import Chain
from .groups import Group, Member
from .views import Rearrangement, Reshape, Transpose, broadcast_reshaped, view_after


class Permute(NamedTuple):
    permutation: Permutation

    @classmethod
    def suggested(cls, inputs: Iterable[Chain], outputs: Iterable[Chain], rank: int) -> Iterator[Permute]:
        """Those that would cancel the layout ops on some edge."""
        permutations: list[Permutation] = []
        for chain in inputs:
            if view := view_after(chain.source.shape, chain.steps):
                permutations.append(view.source_permutation())
            if isinstance(last := chain.steps[-1], Transpose):
                permutations.append(inverse(last.permutation))
        for chain in outputs:
            if view := view_after(chain.source.shape, chain.steps):
                permutations.append(view.own_permutation())
            if isinstance(first := chain.steps[0], Transpose):
                permutations.append(first.permutation)
        return (
            cls(permutation)
            for permutation in permutations
            if len(permutation) == rank and permutation != tuple(range(rank))
        )

    def suits(self, group: Group, inputs: Iterable[Value]) -> bool:
        return all(
            not (allows := member.agnostic.allows) or allows(self.permutation) for member in group.values()
        )

    def step(self, value: Value) -> Rearrangement | None:
        """A result of lower rank lacks its op's `axis`."""
        if len(value.shape) == len(self.permutation):
            return Transpose(self.permutation)
        assert value.op
        dropped = value.op.attrs.integer(value.op.definition.axis)
        return Transpose(tuple([axis - (axis > dropped) for axis in self.permutation if axis != dropped]))

    def adapt(self, op: Op, member: Member, rewriter: Rewriter) -> None:
        member.agnostic.permute(op, self.permutation, rewriter)


class Reassociate(NamedTuple):
    """Every value is broadcast to the old shape now, and will be to the new one."""

    old: Shape
    new: Shape

    @classmethod
    def suggested(cls, inputs: Iterable[Chain], outputs: Iterable[Chain], rank: int) -> Iterator[Reassociate]:
        ends = [
            (chain.end, chain.layout_ops[-1].operands[0])
            for chain in inputs
            if type(chain.steps[-1]) is Reshape
        ]
        ends += [
            (chain.source, chain.layout_ops[0].result) for chain in outputs if type(chain.steps[0]) is Reshape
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

    def step(self, value: Value) -> Rearrangement | None:
        shape = broadcast_reshaped(value.shape, *self)
        return None if shape is None else Reshape(shape)

    def adapt(self, op: Op, member: Member, rewriter: Rewriter) -> None:
        if (name := op.definition.axis) and (axis := self._new_axis(op)) is not None:
            rewriter.update(op, Update(attrs={name: IntegerAttr(axis, op.attrs.of(name, IntegerAttr).type)}))


Change = Permute | Reassociate
