"""`--propagate-layout`: cancels transposes and reshapes through the ops between them. It keeps every bit."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op, Value
from ...rewrite.applying import Applier, apply_in_order, load_rules
from ...rewrite.layout import MOVES, SIMPLIFY_PART
from ...rewrite.passes import define_pass
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import AnyOp, Rewritten, RuleSet, Update
from ...rewrite.views import View, broadcast_reshaped
from ...rewrite.weights import can_be_remade
from ..fold_constants import CONSTANTS
from .chains import (
    Builder,
    chain_above,
    cost_of_ops,
    cost_of_plans,
    erase_unused,
    is_movable,
    is_move,
    mover_of,
    own_mover,
)
from .groups import Group, groups_in

LAYOUT = RuleSet("propagate-layout", part=SIMPLIFY_PART)

_ANY_MOVE = AnyOp(lambda definition: definition.family in MOVES)
_LONGEST_BETWEEN = 16
"""How many elementwise ops may stand between two reshapes that cancel."""


@define_pass("propagate-layout", rules=[LAYOUT])
def propagate_layout(root: Op, rewriter: Rewriter, *, disable_patterns: Sequence[str] = ()) -> None:
    """Cancel transposes and reshapes through the ops that work in any layout."""
    load_rules(root, LAYOUT)
    rules, constants = Applier(rewriter, LAYOUT), Applier(rewriter, CONSTANTS)
    for share_inputs in False, True:
        for group in groups_in(root, share_inputs):
            rules.attempt(_PERMUTE_GROUP, group.ops[0], group.permute)
    apply_in_order(root, rewriter, LAYOUT)
    for op in root.walk():
        if op.block and is_move(op) and op.operands[0].constant is not None:
            constants.apply(op)


_PERMUTE_GROUP = LAYOUT.declare("permute-group", Group.permute)


@LAYOUT.pattern(_ANY_MOVE)
def merge_moves(op: Op, rewriter: Rewriter) -> Rewritten:
    """transposes and reshapes in a row -> fewer, with one transpose at most"""
    source, view, moves = chain_above(op.result, through_shared=False)
    mover = mover_of(moves)
    plan = view.plan(mover) if view and mover else None
    if not mover or plan is None or cost_of_plans([(source, plan)]) >= cost_of_ops(moves):
        return None
    rewriter.replace(op, [Builder(rewriter, mover).build(source, plan)])
    erase_unused(moves, rewriter)
    return True


@LAYOUT.pattern(_ANY_MOVE)
def reshapes_around_elementwise(op: Op, rewriter: Rewriter) -> Rewritten:
    """reshape(f(reshape(x), constants)) -> reshape(f(x, reshaped constants)), if f is elementwise"""
    move, value, between = MOVES[op.definition.family], op.operands[0], list[Op]()
    if move.order or not is_move(op):
        return None
    while (inner := value.op) and not is_move(inner) and len(between) < _LONGEST_BETWEEN:
        if not (value.has_one_use and (operand := _only_variable(inner))):
            return None
        between.append(inner)
        value = operand
    if (
        not (between and inner and is_move(inner) and value.has_one_use)
        or MOVES[inner.definition.family].order
    ):
        return None
    source, mover = inner.operands[0], mover_of([op, inner]) or own_mover(between[0])
    view = View.of(source.shape).reshaped(op.result.shape)
    constants = {x for step in between for x in _data(step) if x.constant is not None}
    shapes = {x: broadcast_reshaped(x.shape, value.shape, source.shape) for x in constants}
    if (
        source.shaped.rank < 2
        or not view
        or None in shapes.values()
        or not all(map(can_be_remade, constants))
    ):
        return None
    if not mover or (plan := view.plan(mover)) is None:
        return None
    rewriter.replace(inner, [source])
    for step in between:
        with rewriter.before(step):
            operands = [
                mover.reshape(rewriter, x, shape) if (shape := shapes.get(x)) is not None else x
                for x in step.operands
            ]
        rewriter.update(step, Update(operands, result_types=[step.result.shaped.with_shape(source.shape)]))
    return Builder(rewriter, mover).build(op.operands[0], plan)


def _data(op: Op) -> list[Value]:
    return [operand for operand in op.operands if op.definition.is_data(op, operand)]


def _only_variable(op: Op) -> Value | None:
    """The one operand of an elementwise op that is no constant, if it has the result's shape."""
    if not op.definition.elementwise or op.definition.own_rules or len(op.results) != 1:
        return None
    if not is_movable(op.result) or op.result.shaped.rank < 2:  # At rank 1, data looks like a parameter.
        return None
    match [operand for operand in op.operands if operand.constant is None]:
        case [operand] if all(map(is_movable, [operand, *_data(op)])) and operand.shape == op.result.shape:
            return operand
    return None
