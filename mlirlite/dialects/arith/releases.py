"""Upgrades the ops that only LLVM 17 has."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op
from ...ir.releases import Releases
from ...rewrite.rewriter import Rewriter
from .ops import MAXF, MAXIMUMF, MINF, MINIMUMF

_RENAMED = {MAXF: MAXIMUMF, MINF: MINIMUMF}


def _upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    for op in ops:
        if op.definition in _RENAMED:
            with rewriter.modifying(op):
                op.definition = _RENAMED[op.definition]


RELEASES = Releases(upgrade=_upgrade)
