"""The values of a running program."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import ArrayLike, NDArray

from ..ir.types import Shape
from .runtime_errors import Unsupported, require

Array = NDArray[Any]

MAX_RANK = 30
"""NumPy allows 64 axes, and a kernel may need twice as many as its operands have."""
_USER_DEFINED = 2
_WIDE = {np.dtype(type) for type in (np.int64, np.uint64, np.float64, np.complex128, object)}


class Tensor:
    """Any value: a scalar has rank 0, and a `!tosa.shape` rank 1. `elements.py` says how numbers are held.

    `stored` has the elements either so, or in their own NumPy type: then a weight can be a view of its file.
    `undefined` marks the elements that are poison or uninitialized, and is None if there are none.
    Arrays are shared between tensors, so no kernel writes into one that it was given.
    """

    __slots__ = ("stored", "undefined")

    def __init__(self, data: ArrayLike, undefined: ArrayLike | None = None) -> None:
        self.stored: Array = np.asarray(data)
        self.undefined: Array | None = None
        if undefined is not None and self.size and unbroadcast(np.asarray(undefined)).any():
            self.undefined = np.broadcast_to(undefined, self.shape)

    @property
    def data(self) -> Array:
        """The elements to compute with. Each use may make a wider copy."""
        stored = self.stored
        if stored.dtype in _WIDE:
            return stored
        kind = stored.dtype.kind  # The floats of `ml_dtypes` have several kinds.
        with np.errstate(invalid="ignore"):  # A signalling NaN becomes a quiet one.
            wide = unbroadcast(stored).astype(
                np.int64 if kind in "biu" else complex if kind == "c" else float
            )
        return wide if wide.shape == stored.shape else np.broadcast_to(wide, stored.shape)

    @property
    def single(self) -> Array:
        """`data`, but f32 stays float32: for arithmetic that is as right in that type."""
        return self.stored if self.stored.dtype == np.float32 else self.data

    @property
    def shape(self) -> Shape:
        return self.stored.shape

    @property
    def size(self) -> int:
        return self.stored.size

    @property
    def mask(self) -> Array:
        """`undefined`, as an array even if it marks nothing."""
        return np.broadcast_to(False, self.shape) if self.undefined is None else self.undefined

    def defined(self) -> Array:
        """The elements of a value that steers an op, such as an index or a condition."""
        require(self.undefined is None, "it depends on a value that is poison or uninitialized")
        return self.data

    def numbers(self) -> list[Any]:
        numbers: list[Any] = self.defined().ravel().tolist()
        return numbers

    def number(self) -> Any:
        require(self.size == 1, f"expected one element, found {self.size}")
        return self.numbers()[0]

    def reshape(self, shape: Shape | list[int]) -> Tensor:
        return self if self.shape == shape else moved(lambda array: array.reshape(shape), self)

    def broadcast_to(self, shape: Shape | list[int]) -> Tensor:
        return self if self.shape == shape else moved(lambda array: np.broadcast_to(array, shape), self)

    def __getitem__(self, where: Any) -> Tensor:
        return moved(lambda array: array[where], self)


def moved(move: Callable[..., Any], *tensors: Tensor) -> Tensor:
    """Applies a function that only rearranges elements, so that their marks go with them."""
    if len(tensors) == 1:
        stored, undefined = tensors[0].stored, tensors[0].undefined
        return Tensor(np.asarray(move(stored), stored.dtype), None if undefined is None else move(undefined))
    arrays = [tensor.stored for tensor in tensors]
    if any(array.dtype != arrays[0].dtype for array in arrays):
        is_single = any(array.dtype == np.float32 for array in arrays)
        arrays = [np.asarray(x.stored, np.float32) if is_single else x.data for x in tensors]
    data = np.asarray(move(*arrays), arrays[0].dtype)
    if all(tensor.undefined is None for tensor in tensors):
        return Tensor(data)
    return Tensor(data, move(*(tensor.mask for tensor in tensors)))


def written(dest: Tensor, where: Any, source: Tensor) -> Tensor:
    """A copy of `dest` after `dest[where] = source`."""

    def write(old: Array, new: Array) -> Array:
        copy = old.copy("K" if all(old.strides) else "C")
        copy[where] = new[()]
        return copy

    return moved(write, dest, source)


def strided(array: Array, shape: Sequence[int], strides: Sequence[int]) -> Array:
    """A view that starts at the array's first element, and may overlap itself."""
    if array.dtype.isbuiltin == _USER_DEFINED:  # `as_strided` cannot describe every type of `ml_dtypes`.
        return strided(array.view(f"u{array.itemsize}"), shape, strides).view(array.dtype)
    return as_strided(array, shape, strides, writeable=False)


def sliding_windows(
    array: Array, sizes: Sequence[int], strides: Sequence[int], dilations: Sequence[int]
) -> Array:
    """A view of the windows that fit along the last axes. The axes within a window follow all the others."""
    kept = array.ndim - len(sizes)
    shape, steps = list(array.shape[:kept]), list(array.strides[:kept])
    within = []
    for axis, (size, stride, dilation) in enumerate(zip(sizes, strides, dilations), kept):
        count = max((array.shape[axis] - (size - 1) * dilation - 1) // stride + 1, 0)
        shape.append(count)
        steps.append(array.strides[axis] * stride if count > 1 else 0)
        within.append(array.strides[axis] * dilation if count and size > 1 else 0)
    return strided(array, [*shape, *sizes], steps + within)


def unbroadcast(array: Array) -> Array:
    """With a size of 1 for each axis along which it only repeats itself."""
    return array if all(array.strides) else array[tuple(slice(None if step else 1) for step in array.strides)]


def either(*masks: ArrayLike | None) -> ArrayLike | None:
    """The union of masks, of which None marks nothing."""
    present = [mask for mask in masks if mask is not None]
    return reduce(np.logical_or, present) if present else None


def require_rank(shape: Sequence[int]) -> None:
    if len(shape) > MAX_RANK:
        raise Unsupported(f"a tensor has rank {len(shape)}, and the interpreter's limit is {MAX_RANK}")


def print_shape(shape: Shape | list[int]) -> str:
    return str(list(shape))
