"""`--canonicalize`: every dialect's folds and patterns, under the greedy driver."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ..ir.ops import Op
from ..rewrite.greedy import Settings, apply_greedily
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE


@define_pass("canonicalize", rules=[CANONICALIZE], title="Canonicalizer")
def canonicalize(
    root: Op,
    rewriter: Rewriter,
    *,
    exact: bool = False,
    disable_patterns: Sequence[str] = (),
    enable_patterns: Sequence[str] = (),
    top_down: bool = True,
    max_iterations: int = 10,
    max_num_rewrites: int = -1,
    region_simplify: Literal["disabled", "normal", "aggressive"] = "normal",
    test_convergence: bool = False,
) -> None:
    """Fold and simplify, as mlir-opt does."""
    settings = Settings(top_down, max_iterations, max_num_rewrites, region_simplify)
    if not apply_greedily(root, rewriter, [CANONICALIZE], settings) and test_convergence:
        raise rewriter.program.error(root, f"is not canonical after {max_iterations} iterations")
