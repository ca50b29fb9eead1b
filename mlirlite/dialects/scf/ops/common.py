"""`scf.yield`, and what the families of scf ops share."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Block, Op, Region, Value
from ....ir.types import INDEX, IntegralType
from ....verify.checks import Invalid, has_parent, require_types
from ....verify.constraints import ANY
from ...func.syntax import return_syntax
from ...tensor.indices import known
from .. import DIALECT
from ..ranges import Range, ranges_of

RESULTS = {"results*": ANY}

Targets = list[Region | None]
"""Where control may go among an op's regions. None stands for what follows the op."""

_YIELD_PARENTS = has_parent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while")


def require_ending(block: Block, name: str) -> Op:
    if not block.last or block.last.name != name:
        note = (block.last, "it ends here") if block.last else None
        raise Invalid(f"expects a region that ends with '{name}'", note=note)
    return block.last


def require_yields(block: Block, wanted: Sequence[Value], taker: str = "its results are") -> None:
    require_types(require_ending(block, "scf.yield").operands, wanted, "yields", taker)


def surely_runs(loop: Op) -> bool:
    """Whether a loop over ranges has an iteration."""
    ranges = [Range(*loop.operands[:3])] if loop.name == "scf.for" else ranges_of(loop)
    type = loop.operands[0].type if loop.name == "scf.for" else INDEX
    assert isinstance(type, IntegralType)
    read = type.unsigned if "unsignedCmp" in loop.attrs else type.signed
    ends = [(known(bounds.lower), known(bounds.upper)) for bounds in ranges]
    return all(
        isinstance(low, int) and isinstance(high, int) and read(low) < read(high) for low, high in ends
    )


def _verify_yield(op: Op) -> None:
    """Later releases, and other projects, let it end the regions of ops that are not registered."""
    if not op.parent or (op.parent.definition.dialect and not op.parent.definition.until):
        _YIELD_PARENTS(op)


YIELD = DIALECT.op(
    "scf.yield", return_syntax, {"values*": ANY}, verify=[_verify_yield], pure=True, terminator=True
)
