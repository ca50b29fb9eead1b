"""The bodies of `tensor.pad` and `tensor.generate`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op, Region, Value


def taken_regions(op: Op) -> Sequence[Region]:
    """The regions of an op, for the one that is about to replace it."""
    regions, op.regions = op.regions, ()
    return regions


def uniform_value(op: Op) -> Value | None:
    """What the body yields, if that is the same at all indices."""
    value = op.body.terminator.operands[0]
    return value if value.constant is not None or value.block is not op.body else None
