"""`--tosa-to-linalg-pipeline`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.greedy import apply_greedily
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from .constants import layerwise_constant_fold
from .infer_shapes import infer_shapes
from .make_broadcastable import make_broadcastable
from .optional_decompositions import optional_decompositions
from .to_linalg import to_linalg, to_linalg_named
from .validate import validate


@define_pass("tosa-to-linalg-pipeline", on="builtin.module", inexact=True, mends=True)
def to_linalg_pipeline(module: Op, rewriter: Rewriter) -> None:
    """Decompose, infer shapes, fold and validate, around --tosa-to-linalg-named and --tosa-to-linalg."""
    for function in [op for op in module.children() if op.name == "func.func"]:
        optional_decompositions.run(function, rewriter)
        apply_greedily(function, rewriter, [CANONICALIZE])
        for step in infer_shapes, make_broadcastable, to_linalg_named:
            step.run(function, rewriter)
        apply_greedily(function, rewriter, [CANONICALIZE])
        for step in layerwise_constant_fold, make_broadcastable:
            step.run(function, rewriter)
    validate.run(module, rewriter)
    to_linalg.run(module, rewriter)
