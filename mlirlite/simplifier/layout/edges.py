"""The layout ops on the edge of a group, and the change that leaves the fewest.

Moving one transpose at a time can add some where a value has several users. So a whole group is changed
at once, and only if that leaves fewer transposes on its edge, or as many and fewer reshapes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from ...ir.ops import Op, Value
from ...ir.types import Shape
from ...rewrite.rewriter import Rewriter
from ..budget import Budget, weight
from ..constants.evaluable import can_relabel
from ..interfaces import LayoutBuilder
from .chains import (
    LONGEST_CHAIN,
    Chain,
    Cost,
    PlanBuilder,
    builder_of,
    chain_above,
    cost_of_ops,
    cost_of_plans,
    erase_unused,
    own_builder,
    rearrangement_of,
)
from .changes import Change
from .groups import Group
from .views import Plan, Reshape, Transpose, shortest, view_after

_CANDIDATES = 4
"""How many of the changes that a group's edge suggests are tried, commonest first."""
_FEW_USERS = 16
"""A value with more is not searched for a transpose to share, which would take quadratic time."""


class _Layout(NamedTuple):
    cost: Cost
    """How many more layout ops there would be than now."""
    change: Change
    inputs: dict[Value, Plan]
    outputs: dict[Chain, Plan]
    sinks: bool
    """Whether it takes a transpose down to reshapes, past which the next group may cancel it."""


def improve(group: Group, kind: type[Change], rewriter: Rewriter, must_save_transposes: bool = False) -> bool:
    """Makes the best change of this kind, if that saves layout ops."""
    edge = _Edge(group, rewriter)
    changes, builder = edge.suggestions(kind)
    if not changes or not builder:
        return False
    layouts = filter(None, (edge.layout(change, builder) for change in changes))
    best = min(layouts, key=lambda layout: layout.cost, default=None)
    if not best or (must_save_transposes and not best.cost[0]):
        return False
    if best.cost > (0, 0) or (best.cost == (0, 0) and not best.sinks):
        return False
    edge.apply(best, builder)
    return True


class _Edge:
    def __init__(self, group: Group, rewriter: Rewriter) -> None:
        self._group, self._rewriter = group, rewriter
        results = dict.fromkeys(result for op in group for result in op.results)
        taken = dict.fromkeys(op.operands[at] for op, member in group.items() for at in member.positions)
        self._rank = len(next(iter(taken)).shape)
        self._inputs = {value: chain_above(value) for value in taken if value not in results}
        for value, chain in self._inputs.items():
            if any(
                layout_op.operands[0] in results for layout_op in chain.layout_ops
            ):  # It is an output's chain.
                self._inputs[value] = Chain(value)
        self._outside = {
            value: users for value in results if (users := [x for x in value.users if x not in group])
        }
        self._dying: set[Op] = set()
        """The layout ops that only the group needs."""
        for chain in self._inputs.values():
            for layout_op in reversed(chain.layout_ops):
                if all(map(self._is_ours, layout_op.result.users)):
                    self._dying.add(layout_op)
        self._shared = self._transposes_that_stay()

    @cached_property
    def _saved(self) -> set[Op]:
        """Those that a constant takes in are no gain, or a change would be undone for their sake."""
        chains = (x for x in self._inputs.values() if x.steps and self._folds(x.source, x.steps))
        return self._dying.difference(*(chain.layout_ops for chain in chains))

    def _is_ours(self, op: Op) -> bool:
        return op in self._group or op in self._dying

    def _users_of(self, value: Value) -> list[Op]:
        return list(takewhile(self._is_ours, value.users))

    def _transposes_that_stay(self) -> dict[tuple[Value, Plan], Op]:
        """Those of the group's sources that others need, and that the group may share."""
        sources = [chain.source for chain in self._inputs.values() if len(chain.source.users) <= _FEW_USERS]
        return {
            (source, (step,)): user
            for source in sources
            for user in source.users
            if isinstance(step := rearrangement_of(user), Transpose) and user.operands[0] is source
            if user not in self._dying and not (source.op and rearrangement_of(source.op))
        }

    def _outputs(self, chain: Chain, shape: Shape, first: Plan = ()) -> Iterator[Chain]:
        """Follows the layout ops after a result for as long as they make a view of `shape`, after `first`."""
        is_needed = not chain.end.users
        for user in chain.end.users if chain.layout_ops else self._outside[chain.source]:
            step = rearrangement_of(user) if len(chain.layout_ops) < LONGEST_CHAIN else None
            if step and user.operands[0] is chain.end and view_after(shape, (*first, *chain.steps, step)):
                longer = Chain(chain.source, (*chain.layout_ops, user), (*chain.steps, step))
                yield from self._outputs(longer, shape, first)
            else:
                is_needed = True
        if is_needed:
            yield chain

    def suggestions(self, kind: type[Change]) -> tuple[list[Change], LayoutBuilder | None]:
        inputs = [
            chain for chain in self._inputs.values() if chain.layout_ops and chain.source.constant is None
        ]
        outputs = [
            chain for x in self._outside for chain in self._outputs(Chain(x), x.shape) if chain.layout_ops
        ]
        counts = Counter[Change](kind.suggested(inputs, outputs, self._rank))
        changes = [change for change, _ in counts.most_common(_CANDIDATES)]
        builder = builder_of(layout_op for chain in inputs + outputs for layout_op in chain.layout_ops)
        suited = [change for change in changes if change.suits(self._group, self._inputs)]
        return suited, builder or own_builder(next(iter(self._group)))

    def layout(self, change: Change, builder: LayoutBuilder) -> _Layout | None:
        inputs, outputs, plans = {}, {}, []
        for value, (source, _, steps) in self._inputs.items():
            step = change.step(value)
            if not step or (plan := shortest(source.shape, (*steps, step), builder)) is None:
                return None
            inputs[value] = plan
            if not builder.absorbs(source) and not self._folds(source, plan):
                plans.append((source, plan))
        sinks = cost_of_plans(plans)[0] < cost_of_ops(self._saved)[0]
        for result in self._outside:
            if not (step := change.step(result)):
                return None
            shape, back = step.shape_after(result.shape), step.undone(result.shape)
            for chain in self._outputs(Chain(result), shape, (back,)):
                if (plan := shortest(shape, (back, *chain.steps), builder)) is None:
                    return None
                outputs[chain] = plan
                plans.append((result, plan))
        new = cost_of_plans(plans, self._shared)
        old = cost_of_ops(self._saved | {layout_op for chain in outputs for layout_op in chain.layout_ops})
        return _Layout(
            (new[0] - old[0], new[1] - old[1]),
            change,
            inputs,
            outputs,
            sinks and all(chain.layout_ops for chain in outputs),
        )

    def _folds(self, source: Value, plan: Plan) -> bool:
        """Whether the layout ops would become part of a constant."""
        if (program := self._rewriter.program).is_absent(source.constant):
            return all(
                isinstance(step, Reshape) and can_relabel(source, step.shape, program) for step in plan
            )
        if not weight(source.constant):
            return False
        return Budget.of(self._rewriter).allows_changing(source, self._users_of(source))

    def apply(self, layout: _Layout, builder: LayoutBuilder) -> None:
        rewriter, change = self._rewriter, layout.change
        plans = PlanBuilder(rewriter, builder)
        taken = {x: plans.build(self._inputs[x].source, plan) for x, plan in layout.inputs.items()}
        for op, member in self._group.items():
            operands = list(op.operands)
            for position in member.positions:
                operands[position] = taken.get(operands[position], operands[position])
            with rewriter.modifying(op), rewriter.before(op):
                op.set_operands(operands)
                for result in op.results:
                    step = change.step(result)
                    assert step
                    result.type = result.shaped.with_shape(step.shape_after(result.shape))
                change.adapt(op, member, rewriter)
        # The direct uses go first, since the others may become uses of the changed value itself.
        for chain, plan in sorted(layout.outputs.items(), key=lambda item: len(item[0].layout_ops)):
            moved = plans.build(chain.source, plan)
            if chain.layout_ops:
                rewriter.replace_uses(chain.end, moved)
            else:
                rewriter.replace_uses_in(self._outside[chain.source], chain.source, moved)
        for shared, transpose in self._shared.items():
            if shared in plans.built:
                rewriter.replace(transpose, [plans.built[shared]])
        ends = [*self._inputs, *(chain.end for chain in layout.outputs if chain.layout_ops)]
        erase_unused(ends, rewriter)
