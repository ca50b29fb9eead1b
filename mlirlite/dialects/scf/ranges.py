"""The ranges that the induction variables of a loop run through."""

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.attributes import DenseArrayAttr
from ...ir.interned import Attribute
from ...ir.ops import Op
from ..tensor.indices import Index, Operand, dynamic_half, join, static_half

BOUNDS = {"lower": "staticLowerBound", "upper": "staticUpperBound", "step": "staticStep"}
"""The operand groups that hold them, each with the attribute in which `scf.forall` keeps the numbers."""


class Range(NamedTuple):
    lower: Index
    upper: Index
    step: Index


def bounds_of(loop: Op) -> list[Sequence[Index]]:
    """All lower bounds, all upper bounds, and all steps."""
    groups = loop.definition.operand_groups(loop)
    if loop.name != "scf.forall":
        return [groups[name] for name in BOUNDS]
    return [join(loop.attrs.integers(static), groups[name]) for name, static in BOUNDS.items()]


def ranges_of(loop: Op) -> list[Range]:
    return list(map(Range, *bounds_of(loop)))


def split_bounds(
    bounds: Sequence[Sequence[int | Operand]],
) -> tuple[list[list[Operand]], dict[str, Attribute]]:
    """The operand groups and the attributes in which an `scf.forall` holds these."""
    numbers = (DenseArrayAttr(static_half(indices)) for indices in bounds)
    return [dynamic_half(indices) for indices in bounds], dict(zip(BOUNDS.values(), numbers))
