"""`--simplify`: a list of passes, repeated until none of them changes anything.

A dialect joins in through its `simplify` module. Its ops are folded if they have kernels. It names its
transposes and reshapes in `rewrite/layout.py`'s tables, and adds rules to `rewrite/algebra.py`'s set.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

from ..ir.ops import Op
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from .canonicalize import canonicalize
from .cse import cse
from .fold_algebra import fold_algebra
from .fold_constants import fold_constants
from .inline import inline
from .propagate_layout import propagate_layout
from .resolve_shapes import resolve_shapes
from .symbol_dce import symbol_dce

_ROUND = (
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
    rules=[rules for step in (resolve_shapes, *_ROUND) for rules in step.rules],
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
    if root.definition.symbol_table:
        inline.with_options(default_pipeline="").run(root, rewriter)
        symbol_dce.run(root, rewriter)
    steps, idle = [resolve_shapes.with_options(input_shapes=input_shapes), *_ROUND], 0
    for step in islice(cycle(steps), _MOST_ROUNDS * len(steps)):
        idle = 0 if step.run(root, rewriter) else idle + 1
        if idle == len(steps):
            break
    if root.definition.symbol_table:
        symbol_dce.run(root, rewriter)
