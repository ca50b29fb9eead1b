"""`--propagate-layout`: cancels transposes and reshapes through the ops between them. It keeps every bit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ...ir.ops import Op
from ...rewrite.applying import Applier, load_rules
from ...rewrite.chains import Builder, chain_above, cost_of_ops, cost_of_plans, erase_unused, mover_of
from ...rewrite.layout import MOVES, PARTLY_FLEXIBLE, PRODUCTS
from ...rewrite.passes import define_pass
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import AnyOp, Rewritten, Rule, RuleSet
from ...rewrite.simplifying import ALGEBRA, SIMPLIFY_PART
from ...rewrite.views import shortest
from ..fold_constants import fold_constants
from .changes import Permutation, Regrouping
from .edges import improve
from .groups import (
    Group,
    groups_around,
    in_any_layout,
    in_any_shape,
    in_any_shape_with_its_axis,
    next_to_moves,
)

LAYOUT = RuleSet("propagate-layout", part=SIMPLIFY_PART)


@define_pass("propagate-layout", rules=[LAYOUT])
def propagate_layout(root: Op, rewriter: Rewriter, *, disable_patterns: Sequence[str] = ()) -> None:
    """Cancel transposes and reshapes through the ops that work in any layout."""
    load_rules(root, LAYOUT)
    each = partial(_try_each, rewriter)
    each(_PERMUTE, groups_around(next_to_moves(root.walk()), in_any_layout))
    each(_PERMUTE, groups_around(next_to_moves(root.walk()), in_any_layout, share_inputs=True))
    seeds = [op for op in root.walk() if op.definition.family in PARTLY_FLEXIBLE]
    each(_PERMUTE, groups_around(seeds, partial(in_any_layout, more=PARTLY_FLEXIBLE)))
    _on_moves(root, Applier(rewriter, LAYOUT).apply)
    for kind in in_any_shape_with_its_axis, in_any_shape:
        each(_RESHAPE, groups_around(next_to_moves(root.walk()), kind))
    constants = Applier(rewriter, *fold_constants.rules)
    _on_moves(root, lambda op: op.operands[0].constant is not None and constants.apply(op))


def permute_products(root: Op, rewriter: Rewriter) -> None:
    """The part of the work that is left to `--fold-algebra`."""
    seeds = [op for op in root.walk() if op.definition.family in PRODUCTS]
    _try_each(rewriter, _PERMUTE_PRODUCTS, groups_around(seeds, partial(in_any_layout, more=PRODUCTS)))


def _try_each(rewriter: Rewriter, rule: Rule, groups: Iterable[Group]) -> None:
    applier = Applier(rewriter)
    for group in groups if rewriter.choice.allows(rule) else ():
        applier.attempt(rule, next(iter(group)), partial(rule.function, group))


def _on_moves(root: Op, work: Callable[[Op], object]) -> None:
    for op in root.walk():
        if op.definition.family in MOVES and op.block and op.results:
            work(op)


def _permute_group(group: Group, rewriter: Rewriter) -> bool:
    """ops that work in any layout -> the same, in the layout that leaves fewest transposes around them"""
    return improve(group, Permutation, rewriter)


def _reshape_group(group: Group, rewriter: Rewriter) -> bool:
    """elementwise ops and reductions -> the same, in the shape that leaves fewest reshapes around them"""
    return improve(group, Regrouping, rewriter)


def _permute_products(group: Group, rewriter: Rewriter) -> bool:
    """transpose(f(matmul(transpose(x), w))) -> f(matmul(transpose(w), x)), if that leaves fewer transposes"""
    return improve(group, Permutation, rewriter, must_save_transposes=True)


_PERMUTE = LAYOUT.declare("permute-group", _permute_group)
_RESHAPE = LAYOUT.declare("reshape-group", _reshape_group)
_PERMUTE_PRODUCTS = ALGEBRA.declare("permute-products", _permute_products, inexact=True)


@LAYOUT.pattern(AnyOp(lambda definition: definition.family in MOVES))
def merge_moves(op: Op, rewriter: Rewriter) -> Rewritten:
    """transposes and reshapes in a row -> fewer, with one transpose at most"""
    own = chain_above(op.result, through_shared=False)
    for source, moves, steps in own, chain_above(op.result):
        mover = mover_of(moves)
        plan = shortest(source.shape, steps, mover) if mover else None
        if mover and plan is not None and cost_of_plans([(source, plan)]) < cost_of_ops(own.moves):
            rewriter.replace(op, [Builder(rewriter, mover).build(source, plan)])
            erase_unused(op.operands, rewriter)
            return True
    return None
