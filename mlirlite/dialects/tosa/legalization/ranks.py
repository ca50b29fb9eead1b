"""Ops on more axes than the target's level allows, and matmuls of other ranks than 3.

Neighbouring axes that an op treats alike are merged by reshapes around it, and the reshapes then cancel.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import prod

from ....ir.attributes import IntegerAttr
from ....ir.definitions import RELEASE
from ....ir.ops import Op, Value
from ....ir.types import I32, Shape, ShapedType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import AnyOp, Rewritten
from .. import DIALECT
from ..building import create_reshape, create_shape, create_slice, create_transpose
from ..ops.common import numbers_in
from ..ops.layout import PAD, SLICE, TILE, TRANSPOSE
from ..ops.matrices import BROADCASTING_MATMUL, MATMUL
from ..validation.levels import MAX_RANK
from ..validation.target import DRAFT, TargetEnv
from . import LEGALIZE

Reassociation = list[list[int]]
"""The axes that make up each merged one."""


def _is_static(op: Op) -> bool:
    return all(
        type.is_static for type in (*op.operand_types, *op.result_types) if isinstance(type, ShapedType)
    )


def _has_too_many_axes(op: Op, most: int = MAX_RANK) -> bool:
    return _is_static(op) and len(op.operands[0].shape) > most and TargetEnv.of(op).level != "none"


def _runs(keys: dict[int, object]) -> Reassociation:
    """Of the axes that are neighbours among these, and have equal keys."""
    return [list(run) for _, run in groupby(keys, keys.__getitem__)]


def _merged(shape: Sequence[int], runs: Reassociation) -> Shape:
    return tuple(prod(shape[axis] for axis in run) for run in runs)


def _merge(rewriter: Rewriter, x: Value, runs: Reassociation) -> Value:
    return create_reshape(rewriter, x, _merged(x.shape, runs))


@LEGALIZE.pattern(AnyOp(lambda op: op.dialect is DIALECT and op.broadcasts == "sizes"))
def merge_broadcast_axes(op: Op, rewriter: Rewriter) -> Rewritten:
    """an elementwise op of too high a rank -> the same, with the axes merged that broadcast alike"""
    if not _has_too_many_axes(op):
        return None
    shape, data = op.result.shape, [x for x in op.operands if op.definition.is_data(op, x)]
    runs = _runs({axis: [x.shape[axis] == 1 for x in data] for axis, size in enumerate(shape) if size > 1})
    if len(runs) > MAX_RANK:
        return None
    operands = [_merge(rewriter, x, runs) if x in data else x for x in op.operands]
    type = op.result.shaped.with_shape(_merged(shape, runs))
    return create_reshape(rewriter, rewriter.create(op.definition, operands, type, op.attrs).result, shape)


@LEGALIZE.pattern(AnyOp(lambda op: op.dialect is DIALECT and op.axis))
def merge_other_axes(op: Op, rewriter: Rewriter) -> Rewritten:
    """an op along one axis of too many -> the same, with the axes before it merged, and those after"""
    if not _has_too_many_axes(op):
        return None
    axis, rank = op.attrs.integer("axis"), len(op.operands[0].shape)
    runs = [list(range(axis)), [axis], list(range(axis + 1, rank))]
    operands = [_merge(rewriter, x, runs) for x in op.operands]
    attrs = op.attrs | {"axis": IntegerAttr(1, I32)}
    merged = rewriter.create(op.definition, operands, None, attrs, element=op.result.element)
    return create_reshape(rewriter, merged.result, op.result.shape)


@LEGALIZE.pattern(SLICE)
def slice_axis_by_axis(op: Op, rewriter: Rewriter) -> Rewritten:
    """a slice of too high a rank -> a slice of rank 3 for each axis that it cuts"""
    x, starts = op.operands[0], numbers_in(op.operands[1])
    if not (starts and _has_too_many_axes(op)):
        return None
    old, new = x.shape, op.result.shape
    for axis in (axis for axis, size in enumerate(new) if size != old[axis]):
        before, after = prod(new[:axis]), prod(old[axis + 1 :])
        x = create_reshape(rewriter, x, [before, old[axis], after])
        x = create_slice(rewriter, x, [0, starts[axis], 0], [before, new[axis], after])
    return create_reshape(rewriter, x, new)


@LEGALIZE.pattern(PAD)
def pad_two_axes_at_once(op: Op, rewriter: Rewriter) -> Rewritten:
    """a pad of too high a rank -> pads of rank 3, in which a padded axis takes in those after it"""
    x, amounts, filler = op.operands[0], numbers_in(op.operands[1]), op.operands[2]
    # LLVM 22 holds the number of amounts, two for each axis, to the limit on rank.
    if not (amounts and _has_too_many_axes(op, MAX_RANK if rewriter.release > RELEASE else MAX_RANK // 2)):
        return None
    shape, new = list(x.shape), op.result.shape
    axes = [axis for axis, size in enumerate(shape) if size != new[axis]]
    for pair in (axes[at : at + 2] for at in range(0, len(axes), 2)):
        runs = [list(range(*ends)) for ends in pairwise([0, *pair, len(shape)])]
        sides = [
            side * prod(shape[axis] for axis in run[1:])
            for run in runs[1:]
            for side in amounts[2 * run[0] :][:2]
        ]
        x = create_reshape(rewriter, x, _merged(shape, runs))
        x = rewriter.create(PAD, [x, create_shape(rewriter, [0, 0, *sides]), filler]).result
        shape = [*new[: pair[-1] + 1], *shape[pair[-1] + 1 :]]
    return create_reshape(rewriter, x, new)


@LEGALIZE.pattern(TRANSPOSE)
def transpose_in_steps(op: Op, rewriter: Rewriter) -> Rewritten:
    """a transpose of too high a rank -> transposes that each bring as many axes into place as they may"""
    if not _has_too_many_axes(op):
        return None
    x, shape = op.operands[0], op.operands[0].shape
    wanted = [axis for axis in op.attrs.integers("perms") if shape[axis] > 1]
    order = sorted(wanted)
    while order != wanted:
        steps = (
            wanted[:count] + [axis for axis in order if axis not in wanted[:count]]
            for count in range(len(wanted), 0, -1)
        )
        runs = next(runs for step in steps if len(runs := _kept_together(order, step)) <= MAX_RANK)
        sources = sorted(runs, key=lambda run: order.index(run[0]))
        x = create_reshape(rewriter, x, _merged(shape, sources))
        x = create_transpose(rewriter, x, [sources.index(run) for run in runs])
        order = [axis for run in runs for axis in run]
    return create_reshape(rewriter, x, op.result.shape)


def _kept_together(old: Sequence[int], new: Sequence[int]) -> Reassociation:
    """The axes in their new order, in the runs that they had in the old one too."""
    return _runs({axis: old.index(axis) - place for place, axis in enumerate(new)})


@LEGALIZE.pattern(BROADCASTING_MATMUL)
def merge_batches(op: Op, rewriter: Rewriter) -> Rewritten:
    """a matmul of LLVM 24 -> one of rank 3, on operands that are tiled to the same batch"""
    if TargetEnv.of(op).has(DRAFT) or not _is_static(op):
        return None
    a, b, *zero_points = op.operands
    *batch, height, width = op.result.shape
    if prod(b.shape[:-2]) == 1:  # Weights that all the rows share are not copied.
        batch, height = [], prod(batch) * height
        a, b = create_reshape(rewriter, a, [height, a.shape[-1]]), create_reshape(rewriter, b, b.shape[-2:])
    operands = [*(_in_one_batch(rewriter, x, batch) for x in (a, b)), *zero_points]
    product = rewriter.create(MATMUL, operands, op.result.shaped.with_shape([prod(batch), height, width]))
    return create_reshape(rewriter, product.result, op.result.shape)


def _in_one_batch(rewriter: Rewriter, x: Value, batch: Sequence[int]) -> Value:
    own, matrix = [1] * (len(batch) + 2 - len(x.shape)) + [*x.shape[:-2]], x.shape[-2:]
    multiples = create_shape(rewriter, [*(size // part for size, part in zip(batch, own)), 1, 1])
    tiled = rewriter.create(TILE, [create_reshape(rewriter, x, [*own, *matrix]), multiples]).result
    return create_reshape(rewriter, tiled, [prod(batch), *matrix])
