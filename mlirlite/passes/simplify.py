"""`--simplify`, which repeats a list of passes until none of them changes anything, and those passes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from ..ir.ops import Op
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..simplifier.algebra import rules as algebra
from ..simplifier.budget import budgeted
from ..simplifier.constants import folding as constants
from ..simplifier.interfaces import ALGEBRA, CONSTANTS, LAYOUT
from ..simplifier.layout import propagation as layout
from ..simplifier.pinning import pinning
from .canonicalize import canonicalize
from .cse import cse
from .inline_lightly import has_public_function, inline_lightly
from .resolve_shapes import fixed_inputs, resolve_shapes
from .symbol_dce import symbol_dce


@define_pass("fold-constants", rules=[CONSTANTS])
def fold_constants(root: Op, rewriter: Rewriter, *, disable_patterns: Sequence[str] = ()) -> None:
    """Evaluate each pure op on constants, unless its result would make the model heavier."""
    with budgeted(rewriter), pinning(root, rewriter):
        constants.fold_all(root, rewriter)
    # It may have made the file's first large mask, whose hex only the right release could read.
    rewriter.program.lists_bits = rewriter.program.is_release_assumed


@define_pass("propagate-layout", rules=[LAYOUT])
def propagate_layout(root: Op, rewriter: Rewriter, *, disable_patterns: Sequence[str] = ()) -> None:
    """Cancel transposes and reshapes through the ops that work in any layout."""
    with budgeted(rewriter), pinning(root, rewriter):
        layout.propagate(root, rewriter)


@define_pass("fold-algebra", rules=[ALGEBRA], inexact=True)
def fold_algebra(
    root: Op, rewriter: Rewriter, *, exact: bool = False, disable_patterns: Sequence[str] = ()
) -> None:
    """Put batch norms, and other scales and shifts by constants, into the weights next to them."""
    with budgeted(rewriter), pinning(root, rewriter):
        algebra.fold_all(root, rewriter)


_ROUND = (
    resolve_shapes,
    # These come first, so that a weight which inlining has repeated is folded once.
    canonicalize.with_options(exact=True),
    cse.with_options(exact=True),
    fold_constants,
    propagate_layout,
    fold_algebra,
)
_MOST_ROUNDS = 20
"""Real models take two or three. This ends the run if users' rewrites undo ours."""


@define_pass(
    "simplify",
    rules=[rules for step in _ROUND for rules in step.rules],
    inexact=True,
    reports=True,
)
def simplify(
    root: Op,
    rewriter: Rewriter,
    *,
    input_shapes: Sequence[str] = (),
    exact: bool = False,
    disable_patterns: Sequence[str] = (),
) -> None:
    """Make a model as light as it can be: fix shapes, fold constants and batch norms, cancel transposes."""
    erases = root.definition.symbol_table and has_public_function(root)
    with budgeted(rewriter), pinning(root, rewriter):
        if root.definition.symbol_table:
            inline_lightly.run(root, rewriter)
        if erases:
            symbol_dce.run(root, rewriter)
        with fixed_inputs(root, rewriter, input_shapes):
            _repeat(root, rewriter)
        if erases:
            symbol_dce.run(root, rewriter)


def _repeat(root: Op, rewriter: Rewriter) -> None:
    idle = 0
    for step in islice(cycle(_ROUND), _MOST_ROUNDS * len(_ROUND)):
        idle = 0 if step.run(root, rewriter) else idle + 1
        if idle == len(_ROUND):
            break
