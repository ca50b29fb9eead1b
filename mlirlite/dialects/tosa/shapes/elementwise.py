"""Ops that work on each element alone."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import DYNAMIC, Shape, shape_of
from ....verify.checks import Invalid
from .common import common_rank

BLOCK = 32
"""How many elements share a scale in the block-scaled formats."""


def like_input(op: Op) -> Shape | None:
    return shape_of(op.operands[0].type)


def broadcast_shape(operands: Sequence[Value]) -> Shape | None:
    """What the ranked operands broadcast to. Their last axes line up."""
    shapes = [shape for operand in operands if (shape := shape_of(operand.type)) is not None]
    result = []
    for sizes in zip_longest(*map(reversed, shapes), fillvalue=1):
        larger = set(sizes) - {1, DYNAMIC}
        if len(larger) > 1:
            raise Invalid(f"has operands that do not broadcast: {' and '.join(map(show, shapes))}")
        result.append(larger.pop() if larger else min(sizes))
    return tuple(reversed(result)) if shapes else None


def broadcast(op: Op) -> Shape | None:
    operands = [value for name, value in zip(op.definition.operands, op.operands) if name != "shift"]
    common_rank(*operands)
    return None if any(shape_of(value.type) is None for value in operands) else broadcast_shape(operands)


def blocks_in(size: int) -> int:
    if size == DYNAMIC:
        return DYNAMIC
    if size % BLOCK:
        raise Invalid(
            f"requires a last dimension that is a multiple of the block size, {BLOCK}, found {size}"
        )
    return size // BLOCK


def scales_for(data: Shape | None) -> Shape | None:
    return data and (*data[:-1], DYNAMIC if data[-1] == DYNAMIC else data[-1] // BLOCK)


def scales(op: Op) -> Shape | None:
    return scales_for(like_input(op))
