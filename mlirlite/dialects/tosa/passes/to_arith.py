"""`--tosa-to-arith`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.selections import Selection
from ..lowering import arithmetic  # noqa: F401
from ..lowering.building import TO_ARITH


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
