"""Slices, pads, concatenations and reversals that do nothing, cancel or merge."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate

from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.shapes import permuted
from ....ir.types import Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Folded, Rewritten, Update
from ....simplifier.interfaces import ALGEBRA
from .. import DIALECT
from ..attributes import GatherDimensions
from ..building import Padding, create_broadcast, create_reshape, create_slice, is_static, ranges_of, splat_of
from ..checks import known_integers
from ..ops.indexing import GATHER
from ..ops.layout import BROADCAST_IN_DIM, CONCATENATE, REVERSE
from ..ops.slicing import DYNAMIC_SLICE, PAD, SLICE

rules = ALGEBRA.of(DIALECT)


@rules.fold(SLICE)
def whole_slice(op: Op) -> Folded:
    """slice(x) -> x, if it takes all of x"""
    return op.operands[0] if is_static(op.result) else None


@rules.fold(PAD)
def empty_pad(op: Op) -> Folded:
    """pad(x) -> x, if it adds and cuts nothing"""
    return None if any(map(any, Padding.of(op))) else op.operands[0]


@rules.fold(REVERSE)
def merge_reversals(op: Op) -> Folded:
    """reverse(reverse(x)) -> reverse(x) along the axes that only one has, or x if those have size 1"""
    x, axes = op.operands[0], set(op.attrs.integers("dimensions"))
    if inner := x.defined_by(REVERSE):
        x, axes = inner.operands[0], axes ^ set(inner.attrs.integers("dimensions"))
    if all(x.shape[axis] == 1 for axis in axes):
        return x
    return Update([x], {"dimensions": DenseArrayAttr(sorted(axes))}) if inner else None


@rules.fold(CONCATENATE)
def drop_empty_parts(op: Op) -> Folded:
    """concatenate(x) -> x, and a part with no elements goes"""
    axis = op.attrs.integer("dimension")
    parts = [part for part in op.operands if part.shape[axis]]
    return parts[0] if len(parts) == 1 else Update(parts) if 0 < len(parts) < len(op.operands) else None


@rules.pattern(CONCATENATE, after=SLICE)
def join_slices(op: Op, rewriter: Rewriter) -> Rewritten:
    """concatenate(slice(x), slice(x), ...) -> slice(x), if each starts where the last one ends"""
    slices, axis = [part.op for part in op.operands if part.op], op.attrs.integer("dimension")
    if not all(part.defined_by(SLICE) for part in op.operands):
        return None
    x, ranges = slices[0].operands[0], ranges_of(slices[0])
    start = end = ranges[axis].start
    for slice in slices:
        ranges[axis] = range(end, end := end + slice.result.shape[axis])
        if slice.operands[0] is not x or ranges_of(slice) != ranges:
            return None
    ranges[axis] = range(start, end)
    return create_slice(rewriter, x, ranges) if is_static(x, op.result) else None


def _sliced(op: Op) -> Op | None:
    """The op of a slice's operand, if all is static and something is taken."""
    source = op.operands[0].op
    is_suited = source and is_static(op.result, op.operands[0], *source.operands) and op.result.shaped.size
    return source if is_suited else None


@rules.pattern(SLICE, after=SLICE)
def merge_slices(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(slice(x)) -> slice(x)"""
    if not (inner := _sliced(op)):
        return None
    ranges = [
        first[then.start : then.stop : then.step] for first, then in zip(ranges_of(inner), ranges_of(op))
    ]
    return create_slice(rewriter, inner.operands[0], ranges)


@rules.pattern(SLICE, after=CONCATENATE)
def slice_of_part(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(concatenate(a, b)) -> slice(a), if it lies within that part"""
    if not (whole := _sliced(op)):
        return None
    axis, ranges = whole.attrs.integer("dimension"), ranges_of(op)
    starts = accumulate((part.shape[axis] for part in whole.operands), initial=0)
    for part, start in zip(whole.operands, starts):
        if found := _slice_within(rewriter, part, ranges, {axis: start}):
            return found
    return None


@rules.pattern(SLICE, after=PAD)
def slice_inside_padding(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(pad(x)) -> slice(x), if it takes none of the padding"""
    if not (pad := _sliced(op)) or any((padding := Padding.of(pad)).interior):
        return None
    return _slice_within(rewriter, pad.operands[0], ranges_of(op), dict(enumerate(padding.low)))


def _slice_within(
    rewriter: Rewriter, x: Value, ranges: Sequence[range], at: Mapping[int, int]
) -> Value | None:
    """The ranges are those of a tensor in which `x` starts at these places."""
    own = [
        range(r.start - at.get(axis, 0), r.stop - at.get(axis, 0), r.step) for axis, r in enumerate(ranges)
    ]
    is_within = all(0 <= taken[0] <= taken[-1] < size for taken, size in zip(own, x.shape))
    return create_slice(rewriter, x, own) if is_within else None


@rules.pattern(SLICE, after=BROADCAST_IN_DIM)
def slice_of_repeats(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(broadcast(x)) -> broadcast(x), if it cuts only repeats"""
    if not (broadcast := _sliced(op)):
        return None
    x, axes = broadcast.operands[0], broadcast.attrs.integers("broadcast_dimensions")
    keeps_all = all(size in (1, left) for size, left in zip(x.shape, permuted(op.result.shape, axes)))
    return create_broadcast(rewriter, x, axes, op.result.shape) if keeps_all else None


def _box(rewriter: Rewriter, x: Value, starts: Sequence[int], sizes: Shape) -> Value:
    """The starts are clamped, so that it lies within `x`."""
    clamped = [max(0, min(start, whole - size)) for start, size, whole in zip(starts, sizes, x.shape)]
    return create_slice(rewriter, x, [range(start, start + size) for start, size in zip(clamped, sizes)])


@rules.pattern(DYNAMIC_SLICE)
def slice_at_known_place(op: Op, rewriter: Rewriter) -> Rewritten:
    """dynamic_slice(x, starts) -> slice(x), if each start is known or its axis is taken whole"""
    (x, *operands), sizes = op.operands, op.attrs.integers("slice_sizes")
    starts = [0 if size == whole else splat_of(start) for start, size, whole in zip(operands, sizes, x.shape)]
    return _box(rewriter, x, starts, sizes) if None not in starts and is_static(x, op.result) else None


@rules.pattern(GATHER)
def gather_of_one_slice(op: Op, rewriter: Rewriter) -> Rewritten:
    """gather(x, one known index) -> reshape(slice(x))"""
    (x, indices), numbers = op.operands, op.attrs.of("dimension_numbers", GatherDimensions)
    if not is_static(x, indices, op.result) or indices.shaped.size != len(numbers.start_index_map):
        return None
    if not (index := known_integers(indices)) or not op.result.shaped.size:
        return None
    if 0 in (sizes := op.attrs.integers("slice_sizes")):
        return None
    starts = dict(zip(numbers.start_index_map, index))
    box = _box(rewriter, x, [starts.get(axis, 0) for axis in range(len(sizes))], sizes)
    return create_reshape(rewriter, box, op.result.shape)
