"""Gathers and scatters. A scatter finds its places by gathering them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate.elements import uninitialized
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, integral
from ....evaluate.tensors import Array, Tensor, moved, print_shape, sliding_windows
from ....ir.shapes import inverse, permuted
from ....ir.types import Shape
from ..attributes import GatherDimensions, ScatterDimensions
from ..ops import indexing as ops
from ..ops.products import free_axes
from .casting import expressed
from .defining import runs
from .layout import transposed
from .reducer import Reducer, Values


def _starts(numbers: ops.Numbers, shape: Shape, indices: Tensor) -> tuple[Shape, list[Array]]:
    """The shape of the batch of slices, and where each starts on every axis of a tensor of this shape."""
    _, _, batching, index_batching, index_map, vector_axis = numbers.contents
    data = indices.defined()
    vectors = data[None] if vector_axis == data.ndim else np.moveaxis(data, vector_axis, 0)
    fits = len(vectors) == len(index_map) and permuted(shape, batching) == permuted(
        data.shape, index_batching
    )
    require(fits, f"indices of shape {print_shape(data.shape)} do not fit the shape {print_shape(shape)}")
    batch = vectors.shape[1:]
    grid = np.indices(batch, sparse=True)
    starts = dict(zip(index_map, vectors))
    starts |= {axis: grid[at - (at > vector_axis)] for axis, at in zip(batching, index_batching)}
    return batch, [np.broadcast_to(starts.get(axis, 0), batch) for axis in range(len(shape))]


def _batch_first(numbers: ops.Numbers, rank: int) -> list[int]:
    """The axes of a gather's result, or of a scatter's updates: those within a slice come last."""
    within = numbers.contents[0]
    return [*free_axes(rank, within), *within]


def _slices(x: Tensor, starts: Sequence[Array], sizes: Sequence[int]) -> Tensor:
    """Each is moved as far as is needed to lie within the tensor."""
    ones = [1] * len(sizes)
    where = [np.clip(at, 0, end - size).astype(np.intp) for at, end, size in zip(starts, x.shape, sizes)]
    return moved(lambda array: sliding_windows(array, sizes, ones, ones)[tuple(where)], x)


@runs(ops.GATHER, ops.DYNAMIC_GATHER)
def gather(step: Step, x: Tensor, indices: Tensor, *given: Tensor) -> Tensor:
    numbers = step.attrs.of("dimension_numbers", GatherDimensions)
    sizes = given[0].numbers() if given else step.attrs.integers("slice_sizes")
    dropped = numbers.collapsed_slice_dims + numbers.operand_batching_dims
    fits = all(0 <= size <= end for size, end in zip(sizes, x.shape)) and all(
        sizes[at] <= 1 for at in dropped
    )
    require(fits, f"slices of shape {print_shape(sizes)} do not fit the shape {print_shape(x.shape)}")
    step.interpreter.allow(shape := ops.slices_shape(numbers, indices.shape, sizes))
    if not x.size or 0 in shape:
        return uninitialized(shape, step.target)
    batch, starts = _starts(numbers, x.shape, indices)
    sizes = [size or 1 for size in sizes]
    order = _batch_first(numbers, len(shape))
    slices = _slices(x, starts, sizes).broadcast_to([*batch, *sizes])
    return transposed(slices.reshape(permuted(shape, order)), inverse(order))


@runs(ops.SCATTER)
def scatter(step: Step, *operands: Tensor) -> Values:
    """As in XLA, a window that is partly out of bounds is left out whole."""
    numbers, count = step.attrs.of("scatter_dimension_numbers", ScatterDimensions), len(operands) // 2
    reducer, values = Reducer(step, step.op.regions[0]), step.op.operands
    inputs, updates = reducer.promoted(operands, values), reducer.promoted(operands[-count:], values[-count:])
    shape, given = inputs[0].shape, updates[0].shape
    batch, starts = _starts(numbers, shape, operands[count])
    spanned = free_axes(len(shape), numbers.inserted_window_dims, numbers.input_batching_dims)
    lengths = dict(zip(spanned, permuted(given, numbers.update_window_dims)))
    sizes = [lengths.get(axis, 1) for axis in range(len(shape))]
    wanted = ops.slices_shape(numbers, operands[count].shape, sizes)
    fits = all(x.shape == shape for x in inputs) and all(x.shape == wanted for x in updates)
    require(fits, f"updates of shape {print_shape(given)} do not fit the indices or the inputs")
    inside = np.ones(batch, bool)
    for start, end, size in zip(starts, shape, sizes):
        inside &= (start >= 0) & (start <= end - size)
    if not (inside.any() and updates[0].size):
        return inputs
    everywhere = Tensor(np.arange(inputs[0].size).reshape(shape))
    places = _slices(everywhere, starts, sizes).broadcast_to([*batch, *sizes]).data[inside].ravel()
    order = _batch_first(numbers, len(given))
    return reducer.scatter(inputs, places, [transposed(x, order)[inside].reshape([-1]) for x in updates])


@runs(ops.TORCH_INDEX_SELECT)
def index_select(step: Step, x: Tensor, index: Tensor) -> Tensor:
    integral(expressed(step.op.operands[1].element))
    axis, batches = step.attrs.integer("dim"), step.attrs.integer("batch_dims")
    axis, batches = axis + len(x.shape) * (axis < 0), batches + len(index.shape) * (batches < 0)
    fits = 0 <= batches <= axis < len(x.shape) and x.shape[:batches] == index.shape[:batches]
    require(fits and x.shape[axis] > 0, f"its index does not fit the shape {print_shape(x.shape)}")
    step.interpreter.allow([*x.shape[:axis], *index.shape[batches:], *x.shape[axis + 1 :]])
    before = np.indices(x.shape[:axis] + (1,) * (len(index.shape) - batches), sparse=True)[:axis]
    places = np.clip(index.defined(), 0, x.shape[axis] - 1).astype(np.intp)
    return x[*before, np.expand_dims(places, tuple(range(batches, axis)))]
