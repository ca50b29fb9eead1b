"""Groups of connected ops that work in any layout, and the permutation that is best for each.

Moving one transpose at a time can add some where a value has several users. So a whole group is permuted
at once, and only if that leaves fewer transposes on its edge, or as many and fewer reshapes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...ir.ops import Op, Value
from ...ir.types import ShapedType
from ...rewrite.layout import FLEXIBLE, MOVES, Flexible, Mover, Order, inverse, permute_axis, permuted
from ...rewrite.rewriter import Rewriter
from ...rewrite.views import Plan, Reshape, Transpose, View
from ...rewrite.weights import SMALL, weight
from .chains import (
    LONGEST_CHAIN,
    Builder,
    Cost,
    chain_above,
    cost_of_ops,
    cost_of_plans,
    erase_unused,
    is_movable,
    is_move,
    mover_of,
)

_CANDIDATES = 4
"""How many of the orders that a group's edge suggests are tried, commonest first."""
_FEW_USERS = 16
"""A value with more is not searched for a transpose to share, which would take quadratic time."""


_BY_TRAITS = Flexible(
    permute_axis, lambda op: [at for at, x in enumerate(op.operands) if op.definition.is_data(op, x)]
)


def _flexible(op: Op) -> Flexible | None:
    definition = op.definition
    if definition.family in FLEXIBLE:
        return FLEXIBLE[definition.family]
    # Older forms of TOSA may mix ranks.
    return (
        _BY_TRAITS
        if (definition.elementwise or definition.axis) and definition.broadcasts != "ranks"
        else None
    )


def _data_positions(op: Op) -> Sequence[int]:
    """Of the operands to permute; none if the op's layout is fixed."""
    flexible = _flexible(op)
    if not flexible or not op.results or not all(map(is_movable, op.results)):
        return ()
    if any(isinstance(x.type, ShapedType) and x.type.shape is None for x in op.operands):
        return ()
    positions = flexible.data(op)
    data = [op.operands[position] for position in positions]
    return positions if all(is_movable(value) and len(value.shape) > 1 for value in data) else ()


def groups_in(root: Op, share_inputs: bool) -> Iterator[Group]:
    """With `share_inputs`, only the larger groups that are joined by a value which they both take."""
    members = {op: positions for op in root.walk() if (positions := _data_positions(op))}
    leaders = {op: op for op in members}

    def leader(op: Op) -> Op:
        while leaders[op] is not op:
            leaders[op] = leaders[leaders[op]]
            op = leaders[op]
        return op

    first_users: dict[Value, Op] = {}
    sharing: list[tuple[Op, Op]] = []
    for op, positions in members.items():
        for value in (op.operands[position] for position in positions):
            if (source := value.op) in members and len(source.operands[members[source][0]].shape) == len(
                value.shape
            ):
                leaders[leader(op)] = leader(source)
            elif share_inputs and value.constant is None:
                sharing.append((first_users.setdefault(value, op), op))
    joins = [(first, op) for first, op in sharing if leader(first) is not leader(op)]
    for first, op in joins:
        leaders[leader(op)] = leader(first)
    groups: dict[Op, dict[Op, Sequence[int]]] = {}
    for op, positions in members.items():
        groups.setdefault(leader(op), {})[op] = positions
    wanted = dict.fromkeys(leader(op) for op, _ in joins) if share_inputs else groups
    return (Group(groups[op]) for op in wanted)


class _Input(NamedTuple):
    source: Value
    view: View
    """What the group takes, as a view of the source."""
    moves: list[Op]


class _Output(NamedTuple):
    source: Value
    """A result in the group."""
    moves: tuple[Op, ...]
    """From there to the value that ops outside use, first first."""

    @property
    def value(self) -> Value:
        return self.moves[-1].result if self.moves else self.source

    def view(self, order: Order) -> View | None:
        """Of the source once that is permuted."""
        view: View | None = View.of(permuted(self.source.shape, order)).transposed(inverse(order))
        for move in self.moves:
            view = view and view.after(move)
        return view


class _Layout(NamedTuple):
    cost: Cost
    order: Order
    inputs: dict[Value, Plan]
    outputs: dict[_Output, Plan]


class Group:
    def __init__(self, members: dict[Op, Sequence[int]]) -> None:
        self.ops = list(members)
        self._members = members
        self._results = dict.fromkeys(result for op in members for result in op.results)
        self._rank = len(self.ops[0].operands[members[self.ops[0]][0]].shape)

    def permute(self, rewriter: Rewriter) -> bool:
        """ops that work in any layout -> the same, in the layout that leaves fewest transposes around them"""
        self._inputs = self._find_inputs()
        feeding = dict.fromkeys(move for edge in self._inputs.values() for move in edge.moves)
        following = [user for value in self._results for user in value.users if is_move(user)]
        mover = mover_of([*feeding, *following]) or mover_of(
            user for move in following for user in move.result.users if is_move(user)
        )
        if not mover:
            return False
        dying = self._only_for_the_group()
        self._shared = self._transposes_that_stay(dying)
        layouts = filter(None, (self._layout(order, mover, dying, rewriter) for order in self._candidates()))
        best = min(layouts, key=lambda layout: layout.cost, default=None)
        if not best or best.cost >= (0, 0):
            return False
        self._apply(best, mover, rewriter)
        erase_unused([*feeding, *(edge.moves[-1] for edge in best.outputs if edge.moves)], rewriter)
        return True

    def _find_inputs(self) -> dict[Value, _Input]:
        inputs = {}
        for value in dict.fromkeys(
            op.operands[at] for op, positions in self._members.items() for at in positions
        ):
            if value not in self._results:
                source, view, moves = chain_above(value, avoiding=self._results)
                assert view
                inputs[value] = _Input(source, view, moves)
        return inputs

    def _outputs(self, edge: _Output, order: Order) -> Iterator[_Output]:
        """Follows the moves after a value for as long as they make a view."""
        is_needed = False
        for user in edge.value.users:
            longer = _Output(edge.source, (*edge.moves, user))
            is_view = is_move(user) and user.operands[0] is edge.value and len(edge.moves) < LONGEST_CHAIN
            if is_view and longer.view(order):
                yield from self._outputs(longer, order)
            elif edge.moves or user not in self._members:
                is_needed = True
        if is_needed or (edge.moves and not edge.value.users):
            yield edge

    def _only_for_the_group(self) -> set[Op]:
        dying: set[Op] = set()
        for move in (move for edge in self._inputs.values() for move in edge.moves):
            if all(user in self._members or user in dying for user in move.result.users):
                dying.add(move)
        return dying

    def _transposes_that_stay(self, dying: set[Op]) -> dict[tuple[Value, Plan], Op]:
        """Those of the group's sources that others need, and that the group may share."""
        sources = [edge.source for edge in self._inputs.values() if len(edge.source.users) <= _FEW_USERS]
        sources = [source for source in sources if not (source.op and is_move(source.op))]
        return {
            (source, (Transpose(order(user)),)): user
            for source in sources
            for user in source.users
            if user not in dying and is_move(user) and user.operands[0] is source
            if (order := MOVES[user.definition.family].order)
        }

    def _candidates(self) -> list[Order]:
        """The orders that would cancel the moves on some edge."""
        same = tuple(range(self._rank))
        orders: list[Order] = []
        for edge in self._inputs.values():
            if edge.moves and edge.source.constant is None:
                order = MOVES[edge.moves[0].definition.family].order
                orders += [edge.view.source_order(), *([inverse(order(edge.moves[0]))] if order else [])]
        for result in (result for result in self._results if len(result.shape) == self._rank):
            for output in self._outputs(_Output(result, ()), same):
                if output.moves and (view := output.view(same)):
                    order = MOVES[output.moves[0].definition.family].order
                    orders += [view.own_order(), *([order(output.moves[0])] if order else [])]
        return [
            order for order, _ in Counter(order for order in orders if order != same).most_common(_CANDIDATES)
        ]

    def _order_of(self, result: Value, order: Order) -> Order:
        """A result of lower rank lacks its op's `axis`."""
        if len(result.shape) == len(order):
            return order
        assert result.op
        dropped = result.op.attrs.integer(result.op.definition.axis)
        return tuple([axis - (axis > dropped) for axis in order if axis != dropped])

    def _layout(self, order: Order, mover: Mover, dying: set[Op], rewriter: Rewriter) -> _Layout | None:
        """Its cost is how many more moves there would be than now."""
        inputs, outputs = {}, {}
        for value, edge in self._inputs.items():
            if (plan := edge.view.transposed(order).plan(mover)) is None:
                return None
            inputs[value] = plan
        for result in self._results:
            own = self._order_of(result, order)
            for output in self._outputs(_Output(result, ()), own):
                if not (view := output.view(own)) or (plan := view.plan(mover)) is None:
                    return None
                outputs[output] = plan
        plans = [(self._inputs[value].source, plan) for value, plan in inputs.items()]
        plans = [(source, plan) for source, plan in plans if not mover.absorbs(source)]
        plans = [(source, plan) for source, plan in plans if not self._folds(source, plan, dying, rewriter)]
        new = cost_of_plans(
            [*plans, *((output.source, plan) for output, plan in outputs.items())], self._shared
        )
        old = cost_of_ops(dying | {move for output in outputs for move in output.moves})
        return _Layout((new[0] - old[0], new[1] - old[1]), order, inputs, outputs)

    def _folds(self, source: Value, plan: Plan, dying: set[Op], rewriter: Rewriter) -> bool:
        """Whether the moves would become part of a constant."""
        constant = source.constant
        if not weight(constant):
            return False
        if rewriter.program.is_absent(constant):
            return len(source.users) == 1 and all(isinstance(step, Reshape) for step in plan)
        return weight(constant) <= SMALL or all(
            user in self._members or user in dying for user in source.users
        )

    def _apply(self, layout: _Layout, mover: Mover, rewriter: Rewriter) -> None:
        builder, order = Builder(rewriter, mover), layout.order
        outside = {
            value: [user for user in value.users if user not in self._members] for value in self._results
        }
        taken = {
            value: builder.build(self._inputs[value].source, plan) for value, plan in layout.inputs.items()
        }
        for op, positions in self._members.items():
            operands = list(op.operands)
            for position in positions:
                operands[position] = taken.get(operands[position], operands[position])
            types = [x.shaped.with_shape(permuted(x.shape, self._order_of(x, order))) for x in op.results]
            with rewriter.modifying(op), rewriter.before(op):
                op.set_operands(operands)
                for result, type in zip(op.results, types):
                    result.type = type
                (_flexible(op) or _BY_TRAITS).permute(op, order, rewriter)
        # The direct uses go first, since the others may become uses of the permuted value itself.
        for output, plan in sorted(layout.outputs.items(), key=lambda item: len(item[0].moves)):
            moved = builder.build(output.source, plan)
            if output.moves:
                rewriter.replace_uses(output.value, moved)
            else:
                rewriter.replace_uses_in(outside[output.source], output.source, moved)
        for step, transpose in self._shared.items():
            if step in builder.built:
                rewriter.replace(transpose, [builder.built[step]])
