"""`--tosa-to-linalg`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..lowering import elementwise, fourier, layout, reductions, resize, scaling  # noqa: F401
from ..lowering.building import FOR_COMPUTING, TO_LINALG

_FOR_OTHER_PASSES = "apply_scale concat cond_if const const_shape pad reshape slice while_loop yield"
_TARGET = Target(named("tosa", but=[f"tosa.{name}" for name in _FOR_OTHER_PASSES.split()]))


@define_pass(TO_LINALG.name, on="func.func", rules=[TO_LINALG], title="TosaToLinalg", inexact=True)
def to_linalg(
    function: Op,
    rewriter: Rewriter,
    *,
    aggressive_reduce_constant: bool = False,
    disable_tosa_decompositions: bool = False,
) -> None:
    """Lower TOSA's elementwise ops, reductions, resizes and the like to linalg.

    The options are accepted, and do nothing, as in mlir-opt.
    """
    convert(function, rewriter, TO_LINALG, _TARGET, FOR_COMPUTING)
