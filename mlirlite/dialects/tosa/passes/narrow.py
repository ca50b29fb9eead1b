"""`--tosa-narrow-i64-to-i32` and `--tosa-narrow-f64-to-f32`: from 64-bit elements to 32-bit ones."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.types import F32, I32
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..narrowing import Narrowing
from ..retyping import RETYPING


@define_pass("tosa-narrow-i64-to-i32", on="func.func", rules=[RETYPING], inexact=True)
def narrow_i64_to_i32(
    function: Op,
    rewriter: Rewriter,
    *,
    aggressive_rewrite: bool = False,
    convert_function_boundaries: bool = False,
) -> None:
    """Make TOSA ops work on i32 in place of i64."""
    Narrowing(I32, aggressive_rewrite, convert_function_boundaries).run(function, rewriter)


@define_pass("tosa-narrow-f64-to-f32", on="func.func", rules=[RETYPING], inexact=True)
def narrow_f64_to_f32(
    function: Op,
    rewriter: Rewriter,
    *,
    aggressive_rewrite: bool = False,
    convert_function_boundaries: bool = False,
) -> None:
    """Make TOSA ops work on f32 in place of f64."""
    Narrowing(F32, aggressive_rewrite, convert_function_boundaries).run(function, rewriter)
