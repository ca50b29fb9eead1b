"""`--tosa-to-linalg`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..lowering import elementwise, fourier, layout, reductions, resize, scaling  # noqa: F401
from ..lowering.building import TO_LINALG, ForComputing

_FOR_OTHER_PASSES = "apply_scale concat cond_if const const_shape pad reshape slice while_loop yield"
_EARLIER = {
    "tosa-optional-decompositions": "transpose_conv2d",
    "tosa-to-linalg-named": "avg_pool2d conv2d conv3d depthwise_conv2d matmul max_pool2d transpose",
    "tosa-to-scf": "scatter",
}
_TARGET = Target(
    named("tosa", but=[f"tosa.{name}" for name in _FOR_OTHER_PASSES.split()]),
    remedies={
        f"tosa.{name}": f"run --{step} first" for step, names in _EARLIER.items() for name in names.split()
    },
)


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
    convert(function, rewriter, TO_LINALG, _TARGET, ForComputing())
