"""`--tosa-experimental-input-shape`, which LLVM added after 22."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ...func.shapes import narrow_inputs, returns_of
from .infer_shapes import takes_any_sizes


@define_pass("tosa-experimental-input-shape", on="func.func", title="TosaInputShape")
def input_shape(function: Op, rewriter: Rewriter, *, args: Sequence[str] = ()) -> None:
    """Give each function's arguments the shapes in args=arg0:2x16,arg1:8, and infer nothing."""
    if not function.regions[0].blocks:
        return
    returns = returns_of(function)
    sole = returns[0] if len(returns) == 1 else None
    narrow_inputs(function, rewriter, args, lambda user: user is sole or takes_any_sizes(user))
    if sole:
        rewriter.set_signature(function, results=sole.operand_types)
