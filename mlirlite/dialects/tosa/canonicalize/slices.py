"""`tosa.slice`. A size of -1 is left open: it is the result's size if that is static, else "to the end"."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ....ir.dense import DenseAttr
from ....ir.ops import Op
from ....ir.types import DYNAMIC, flat_position
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Folded, Rewritten
from .. import DIALECT
from ..building import create_shape
from ..ops.layout import CONCAT, PAD, SLICE
from .constants import filled_with, sizes_of, splat_of

rules = CANONICALIZE.of(DIALECT, "slices")

_OPEN = -1
_BOUNDS: WeakKeyDictionary[Rewriter, dict[object, tuple[object, list[int]]]] = WeakKeyDictionary()


def _known_sizes(slice: Op, sizes: Sequence[int]) -> list[int]:
    """`sizes`, with the open ones that the result's type gives filled in."""
    shape = slice.result.shaped.shape or [DYNAMIC] * len(sizes)
    return [known if size == _OPEN and known != DYNAMIC else size for size, known in zip(sizes, shape)]


def _end(start: int, size: int, length: int) -> int:
    return length if size == _OPEN else start + size


@rules.fold(SLICE)
def slice_whole(op: Op) -> Folded:
    """slice(x) -> x, if the type stays and is static"""
    x = op.operands[0]
    return x if x.type is op.result.type and x.shaped.is_static else None


@rules.fold(SLICE)
def slice_splat(op: Op) -> Folded:
    """slice(splat a) -> splat a"""
    return filled_with(op, splat_of(op.operands[0]))


@rules.fold(SLICE)
def slice_one_element(op: Op) -> Folded:
    """slice(constant, start, [1, 1, ...]) -> constant[start]"""
    x, result = op.operands[0], op.result.shaped
    if not isinstance(x.constant, DenseAttr) or not result.is_static or result.size != 1:
        return None
    starts = sizes_of(op.operands[1])
    if starts is None or (position := flat_position(starts, x.shape)) is None:
        return None
    return filled_with(op, x.constant.element_at(position))


@rules.pattern(SLICE)
def slice_of_concat(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(concat(a, b, ...)) -> slice(b), if it lies within that one input"""
    concat = op.operands[0].defined_by(CONCAT)
    if not concat or not concat.result.shaped.is_static or not concat.operands[0].shaped.is_static:
        return None
    starts, sizes = map(sizes_of, op.operands[1:])
    if starts is None or sizes is None:
        return None
    axis = concat.attrs.integer("axis")
    start = starts[axis]
    end = _end(start, _known_sizes(op, sizes)[axis], concat.result.shape[axis])
    bounds = _static_bounds(concat, axis, rewriter)
    at = bisect_left(bounds, end, 1) - 1
    if at == len(bounds) - 1 or start < bounds[at]:
        return None
    new_starts = create_shape(rewriter, [*starts[:axis], start - bounds[at], *starts[axis + 1 :]])
    operands = [concat.operands[at], new_starts, create_shape(rewriter, sizes)]
    return rewriter.create(SLICE, operands, op.result.type)


def _static_bounds(concat: Op, axis: int, rewriter: Rewriter) -> list[int]:
    """Where its inputs start and end, as far as they are static. Each of its slices asks, so it is kept."""
    known, key = _BOUNDS.setdefault(rewriter, {}), (concat, axis, concat.result.type)
    operands, bounds = known.get(key, (None, [0]))
    if operands is not concat.operands:
        bounds = [0]
        known[key] = concat.operands, bounds
    while len(bounds) <= len(concat.operands) and (part := concat.operands[len(bounds) - 1]).shaped.is_static:
        bounds.append(bounds[-1] + part.shape[axis])
    return bounds


@rules.pattern(SLICE)
def slice_of_pad(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(pad(x)) -> slice(pad(x)), without the padding that the slice cuts off"""
    padded, start_operand, size_operand = op.operands
    pad = padded.defined_by(PAD)
    if not pad or not padded.has_one_use or padded.shaped.shape is None:
        return None
    x, padding_operand, filler = pad.operands
    padding, starts, sizes = map(sizes_of, (padding_operand, start_operand, size_operand))
    if padding is None or starts is None or sizes is None or x.shaped.shape is None:
        return None

    new_padding, new_starts = list(padding), list(starts)
    for axis, (length, start, size) in enumerate(zip(x.shape, starts, _known_sizes(op, sizes))):
        if length == DYNAMIC:
            if start != 0 or sizes[axis] != _OPEN:
                return None
            continue
        low, high = padding[2 * axis : 2 * axis + 2]
        end = _end(start, size, low + length + high)
        if min(low, high, start) < 0 or end > low + length + high:
            return None
        new_low, new_high = max(low - start, 0), max(end - low - length, 0)
        new_padding[2 * axis : 2 * axis + 2] = new_low, new_high
        new_starts[axis] = max(start - low, 0)
    if new_padding == list(padding):
        return None

    operands = [x, create_shape(rewriter, new_padding), filler]
    new_pad = rewriter.create(PAD, operands)
    rewriter.set_type(new_pad.result, padded.shaped.with_shape(new_pad.result.shape))
    new_pad.offset, new_pad.span, new_pad.location = pad.offset, pad.span, pad.location
    operands = [new_pad.result, create_shape(rewriter, new_starts), size_operand]
    return rewriter.create(SLICE, operands, op.result.type)


@rules.pattern(SLICE)
def slice_known_size(op: Op, rewriter: Rewriter) -> Rewritten:
    """slice(x, start, size -1) -> slice(x, start, size n), if the result has the static size n"""
    x, start, size = op.operands
    sizes = sizes_of(size)
    if sizes is None or _OPEN not in sizes or (known := _known_sizes(op, sizes)) == list(sizes):
        return None
    return rewriter.create(SLICE, [x, start, create_shape(rewriter, known)], op.result.type)
