"""Upgrades the Winograd transforms of LLVM 19 and 20, which have two sizes in place of a word for both."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import IntegerAttr
from ...ir.ops import Op
from ...ir.releases import Releases
from ...ir.types import I32
from ...rewrite.rewriter import Rewriter
from .attributes import WINOGRAD_SIZES


def _upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    known = list(WINOGRAD_SIZES.values())
    for op in ops:
        if (
            "m" in op.definition.attributes
            and (sizes := (op.attrs.integer("m"), op.attrs.integer("r"))) in known
        ):
            with rewriter.modifying(op):
                op.definition = rewriter.define(op.name)
                op.attrs |= {"fmr": IntegerAttr(known.index(sizes), I32), "m": None, "r": None}


RELEASES = Releases(upgrade=_upgrade)
