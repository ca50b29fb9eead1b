"""`--tosa-to-linalg-named`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import Selection
from ..lowering import layout, pools, products  # noqa: F401
from ..lowering.building import TO_NAMED, ForComputing

_LOWERED = "avg_pool2d conv2d conv3d depthwise_conv2d matmul max_pool2d transpose"
_TARGET = Target(
    named(*(f"tosa.{name}" for name in _LOWERED.split())),
    remedies={"tosa.matmul": "--tosa-legalize gives it the rank 3 that this needs"},
)


@define_pass(TO_NAMED.name, on="func.func", rules=[TO_NAMED], title="TosaToLinalgNamed", inexact=True)
def to_linalg_named(
    function: Op, rewriter: Rewriter, *, prefer_conv2d_kernel_layout_hwcf: bool = False
) -> None:
    """Lower TOSA's convolutions, pools, matmuls and transposes to linalg's named ops."""
    unwanted = "fhwc" if prefer_conv2d_kernel_layout_hwcf else "hwcf"
    patterns = Selection(TO_NAMED, lambda rule: not rule.name.endswith(unwanted))
    convert(function, rewriter, patterns, _TARGET, ForComputing())
