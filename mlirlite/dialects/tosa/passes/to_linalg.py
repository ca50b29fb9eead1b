"""`--tosa-to-linalg-named` and `--tosa-to-linalg`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import Selection
from ..lowering import elementwise, fourier, layout, pools, products, reductions, resize, scaling  # noqa: F401
from ..lowering.building import TO_LINALG, TO_NAMED, ForComputing

_FOR_NAMED_OPS = "avg_pool2d conv2d conv3d depthwise_conv2d matmul max_pool2d transpose"
_NAMED_TARGET = Target(
    named(*(f"tosa.{name}" for name in _FOR_NAMED_OPS.split())),
    remedies={"tosa.matmul": "--tosa-legalize gives it the rank 3 that this needs"},
)


@define_pass(TO_NAMED.name, on="func.func", rules=[TO_NAMED], title="TosaToLinalgNamed", inexact=True)
def to_linalg_named(
    function: Op, rewriter: Rewriter, *, prefer_conv2d_kernel_layout_hwcf: bool = False
) -> None:
    """Lower TOSA's convolutions, pools, matmuls and transposes to linalg's named ops."""
    unwanted = "fhwc" if prefer_conv2d_kernel_layout_hwcf else "hwcf"
    patterns = Selection(TO_NAMED, lambda rule: not rule.name.endswith(unwanted))
    convert(function, rewriter, patterns, _NAMED_TARGET, ForComputing())


_FOR_OTHER_PASSES = "apply_scale concat cond_if const const_shape pad reshape slice while_loop yield"
_EARLIER = {
    "tosa-optional-decompositions": "transpose_conv2d",
    "tosa-to-linalg-named": _FOR_NAMED_OPS,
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
