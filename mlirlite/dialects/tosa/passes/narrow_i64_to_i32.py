"""`--tosa-narrow-i64-to-i32`."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.types import I32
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
