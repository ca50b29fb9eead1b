"""`--tosa-make-broadcastable`."""

from __future__ import annotations

from ....ir.ops import Op
from ....loading import IMPORTING
from ....rewrite.applying import apply_in_order
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import AnyOp, RuleSet
from ....rewrite.selections import apply_with_folds
from .. import DIALECT

RANKS = RuleSet("tosa-make-broadcastable").of(DIALECT)


@RANKS.pattern(AnyOp(lambda definition: definition.broadcasts == "ranks"))
def equalize_ranks(op: Op, rewriter: Rewriter) -> bool:
    """op(x, y) -> op(x, reshape(y)), with leading sizes of 1 for the axes that y lacks"""
    with IMPORTING:
        from ..releases import building, ranks

    return ranks.equalize(op, building.UpgradeBuilder(rewriter))


@define_pass("tosa-make-broadcastable", rules=[RANKS], mends=True)
def make_broadcastable(root: Op, rewriter: Rewriter) -> None:
    """Give all operands of an elementwise op the same rank, as TOSA 1.0 requires."""
    apply_in_order(root, rewriter, RANKS)
    for function in [root] if root.name == "func.func" else list(root.children()):
        if function.name == "func.func":
            apply_with_folds(function, rewriter)
