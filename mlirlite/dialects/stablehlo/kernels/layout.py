"""The ops that make elements from nothing, or only move them. A dynamic op has numbers for operands."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np

from ....evaluate import common_kernels
from ....evaluate.elements import uninitialized
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step
from ....evaluate.tensors import Tensor, moved, print_shape, written
from ....ir.shapes import inverse
from ....ir.types import DYNAMIC, Shape
from ..ops import constants, layout, slicing
from ..types import largest_shape
from .defining import runs

runs(constants.CONSTANT)(common_kernels.constant)
runs(layout.CONCATENATE)(common_kernels.concat)


def transposed(x: Tensor, permutation: Sequence[int]) -> Tensor:
    return moved(lambda array: array.transpose(permutation), x)


def _result_shape(step: Step, given: Sequence[Tensor], bounded: int = DYNAMIC) -> Shape:
    """That in the operand, if there is one. Otherwise the type's, with `bounded` for its `?`."""
    declared = step.op.result.shape
    shape = tuple(given[0].numbers() if given else [bounded if n == DYNAMIC else n for n in declared])
    require(len(shape) == len(declared), f"the shape {print_shape(shape)} does not have rank {len(declared)}")
    step.interpreter.allow(shape)
    return shape


def _spread(x: Tensor, axes: Sequence[int], shape: Shape) -> Tensor:
    fits = all(size in (1, shape[axis]) for size, axis in zip(x.shape, axes))
    require(fits, f"the shape {print_shape(x.shape)} does not broadcast to {print_shape(shape)}")
    others = [axis for axis in range(len(shape)) if axis not in axes]
    return transposed(x.reshape(x.shape + (1,) * len(others)), inverse([*axes, *others])).broadcast_to(shape)


@runs(constants.IOTA, constants.DYNAMIC_IOTA, on_reals=True)
def iota(step: Step, *sizes: Tensor) -> Tensor:
    shape, axis = _result_shape(step, sizes), step.attrs.integer("iota_dimension")
    return _spread(step.result(np.arange(shape[axis])), [axis], shape)


@runs(layout.RESHAPE, layout.DYNAMIC_RESHAPE)
def reshape(step: Step, x: Tensor, *sizes: Tensor) -> Tensor:
    known = prod(size for size in step.op.result.shape if size != DYNAMIC)
    shape = _result_shape(step, sizes, x.size // max(known, 1))
    require(prod(shape) == x.size, f"{x.size} elements do not fill the shape {print_shape(shape)}")
    return x.reshape(shape)


@runs(layout.BROADCAST_IN_DIM, layout.DYNAMIC_BROADCAST_IN_DIM)
def broadcast_in_dim(step: Step, x: Tensor, *sizes: Tensor) -> Tensor:
    """A size that only has a bound is the operand's, or else that bound."""
    axes, result = step.attrs.integers("broadcast_dimensions"), step.op.result
    known = dict(enumerate(largest_shape(result.type))) | dict(zip(axes, x.shape))
    bounded = next((known[axis] for axis, size in enumerate(result.shape) if size == DYNAMIC), DYNAMIC)
    return _spread(x, axes, _result_shape(step, sizes, bounded))


@runs(layout.BROADCAST)
def broadcast(step: Step, x: Tensor) -> Tensor:
    step.interpreter.allow(shape := step.attrs.integers("broadcast_sizes") + x.shape)
    return x.broadcast_to(shape)


@runs(layout.TRANSPOSE)
def transpose(step: Step, x: Tensor) -> Tensor:
    return transposed(x, step.attrs.integers("permutation"))


@runs(layout.REVERSE)
def reverse(step: Step, x: Tensor) -> Tensor:
    return moved(lambda array: np.flip(array, step.attrs.integers("dimensions")), x)


@runs(layout.GET_DIMENSION_SIZE)
def get_dimension_size(step: Step, x: Tensor) -> Tensor:
    return step.result(np.array(x.shape[step.attrs.integer("dimension")]))


@runs(layout.SET_DIMENSION_SIZE)
def set_dimension_size(step: Step, x: Tensor, size: Tensor) -> Tensor:
    """The elements that it adds are undefined."""
    axis, new = step.attrs.integer("dimension"), size.number()
    bound = largest_shape(step.op.operands[0].type)[axis]
    require(bound == DYNAMIC or new <= bound, f"the size {new} is beyond the bound of {bound}")
    step.interpreter.allow(shape := (*x.shape[:axis], new, *x.shape[axis + 1 :]))
    kept = (slice(None),) * axis + (slice(min(new, x.shape[axis])),)
    return written(uninitialized(shape, step.target), kept, x[kept])


# Slices and padding.


def _lists(step: Step, given: Sequence[Tensor], names: Sequence[str]) -> list[Sequence[int]]:
    """The numbers in these operands, or else in the attributes."""
    return [numbers.numbers() for numbers in given] or [step.attrs.integers(name) for name in names]


@runs(slicing.SLICE, slicing.REAL_DYNAMIC_SLICE)
def take_slice(step: Step, x: Tensor, *ranges: Tensor) -> Tensor:
    where = tuple(map(slice, *_lists(step, ranges, slicing.RANGES)))
    fits = all(0 <= part.start <= part.stop <= size and part.step > 0 for part, size in zip(where, x.shape))
    require(fits, f"the slice leaves the shape {print_shape(x.shape)}, or has a stride that is not positive")
    return x[where]


def _box(x: Tensor, starts: Sequence[Tensor], sizes: Shape) -> tuple[slice, ...]:
    """It is moved as far as is needed to lie within the tensor."""
    firsts = [max(min(start.number(), end - size), 0) for start, end, size in zip(starts, x.shape, sizes)]
    return tuple(slice(first, first + size) for first, size in zip(firsts, sizes))


@runs(slicing.DYNAMIC_SLICE)
def dynamic_slice(step: Step, x: Tensor, *starts: Tensor) -> Tensor:
    return x[_box(x, starts, step.attrs.integers("slice_sizes"))]


@runs(slicing.DYNAMIC_UPDATE_SLICE)
def dynamic_update_slice(step: Step, x: Tensor, update: Tensor, *starts: Tensor) -> Tensor:
    return written(x, _box(x, starts, update.shape), update)


def padded(
    step: Step, x: Tensor, value: Tensor, low: Sequence[int], high: Sequence[int], interior: Sequence[int]
) -> Tensor:
    if not any([*low, *high, *interior]):
        return x
    step.interpreter.allow(shape := slicing.padded_shape(x.shape, low, high, interior))
    taken, places = [], []
    for size, total, before, gap in zip(x.shape, shape, low, interior):
        stride = gap + 1
        first = max(-(before // stride), 0)  # Negative padding crops.
        start = before + first * stride
        count = max(min(size - first, len(range(start, total, stride))), 0)
        taken.append(slice(first, first + count))
        places.append(slice(start, start + count * stride, stride))
    return written(value.broadcast_to(shape), tuple(places), x[tuple(taken)])


@runs(slicing.PAD, slicing.DYNAMIC_PAD)
def pad(step: Step, x: Tensor, value: Tensor, *amounts: Tensor) -> Tensor:
    low, high, interior = _lists(step, amounts, slicing.PADDING)
    require(min(interior, default=0) >= 0, "its interior padding is negative")
    return padded(step, x, value, low, high, interior)
