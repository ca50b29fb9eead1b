"""Exporters write upsampling, reflection padding and strided slices as a gather from the flattened tensor.

That takes an index for each element, and fixes the layout. This finds what it does along each axis.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import numpy as np

from ....evaluate.tensors import Array
from ....ir.attributes import IntegerAttr
from ....ir.ops import Op, Value
from ....ir.types import I32, Shape
from ....rewrite.rewriter import Rewriter
from ....simplifier.constants.arrays import evaluate
from ..building import create_reshape, create_shape
from ..ops.layout import CONCAT, RESHAPE, REVERSE, SLICE, TILE

_MAX_RANK = 6


def replace_gather(op: Op, index_ops: Sequence[Op], rewriter: Rewriter) -> Value | None:
    values, arrays = op.operands[0], evaluate(index_ops, rewriter.program)
    batch, rows, columns = values.shape
    if not arrays or arrays[0].min() < 0 or arrays[0].max() >= rows:
        return None
    x = reshape.operands[0] if (reshape := values.defined_by(RESHAPE)) else values
    indices = np.broadcast_to(arrays[0], op.operands[1].shape)
    places = (np.arange(batch)[:, None] * rows + indices)[..., None] * columns + np.arange(columns)
    picks = _by_axis(places.ravel(), x.shape) if x.shaped.is_static else None
    if picks is None:
        return None
    made = _repeated(x, picks, rewriter) or _strided(x, picks, rewriter) or _mirrored(x, picks, rewriter)
    return made and create_reshape(rewriter, made, op.result.shape)


def _by_axis(places: Array, shape: Shape) -> list[list[int]] | None:
    """The indices along each axis that pick these elements together, if there are such."""
    picks = []
    for size in reversed(shape):
        places, own = np.divmod(places, size)
        periods = (n for n in map(int, np.flatnonzero(own[1 : 16 * size] == own[0]) + 1) if len(own) % n == 0)
        period = next((n for n in periods if (own.reshape(-1, n) == own[:n]).all()), len(own))
        if (places.reshape(-1, period) != places[::period, None]).any():
            return None
        picks.append(own[:period].tolist())
        places = places[::period]
    return picks[::-1] if len(places) == 1 else None


def _repeated(x: Value, picks: list[list[int]], rewriter: Rewriter) -> Value | None:
    """Each element so many times in a row, which may be once."""
    axes = []
    for size, pick in zip(x.shape, picks):
        times = len(pick) // size
        if pick != [index for index in range(size) for _ in range(times)]:
            return None
        axes += [(size, 1), (1, times)] if times > 1 else [(size, 1)]
    if len(axes) == len(picks) or len(axes) > _MAX_RANK:
        return x if len(axes) == len(picks) else None
    sizes, multiples = zip(*axes)
    operands = [create_reshape(rewriter, x, sizes), create_shape(rewriter, multiples)]
    return rewriter.create(TILE, operands, x.shaped.with_shape([a * b for a, b in axes])).result


def _strided(x: Value, picks: list[list[int]], rewriter: Rewriter) -> Value | None:
    axes = []
    for size, pick in zip(x.shape, picks):
        step, start = size // len(pick), pick[0]
        if pick == list(range(start, start + len(pick))):
            axes.append((size, start, len(pick)))
        elif step * len(pick) == size and pick == list(range(start, size, step)):
            axes += [(len(pick), 0, len(pick)), (step, start, 1)]
        else:
            return None
    sizes, starts, counts = zip(*axes)
    return (
        _slice(create_reshape(rewriter, x, sizes), starts, counts, rewriter)
        if len(axes) <= _MAX_RANK
        else None
    )


def _mirrored(x: Value, picks: list[list[int]], rewriter: Rewriter) -> Value | None:
    """Each axis whole, with a part of it reversed before and after."""
    borders = []
    for size, pick in zip(x.shape, picks):
        whole = list(range(size))
        at = next((at for at, index in enumerate(pick) if not index and pick[at : at + size] == whole), None)
        if at is None:
            return None
        borders.append((pick[:at], pick[at + size :]))
    if any(side != list(range(side[0], side[0] - len(side), -1)) for side in chain(*borders) if side):
        return None
    for axis, (before, after) in enumerate(borders):
        attrs = {"axis": IntegerAttr(axis, I32)}
        if before or after:
            parts = [_reversed_part(x, axis, side, rewriter) if side else None for side in (before, after)]
            x = rewriter.create(CONCAT, [list(filter(None, (parts[0], x, parts[1])))], attrs=attrs).result
    return x


def _reversed_part(x: Value, axis: int, pick: list[int], rewriter: Rewriter) -> Value:
    starts, sizes = [0] * len(x.shape), list(x.shape)
    starts[axis], sizes[axis] = pick[-1], len(pick)
    part = _slice(x, starts, sizes, rewriter)
    return rewriter.create(REVERSE, [part], part.type, {"axis": IntegerAttr(axis, I32)}).result


def _slice(x: Value, starts: Sequence[int], sizes: Sequence[int], rewriter: Rewriter) -> Value:
    operands = [x, create_shape(rewriter, starts), create_shape(rewriter, sizes)]
    return rewriter.create(SLICE, operands, x.shaped.with_shape(sizes)).result
