"""`--tosa-to-scf`."""

from __future__ import annotations

from ....ir.ops import Op
from ....rewrite.conversion import Target, convert, named
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..lowering import control  # noqa: F401
from ..lowering.building import TO_SCF

_TARGET = Target(named("tosa.cond_if", "tosa.scatter", "tosa.while_loop"))


@define_pass(TO_SCF.name, rules=[TO_SCF], title="TosaToSCFPass")
def to_scf(root: Op, rewriter: Rewriter) -> None:
    """Lower TOSA's branches, loops and scatters to scf."""
    convert(root, rewriter, TO_SCF, _TARGET)
