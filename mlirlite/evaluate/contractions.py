"""Sums of products, as matrix products. Every dialect's matmuls and convolutions come down to these."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import prod

import numpy as np

from ..ir.shapes import inverse
from .tensors import Array

DType = np.dtype[np.generic]

_AT_ONCE = 2**23
"""The most elements of an operand that are widened, or gathered from windows, at one time."""


def contract(a: Array, b: Array, summed: Sequence[int]) -> Array:
    """`(a * b).sum(summed, keepdims=True)` for arrays of one rank, which broadcast and may be any views.

    It computes in the wider of their types; `Interpreter.factors` chooses those. In float32 the order of the
    terms follows the memory, for speed. In other types it does not, so results can be compared by bits.
    """
    whole = np.broadcast_shapes(a.shape, b.shape)
    dtype = max(a.dtype, b.dtype, key=lambda dtype: (dtype.itemsize, dtype.kind != "i"))
    if 0 in whole:
        return np.zeros([1 if axis in summed else size for axis, size in enumerate(whole)], dtype)
    summed = [axis for axis in summed if whole[axis] > 1]
    spread = [size if axis in summed else 1 for axis, size in enumerate(whole)]
    a, b = (np.broadcast_to(x, np.broadcast_shapes(x.shape, spread)) for x in (a, b))
    # Only floats have fast routines, so integers go as those where that is exact.
    if dtype == np.int64 and _peak(a) * _peak(b) * prod(spread) < 2**53:
        return _in_pieces(a, b, summed, np.dtype(np.float64)).astype(dtype)
    return _in_pieces(a, b, summed, dtype)


def _peak(integers: Array) -> int:
    return max(-int(integers.min()), int(integers.max()))


def _in_pieces(a: Array, b: Array, summed: list[int], dtype: DType) -> Array:
    large = a if a.size > b.size else b
    kept = [axis for axis, size in enumerate(large.shape) if size > 1 and axis not in summed]
    if large.size <= _AT_ONCE or not kept:
        return _as_matrices(a, b, summed, dtype)
    axis = _outermost_first(large, kept, dtype)[0]
    lefts, rights = (np.array_split(x, 2, axis) if x.shape[axis] > 1 else [x, x] for x in (a, b))
    return np.concatenate([_in_pieces(x, y, summed, dtype) for x, y in zip(lefts, rights)], axis)


def _as_matrices(a: Array, b: Array, summed: list[int], dtype: DType) -> Array:
    """Where the memory leads, weights stay as they are, and the result lies as `a` does."""
    kept = [axis for axis in range(a.ndim) if axis not in summed]
    batch = [axis for axis in kept if a.shape[axis] == b.shape[axis]]
    rows, columns = (
        _outermost_first(x, [axis for axis in kept if x.shape[axis] > y.shape[axis]], dtype)
        for x, y in ((a, b), (b, a))
    )
    leader = max(a, b, key=lambda x: (_is_one_run(x, _outermost_first(x, summed, dtype)), x.size))
    summed = _outermost_first(leader, summed, dtype)
    left, right = _matrices(a, batch, rows, summed, dtype), _matrices(b, batch, columns, summed, dtype)
    if _lie_inside(a, rows, summed, dtype):
        product, order = right @ left.mT, batch + columns + rows + summed
    else:
        product, order = left @ right.mT, batch + rows + columns + summed
    shape = [1 if axis in summed else max(a.shape[axis], b.shape[axis]) for axis in order]
    return np.reshape(product, shape).transpose(inverse(order))


def _matrices(array: Array, batch: list[int], kept: list[int], summed: list[int], dtype: DType) -> Array:
    """Of the shape [batch, kept, summed], each in one piece of memory, by rows or by columns."""
    by_columns = _lie_inside(array, kept, summed, dtype)
    groups = (batch, summed, kept) if by_columns else (batch, kept, summed)
    order = [axis for group in groups for axis in group]
    arranged = array.transpose(order + [axis for axis in range(array.ndim) if axis not in order])
    sizes = [prod(array.shape[axis] for axis in group) for group in groups]
    matrices = np.ascontiguousarray(arranged, dtype).reshape(sizes)
    return matrices.mT if by_columns else matrices


def _outermost_first(array: Array, axes: list[int], dtype: DType) -> list[int]:
    return sorted(axes, key=lambda axis: -abs(array.strides[axis])) if dtype == np.float32 else axes


def _is_one_run(array: Array, axes: list[int]) -> bool:
    """Whether the axes can become one without a copy."""
    return all(
        array.strides[outer] == array.strides[inner] * array.shape[inner] for outer, inner in pairwise(axes)
    )


def _lie_inside(array: Array, kept: list[int], summed: list[int], dtype: DType) -> bool:
    """Whether neighbours in memory differ in a kept axis. Those of a strided convolution nearly do."""
    kept_step, summed_step = (
        min((abs(array.strides[at]) for at in axes), default=0) for axes in (kept, summed)
    )
    return dtype == np.float32 and bool(kept) and kept_step <= 2 * summed_step
