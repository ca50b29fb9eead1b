"""The lowerings of what linalg has no op for: `--tosa-to-arith`, `--tosa-to-scf` and `--tosa-to-tensor`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import Selection
from ..lowering import arithmetic, control, tensors  # noqa: F401
from ..lowering.building import TO_ARITH, TO_SCF, TO_TENSOR, ForMoving


@define_pass(TO_ARITH.name, rules=[TO_ARITH])
def to_arith(
    root: Op, rewriter: Rewriter, *, include_apply_rescale: bool = False, use_32_bit: bool = False
) -> None:
    """Lower TOSA's constants to arith, and with include-apply-rescale also tosa.apply_scale."""
    illegal, wanted = ["tosa.const"], ["tosa-const-to-constant"]
    if include_apply_rescale:
        illegal.append("tosa.apply_scale")
        wanted.append(f"tosa-apply-scale-in-{32 if use_32_bit else 64}-bits")
    patterns = Selection(TO_ARITH, lambda rule: rule.name in wanted)
    convert(root, rewriter, patterns, Target(named(*illegal), legal=named("arith")))


@define_pass(TO_SCF.name, rules=[TO_SCF], title="TosaToSCFPass")
def to_scf(root: Op, rewriter: Rewriter) -> None:
    """Lower TOSA's branches, loops and scatters to scf."""
    convert(root, rewriter, TO_SCF, Target(named("tosa.cond_if", "tosa.scatter", "tosa.while_loop")))


@define_pass(TO_TENSOR.name, rules=[TO_TENSOR])
def to_tensor(root: Op, rewriter: Rewriter) -> None:
    """Lower TOSA's reshapes, slices, pads and concats to the tensor dialect."""
    illegal = named("tosa.concat", "tosa.pad", "tosa.reshape", "tosa.slice")
    convert(root, rewriter, TO_TENSOR, Target(illegal, legal=named("arith", "tensor")), ForMoving())
