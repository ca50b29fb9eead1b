"""The values of a running program."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..ir.types import Shape
from .runtime_errors import require

Array = NDArray[Any]


class Tensor:
    """Any value: a scalar has rank 0, and a `!tosa.shape` rank 1. `elements.py` says how numbers are held.

    `undefined` marks the elements that are poison or uninitialized, and is None if there are none.
    Arrays are shared between tensors, so no kernel writes into one that it was given.
    """

    __slots__ = ("data", "undefined")

    def __init__(self, data: ArrayLike, undefined: ArrayLike | None = None) -> None:
        self.data: Array = np.asarray(data)
        self.undefined: Array | None = None
        if undefined is not None and self.data.size and np.any(undefined):
            self.undefined = np.broadcast_to(undefined, self.data.shape)

    @property
    def shape(self) -> Shape:
        return self.data.shape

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
        require(self.data.size == 1, f"expected one element, found {self.data.size}")
        return self.numbers()[0]

    def reshape(self, shape: Shape | list[int]) -> Tensor:
        return moved(lambda array: array.reshape(shape), self)


def moved(move: Callable[..., Any], *tensors: Tensor) -> Tensor:
    """Applies a function that only rearranges elements, so that their marks go with them."""
    data = np.asarray(move(*(tensor.data for tensor in tensors)), tensors[0].data.dtype)
    if all(tensor.undefined is None for tensor in tensors):
        return Tensor(data)
    return Tensor(data, move(*(tensor.mask for tensor in tensors)))


def written(dest: Tensor, where: Any, source: Tensor) -> Tensor:
    """A copy of `dest` after `dest[where] = source`."""

    def write(old: Array, new: Array) -> Array:
        copy = old.copy()
        copy[where] = new[()]
        return copy

    return moved(write, dest, source)


def either(*masks: ArrayLike | None) -> ArrayLike | None:
    """The union of masks, of which None marks nothing."""
    present = [mask for mask in masks if mask is not None]
    return reduce(np.logical_or, present) if present else None


def print_shape(shape: Shape | list[int]) -> str:
    return str(list(shape))
