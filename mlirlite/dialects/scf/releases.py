"""Upgrades LLVM 17's parallel loop, which has an `scf.reduce` for each result and ends with a yield."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op
from ...ir.releases import Releases
from ...rewrite.rewriter import Rewriter
from .ops.parallel import OLD_PARALLEL, PARALLEL, REDUCE, reduced, reducers


def _upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    for loop in (op for op in ops if op.definition is OLD_PARALLEL):
        parts, rewriter.root = reducers(loop), loop.body.terminator
        regions = [part.regions[0] for part in parts]
        rewriter.create(REDUCE, reduced(loop), (), regions=regions)
        for part in (*parts, rewriter.root):
            part.regions = ()
            rewriter.erase(part)
        with rewriter.modifying(loop):
            loop.definition = PARALLEL


RELEASES = Releases(upgrade=_upgrade)
