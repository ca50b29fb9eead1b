"""Where control goes among the regions of the scf ops. None stands for what follows the op."""

from __future__ import annotations

from ...ir.definitions import Speculation
from ...ir.ops import Op, Region
from ...ir.types import INDEX, IntegralType
from ..tensor.indices import known
from .ranges import Range, ranges_of

Targets = list[Region | None]


def of_if(op: Op, source: Op, condition: int | None) -> Targets:
    if source is not op:
        return [None]
    arms = [region if region.blocks else None for region in op.regions]
    return arms if condition is None else [arms[not condition]]


def of_index_switch(op: Op, source: Op, index: int | None) -> Targets:
    if source is not op:
        return [None]
    default, *cases = op.regions
    return (
        [*op.regions] if index is None else [dict(zip(op.attrs.integers("cases"), cases)).get(index, default)]
    )


def of_execute_region(op: Op, source: Op, first: int | None) -> Targets:
    return [op.regions[0] if source is op else None]


def of_for(op: Op, source: Op, first: int | None) -> Targets:
    return [op.regions[0], None]


def of_while(op: Op, source: Op, condition: int | None) -> Targets:
    before, after = op.regions
    if source is not before.blocks[0].last:
        return [before]
    return [after, None] if condition is None else [after if condition else None]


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


def speculation_of_for(loop: Op) -> Speculation:
    """With any other step, it may not end."""
    return "safe" if known(loop.operands[2]) == 1 else "never"
