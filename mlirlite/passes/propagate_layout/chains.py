"""Chains of moves, which are transposes and reshapes: finding them, costing them and building them."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import lru_cache

from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, TensorType
from ...rewrite.layout import MOVES, Mover, permuted
from ...rewrite.rewriter import Rewriter
from ...rewrite.views import MOST_DYNAMIC, Plan, Transpose, View

Cost = tuple[int, int]
"""Transposes, and then all moves."""

LONGEST_CHAIN = 6


def is_movable(value: Value) -> bool:
    return _is_movable(value.type)


@lru_cache(maxsize=4096)
def _is_movable(type: Type) -> bool:
    """Whether it is a tensor's, and only its shape knows of the layout."""
    if not isinstance(type, TensorType) or type.shape is None or type.encoding is not None:
        return False
    return 0 not in type.shape and type.shape.count(DYNAMIC) <= MOST_DYNAMIC and not type.element.names_axes


def is_move(op: Op) -> bool:
    """A transpose whose types disagree on what is dynamic is a cast too, and so is none."""
    move = MOVES.get(op.definition.family)
    if not move or not op.results:
        return False
    source, result = op.operands[0], op.results[0]
    if not (is_movable(source) and is_movable(result) and source.element is result.element):
        return False
    return not move.order or permuted(source.shape, move.order(op)) == result.shape


def mover_of(moves: Iterable[Op]) -> Mover | None:
    return next(filter(None, (MOVES[op.definition.family].mover for op in moves)), None)


def own_mover(op: Op) -> Mover | None:
    """That of an op's dialect."""
    return next((move.mover for known, move in MOVES.items() if known.dialect is op.definition.dialect), None)


def chain_above(
    value: Value, through_shared: bool = True, avoiding: Container[Value] = ()
) -> tuple[Value, View | None, list[Op]]:
    """The furthest value of which this one is a view, that view, and the moves between, last first."""
    moves: list[Op] = []
    top = value
    while top.op and is_move(top.op) and len(moves) < LONGEST_CHAIN:
        if moves and not through_shared and len(top.users) > 1:
            break
        moves.append(top.op)
        top = top.op.operands[0]
    if top in avoiding:
        moves = []
    while moves:
        view: View | None = View.of(moves[-1].operands[0].shape)
        for move in reversed(moves):
            view = view and view.after(move)
        if view:
            return moves[-1].operands[0], view, moves
        moves.pop()
    return value, View.of(value.shape) if is_movable(value) else None, []


def cost_of_ops(moves: Iterable[Op]) -> Cost:
    kinds = [MOVES[op.definition.family].order is not None for op in moves]
    return sum(kinds), len(kinds)


def cost_of_plans(plans: Iterable[tuple[Value, Plan]], free: Container[tuple[Value, Plan]] = ()) -> Cost:
    """Plans that start alike from one value share those steps."""
    steps = {(source, plan[:end]) for source, plan in plans for end in range(1, len(plan) + 1)}
    kinds = [isinstance(step[1][-1], Transpose) for step in steps if step not in free]
    return sum(kinds), len(kinds)


class Builder:
    """Builds each step of its plans once, right after the value that it moves."""

    def __init__(self, rewriter: Rewriter, mover: Mover) -> None:
        self.built: dict[tuple[Value, Plan], Value] = {}
        self._rewriter = rewriter
        self._mover = mover

    def build(self, source: Value, plan: Plan) -> Value:
        if not plan:
            return source
        if (source, plan) not in self.built:
            rewriter, value, step = self._rewriter, self.build(source, plan[:-1]), plan[-1]
            with rewriter.after_definition(value):
                if isinstance(step, Transpose):
                    self.built[source, plan] = self._mover.transpose(rewriter, value, step.order)
                else:
                    self.built[source, plan] = self._mover.reshape(rewriter, value, step.shape)
        return self.built[source, plan]


def erase_unused(moves: Iterable[Op], rewriter: Rewriter) -> None:
    """Also what only these used: earlier moves, and their constants."""
    pending = list(moves)[::-1]
    while pending:
        if (op := pending.pop()).block and op.is_dead:
            rewriter.erase(op)
            sources = (operand.op for operand in op.operands if operand.op)
            pending += (
                source for source in sources if source.definition.family in MOVES or not source.operands
            )
