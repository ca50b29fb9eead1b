"""The tensor ops that build a tensor from elements, or pick elements out of one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate.elements import uninitialized
from ....evaluate.lanes import run_elementwise
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Array, Tensor, moved, print_shape, unbroadcast, written
from ....ir.types import DYNAMIC, Shape


def _result_shape(step: Step, sizes: Sequence[Tensor]) -> list[int]:
    dynamic = iter(sizes)
    shape = [next(dynamic).number() if size == DYNAMIC else size for size in step.op.result.shape]
    step.interpreter.allow(shape)
    return shape


def in_bounds(indices: Sequence[Array], shape: Shape) -> tuple[Array, ...]:
    for index, size in zip(indices, shape):
        distinct = unbroadcast(index)
        require((distinct >= 0) & (distinct < size), f"an index is outside the shape {print_shape(shape)}")
    return tuple(indices)


def yielded_at(step: Step, indices: Sequence[Array]) -> Tensor:
    """What the op's region yields at the places that these indices name, which broadcast."""
    return run_elementwise(step.interpreter, step.op.regions[0], [Tensor(index) for index in indices])[0]


@kernel("tensor.rank")
def rank(step: Step, source: Tensor) -> Tensor:
    return Tensor(np.int64(len(source.shape)))


@kernel("tensor.dim")
def dim(step: Step, source: Tensor, index: Tensor) -> Tensor:
    axis, rank = index.defined(), len(source.shape)
    require((axis >= 0) & (axis < rank), f"the dimension is not one of a tensor of rank {rank}")
    return Tensor(np.array(source.shape, np.int64)[axis])


@kernel("tensor.empty")
def empty(step: Step, *sizes: Tensor) -> Tensor:
    return uninitialized(_result_shape(step, sizes), step.target)


@kernel("tensor.splat")
def splat(step: Step, scalar: Tensor, *sizes: Tensor) -> Tensor:
    return scalar.broadcast_to(_result_shape(step, sizes))


@kernel("tensor.from_elements")
def from_elements(step: Step, *scalars: Tensor) -> Tensor:
    elements = (
        moved(lambda *arrays: np.stack(arrays), *scalars) if scalars else uninitialized([0], step.target)
    )
    return elements.reshape(step.op.result.shape)


@kernel("tensor.generate")
def generate(step: Step, *sizes: Tensor) -> Tensor:
    return yielded_at(step, np.indices(_result_shape(step, sizes), np.int64, sparse=True))


@kernel("tensor.extract")
def extract(step: Step, source: Tensor, *indices: Tensor) -> Tensor:
    return source[in_bounds([index.defined() for index in indices], source.shape)]


@kernel("tensor.insert")
def insert(step: Step, scalar: Tensor, dest: Tensor, *indices: Tensor) -> Tensor:
    return written(dest, in_bounds([index.defined() for index in indices], dest.shape), scalar)


def _addressed(
    step: Step, dims: Shape, whole: Tensor, indices: Tensor, pieces_rank: int
) -> tuple[Array, list[int]]:
    """The row-major positions in `whole` that a gather or scatter names, and the shape of its pieces."""
    require(indices.shape[-1] == len(dims), f"expected {len(dims)} coordinates, found {indices.shape[-1]}")
    coordinates = in_bounds(list(np.moveaxis(indices.defined(), -1, 0)), tuple(whole.shape[d] for d in dims))
    shape = [*indices.shape[:-1], *(1 if d in dims else size for d, size in enumerate(whole.shape))]
    if pieces_rank < len(shape):
        shape = [*indices.shape[:-1], *(size for d, size in enumerate(whole.shape) if d not in dims)]
    step.interpreter.allow(shape)
    positions = np.moveaxis(np.arange(whole.size).reshape(whole.shape), dims, range(len(dims)))
    return np.reshape(positions[coordinates], shape), shape


@kernel("tensor.gather")
def gather(step: Step, source: Tensor, indices: Tensor) -> Tensor:
    positions, _ = _addressed(
        step, step.attrs.integers("gather_dims"), source, indices, len(step.op.result.shape)
    )
    require("unique" not in step.attrs or _all_differ(positions), "its indices are not unique")
    return moved(lambda array: array.ravel()[positions], source)


@kernel("tensor.scatter")
def scatter(step: Step, source: Tensor, dest: Tensor, indices: Tensor) -> Tensor:
    positions, shape = _addressed(step, step.attrs.integers("scatter_dims"), dest, indices, len(source.shape))
    require(list(source.shape) == shape, f"expected a source of shape {print_shape(shape)}")
    require(_all_differ(positions), "its indices are not unique")
    return written(dest.reshape([dest.size]), positions, source).reshape(dest.shape)


def _all_differ(positions: Array) -> bool:
    return np.unique(positions).size == positions.size
