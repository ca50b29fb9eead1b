"""Reshapes, slices, pads and concats, in the tensor dialect."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from operator import mul

from ....ir.interned import Attribute
from ....ir.ops import Value
from ....ir.types import DYNAMIC, Shape
from ...tensor.casts import cast_to
from ...tensor.indices import Index, known, split
from ...tensor.ops.indexing import EXTRACT_SLICE, INSERT_SLICE
from ...tensor.reassociation import Reassociation
from ..ops.common import OPEN
from ..ops.layout import CONCAT, PAD, RESHAPE, SLICE
from .building import TO_TENSOR, Builder, is_unranked, lowers


@lowers(TO_TENSOR, RESHAPE, any_rank=True)
def reshape_to_tensor(b: Builder, x: Value, _: Value) -> Value:
    """reshape(x) -> tensor.expand_shape(tensor.collapse_shape(x))"""
    b.require(not is_unranked(x), "its input is unranked; --tosa-infer-shapes may find the rank")
    x, sizes = b.converted(x), b.numbers("shape")[: getattr(b.op.operands[1].type, "rank", 0)]
    if not sizes:
        x = cast_to(b.rewriter, x, x.shaped.with_shape([1] * len(x.shape)))
    if x.shaped.is_static:
        shape = tuple(x.shaped.size // -prod(sizes) if size == OPEN else size for size in sizes)
        middle = _common_factors(x.shape, shape)
        collapsing, expanding = _groups(x.shape, middle), _groups(shape, middle)
    else:  # Only a dynamic size can be expanded from a dynamic one.
        open_axis = sizes.index(OPEN) if OPEN in sizes else 0
        shape = (*sizes[:open_axis], DYNAMIC, *sizes[open_axis + 1 :])
        collapsing, expanding = [[*range(len(x.shape))]], [[*range(len(shape))]]
    return b.folded(b.expand(b.folded(b.collapse(x, collapsing)), expanding, shape))


def _common_factors(first: Shape, second: Shape) -> Shape:
    """The longest shape that both collapse to."""
    ends: list[int] = []
    others = [*accumulate(second, mul)]
    for size in accumulate(first, mul):
        if size in others:
            others.remove(size)
            ends.append(size)
    return tuple(end // start for start, end in zip([1, *ends], ends))


def _groups(shape: Shape, collapsed: Shape) -> Reassociation:
    """A size of 1 joins the group before it, unless the next group is for a 1."""
    groups, start = [], 0
    for at, size in enumerate(collapsed):
        stops = [stop for stop in range(start + 1, len(shape) + 1) if prod(shape[start:stop]) == size]
        stop = stops[0] if collapsed[at + 1 : at + 2] == (1,) else stops[-1]
        groups.append([*range(start, stop)])
        start = stop
    return groups


@lowers(TO_TENSOR, SLICE)
def slice_to_tensor(b: Builder, x: Value, *shapes: Value) -> Value:
    """slice(x, start, size) -> tensor.extract_slice(x)"""
    x, starts = b.converted(x), b.numbers("start")
    sizes = [
        b.subi(b.dim(x, axis), starts[axis]) if size == OPEN else size
        for axis, size in enumerate(b.numbers("size"))
    ]
    window, attrs = _window(starts, sizes)
    b.rewriter.erase_after(shapes)
    return b.rewriter.create(EXTRACT_SLICE, [x, *window], None, attrs).result


@lowers(TO_TENSOR, PAD)
def pad_to_tensor(b: Builder, x: Value, _: Value, filler: Value) -> Value:
    """pad(x, amounts, filler) -> tensor.pad(x)"""
    numbers = b.numbers("padding")
    b.require(filler.element is x.element, f"it pads {x.element} with {filler.element}")
    filler = b.folded(b.extract(filler, b.index(0)))
    amounts = [*map(b.index, numbers)]
    return b.pad(x, amounts[::2], amounts[1::2], filler, b.op.result.shape)


@lowers(TO_TENSOR, CONCAT)
def concat_to_tensor(b: Builder, *inputs: Value) -> Value:
    """concat(inputs) -> a tensor.insert_slice of each into a tensor.empty"""
    inputs, axis = tuple(map(b.converted, inputs)), b.attrs.integer("axis")
    axis_index, sizes = b.index(axis), b.sizes(inputs[0])
    starts = [0, sizes[axis]]
    for x in inputs[1:]:
        size = b.folded(b.dim(x, axis_index)) if x.shape[axis] == DYNAMIC else b.index(x.shape[axis])
        starts.append(known(_sum(b, b.index(starts[-1]), size)))
    sizes[axis] = starts[-1]
    result = b.empty(b.sizes_for(b.op.result.shape, lambda at: b.index(sizes[at])), inputs[0].element)
    for x, start in zip(inputs, starts):
        window, attrs = _window([start if at == axis else 0 for at in range(len(sizes))], b.sizes(x))
        result = b.rewriter.create(INSERT_SLICE, [x, result, *window], result.type, attrs).result
    return b.folded(result)


def _sum(b: Builder, first: Value, second: Value) -> Value:
    """Most sizes are static, and adding those here is far faster than folding a sum."""
    x, y = known(first), known(second)
    return b.index(x + y) if isinstance(x, int) and isinstance(y, int) else b.folded(b.addi(first, second))


def _window(
    offsets: Sequence[Index], sizes: Sequence[Index]
) -> tuple[list[list[Value]], dict[str, Attribute]]:
    return split(offsets=offsets, sizes=sizes, strides=[1] * len(sizes))
