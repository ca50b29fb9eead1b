"""`--strip-debuginfo`."""

from __future__ import annotations

from ..ir.locations import NOWHERE
from ..ir.ops import Op
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter


@define_pass("strip-debuginfo", title="StripDebugInfo")
def strip_debuginfo(root: Op, rewriter: Rewriter) -> None:
    """Make every location unknown."""
    for op in root.walk():
        op.location = NOWHERE
        for argument in op.region_arguments():
            argument.location = NOWHERE
