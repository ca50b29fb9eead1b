"""`--reconcile-unrealized-casts`."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op, Value
from ...rewrite.passes import define_pass
from ...rewrite.regions import erase_dead_cycles
from ...rewrite.rewriter import Rewriter
from .casts import UNREALIZED_CAST


@define_pass("reconcile-unrealized-casts")
def reconcile_unrealized_casts(root: Op, rewriter: Rewriter) -> None:
    """Erase the chains of unrealized casts that end with the types they began with, and the unused casts."""
    casts = root.walk(UNREALIZED_CAST.name)
    for cast in casts:
        for result, original in zip(cast.results, _originals(cast)):
            rewriter.replace_uses(result, original)
    erase_dead_cycles(casts, rewriter)


def _originals(cast: Op) -> Sequence[Value]:
    """The nearest values in the chain before a cast that have the types of its results."""
    link, seen = cast, {cast}
    while link.operand_types != cast.result_types:
        earlier = link.operands[0].defined_by(UNREALIZED_CAST) if link.operands else None
        if not earlier or earlier.results != link.operands or earlier in seen:
            return ()
        seen.add(link := earlier)
    return () if any(value.op is cast for value in link.operands) else link.operands
