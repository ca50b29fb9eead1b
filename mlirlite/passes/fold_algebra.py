"""`--fold-algebra`: puts scales into weights, and ops into their neighbours, by each dialect's `simplify`."""

from __future__ import annotations

from collections.abc import Sequence

from ..ir.ops import Op
from ..rewrite.applying import apply_in_order
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.simplifying import ALGEBRA
from .propagate_layout import permute_products


@define_pass("fold-algebra", rules=[ALGEBRA], inexact=True)
def fold_algebra(
    root: Op, rewriter: Rewriter, *, exact: bool = False, disable_patterns: Sequence[str] = ()
) -> None:
    """Put batch norms, and other scales and shifts by constants, into the weights next to them."""
    apply_in_order(root, rewriter, ALGEBRA)
    permute_products(root, rewriter)
