"""The TOSA operators that move elements without changing them."""

from __future__ import annotations

import numpy as np

from ....evaluate import common_kernels
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Tensor, moved, print_shape, written
from ....ir.shapes import padded
from ....ir.types import DYNAMIC
from ...tensor.kernels.elements import in_bounds
from ...tensor.kernels.layout import inferred, reshaped
from .reductions import axis_of

_UNKNOWN = -1
"""In a shape operand: a size that follows from the others."""


def _per_axis(x: Tensor, numbers: Tensor, each: int = 1) -> list[int]:
    wanted = each * len(x.shape)
    require(numbers.size == wanted, f"expected {wanted} numbers for the axes, found {numbers.size}")
    return numbers.numbers()


@kernel("tosa.reshape")
def reshape(step: Step, x: Tensor, shape: Tensor) -> Tensor:
    sizes, declared = shape.numbers(), step.op.result.shaped.shape
    if declared and len(declared) == len(sizes):
        sizes = [
            known if size == _UNKNOWN and known != DYNAMIC else size for size, known in zip(sizes, declared)
        ]
    return reshaped(step, x, inferred(sizes, _UNKNOWN, x.size))


@kernel("tosa.reverse")
def reverse(step: Step, x: Tensor) -> Tensor:
    return moved(lambda array: np.flip(array, axis_of(step, x)), x)


@kernel("tosa.transpose")
def transpose(step: Step, x: Tensor) -> Tensor:
    order = step.attrs.integers("perms")
    require(sorted(order) == list(range(len(x.shape))), f"{list(order)} is no order of {len(x.shape)} axes")
    return moved(lambda array: array.transpose(order), x)


@kernel("tosa.slice")
def take_slice(step: Step, x: Tensor, start: Tensor, size: Tensor) -> Tensor:
    where = []
    for first, count, extent in zip(_per_axis(x, start), _per_axis(x, size), x.shape):
        end = extent if count == _UNKNOWN else first + count
        require(0 <= first < end <= extent, f"the slice is empty, or leaves the shape {print_shape(x.shape)}")
        where.append(slice(first, end))
    return x[tuple(where)]


@kernel("tosa.tile")
def tile(step: Step, x: Tensor, multiples: Tensor) -> Tensor:
    counts = _per_axis(x, multiples)
    require(min(counts, default=1) > 0, "a multiple is not positive")
    step.interpreter.allow([size * count for size, count in zip(x.shape, counts)])
    return moved(lambda array: np.tile(array, counts), x)


@kernel("tosa.pad")
def pad(step: Step, x: Tensor, padding: Tensor, value: Tensor) -> Tensor:
    amounts = _per_axis(x, padding, 2)
    require(min(amounts, default=0) >= 0, "a pad amount is negative")
    shape = padded(x.shape, amounts[::2], amounts[1::2])
    step.interpreter.allow(shape)
    blank = reshaped(step, value, []).broadcast_to(shape)
    return written(blank, tuple(slice(low, low + size) for low, size in zip(amounts[::2], x.shape)), x)


def _rows(values: Tensor, indices: Tensor) -> tuple[object, ...]:
    """The index that picks `values[n, indices[n, w]]`."""
    ranks = len(values.shape), len(indices.shape)
    require(ranks == (3, 2) and values.shape[0] == indices.shape[0], "the indices do not match the values")
    return np.arange(values.shape[0])[:, None], *in_bounds([indices.defined()], values.shape[1:2])


@kernel("tosa.gather")
def gather(step: Step, values: Tensor, indices: Tensor) -> Tensor:
    where = _rows(values, indices)
    step.interpreter.allow([*indices.shape, values.shape[2]])
    return values[where]


@kernel("tosa.scatter")
def scatter(step: Step, values: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    where = _rows(values, indices)
    require(updates.shape == (*indices.shape, values.shape[2]), "the input does not match the indices")
    require(np.diff(np.sort(indices.data)) != 0, "its indices are not unique")
    return written(values, where, updates)


kernel("tosa.identity")(common_kernels.identity)
kernel("tosa.concat")(common_kernels.concat)
