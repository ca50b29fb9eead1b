"""`--propagate-layout`: tries each change on each group."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import partial

from ...ir.ops import Op
from ...rewrite.applying import Applier, load_rules
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import AnyOp, Rewritten, Rule
from ..constants import folding  # noqa: F401 (Its rules fold what is moved onto constants.)
from ..interfaces import (
    ALGEBRA,
    CONSTANTS,
    LAYOUT,
    LAYOUT_OPS,
    PARTLY_AGNOSTIC,
    TRANSPOSABLE_PRODUCTS,
    LayoutAgnostic,
)
from .chains import PlanBuilder, builder_of, chain_above, cost_of_ops, cost_of_plans, erase_unused
from .changes import Permute, Reassociate
from .edges import improve
from .groups import (
    Group,
    groups_around,
    in_any_layout,
    in_any_shape,
    in_any_shape_with_its_axis,
    next_to_layout_ops,
)
from .views import shortest


def propagate(root: Op, rewriter: Rewriter) -> None:
    load_rules(root, LAYOUT)
    each = partial(_try_each, rewriter)
    each(_PERMUTE, groups_around(next_to_layout_ops(root.walk()), in_any_layout))
    each(_PERMUTE, groups_around(next_to_layout_ops(root.walk()), in_any_layout, share_inputs=True))
    seeds = [op for op in root.walk() if op.definition.family in PARTLY_AGNOSTIC]
    each(_PERMUTE, groups_around(seeds, partial(in_any_layout, more=PARTLY_AGNOSTIC)))
    _on_layout_ops(root, Applier(rewriter, LAYOUT).apply)
    for kind in in_any_shape_with_its_axis, in_any_shape:
        each(_RESHAPE, groups_around(next_to_layout_ops(root.walk()), kind))
    constants = Applier(rewriter, CONSTANTS)
    _on_layout_ops(root, lambda op: op.operands[0].constant is not None and constants.apply(op))


def permute_products(root: Op, rewriter: Rewriter, guarded: Container[Op]) -> None:
    """The part of the work that is left to `--fold-algebra`."""

    def kind(op: Op) -> LayoutAgnostic | None:
        return in_any_layout(op, {} if op in guarded else TRANSPOSABLE_PRODUCTS)

    seeds = [op for op in root.walk() if op.definition.family in TRANSPOSABLE_PRODUCTS]
    _try_each(rewriter, _PERMUTE_PRODUCTS, groups_around(seeds, kind))


def _try_each(rewriter: Rewriter, rule: Rule, groups: Iterable[Group]) -> None:
    applier = Applier(rewriter)
    for group in groups if rewriter.choice.allows(rule) else ():
        applier.attempt(rule, next(iter(group)), partial(rule.function, group))


def _on_layout_ops(root: Op, work: Callable[[Op], object]) -> None:
    for op in root.walk():
        if op.definition.family in LAYOUT_OPS and op.block and op.results:
            work(op)


def _permute_group(group: Group, rewriter: Rewriter) -> bool:
    """ops that work in any layout -> the same, in the layout that leaves fewest transposes around them"""
    return improve(group, Permute, rewriter)


def _reshape_group(group: Group, rewriter: Rewriter) -> bool:
    """elementwise ops and reductions -> the same, in the shape that leaves fewest reshapes around them"""
    return improve(group, Reassociate, rewriter)


def _permute_products(group: Group, rewriter: Rewriter) -> bool:
    """transpose(f(matmul(transpose(x), w))) -> f(matmul(transpose(w), x)), if that leaves fewer transposes"""
    return improve(group, Permute, rewriter, must_save_transposes=True)


_PERMUTE = LAYOUT.declare("permute-group", _permute_group)
_RESHAPE = LAYOUT.declare("reshape-group", _reshape_group)
_PERMUTE_PRODUCTS = ALGEBRA.declare("permute-products", _permute_products, inexact=True)


@LAYOUT.pattern(AnyOp(lambda definition: definition.family in LAYOUT_OPS))
def merge_moves(op: Op, rewriter: Rewriter) -> Rewritten:
    """transposes and reshapes in a row -> fewer, with one transpose at most"""
    own = chain_above(op.result, through_shared=False)
    for source, layout_ops, steps in own, chain_above(op.result):
        builder = builder_of(layout_ops)
        plan = shortest(source.shape, steps, builder) if builder else None
        if builder and plan is not None and cost_of_plans([(source, plan)]) < cost_of_ops(own.layout_ops):
            rewriter.replace(op, [PlanBuilder(rewriter, builder).build(source, plan)])
            erase_unused(op.operands, rewriter)
            return True
    return None
