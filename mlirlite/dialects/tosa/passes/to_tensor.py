"""`--tosa-to-tensor`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..lowering import tensors  # noqa: F401
from ..lowering.building import TO_TENSOR, ForMoving

_TARGET = Target(
    named("tosa.concat", "tosa.pad", "tosa.reshape", "tosa.slice"), legal=named("arith", "tensor")
)


@define_pass(TO_TENSOR.name, rules=[TO_TENSOR])
def to_tensor(root: Op, rewriter: Rewriter) -> None:
    """Lower TOSA's reshapes, slices, pads and concats to the tensor dialect."""
    convert(root, rewriter, TO_TENSOR, _TARGET, ForMoving())
