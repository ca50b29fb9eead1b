"""`--tosa-legalize`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op
from ....rewrite.greedy import apply_greedily
from ....rewrite.passes import PASSES, define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import FOLDS
from ..legalization import ADOPT, LEGALIZE, element_types, ranks, regions, tensor_ops, wide_types  # noqa: F401
from ..validation.target import TargetEnv

_NARROW = {"aggressive_rewrite": True, "convert_function_boundaries": True}
_RUNS = """simplify fold-constants cse tosa-make-broadcastable tosa-arith-const-to-tosa-const tosa-validate
    tosa-convert-integer-type-to-signless tosa-narrow-f64-to-f32 tosa-narrow-i64-to-i32"""


@define_pass(
    "tosa-legalize",
    on="builtin.module",
    rules=[ADOPT, LEGALIZE],
    runs=_RUNS.split(),
    inexact=True,
    reports=True,
    mends=True,
)
def legalize(
    module: Op,
    rewriter: Rewriter,
    *,
    input_shapes: Sequence[str] = (),
    only_tosa: bool = True,
    disable_patterns: Sequence[str] = (),
) -> None:
    """Make a model valid for the attached target: simplify, narrow, rewrite what TOSA lacks, and validate."""

    def run(name: str, **options: object) -> None:
        PASSES[name].with_options(**options).run(module, rewriter)

    run("tosa-make-broadcastable")
    run("simplify", input_shapes=input_shapes)  # Constants are evaluated while they are still wide.
    edits = rewriter.edits
    run("tosa-arith-const-to-tosa-const")
    apply_greedily(module, rewriter, [ADOPT])
    run("tosa-convert-integer-type-to-signless")
    run("tosa-narrow-f64-to-f32", **_NARROW)
    if not TargetEnv.of(module).has("int64"):
        wide_types.require_i32_will_do(module, rewriter.program)
        run("tosa-narrow-i64-to-i32", **_NARROW)
    if rewriter.edits != edits:
        run("simplify")
    edits = rewriter.edits
    apply_greedily(module, rewriter, [FOLDS, LEGALIZE])
    if rewriter.edits != edits:
        run("fold-constants")
        run("cse")
    run("tosa-validate", strict_op_spec_alignment=True, only_tosa=only_tosa)
