"""Arrays of integers of any width: 64-bit machine words up to that width, Python's integers beyond it."""

from __future__ import annotations

import numpy as np

from ..ir.types import IntegralType
from .tensors import Array


def low_bits(data: Array, width: int, is_signed: bool) -> Array:
    """The low `width` bits of each element, read as two's complement or as unsigned."""
    flat = np.atleast_1d(data)  # Arithmetic on rank 0 would leave NumPy's types.
    if width > 64:
        half = is_signed << (width - 1)
        low = ((flat.astype(object) + half) & ((1 << width) - 1)) - half
    else:
        words = (flat & (2**64 - 1) if flat.dtype == object else flat).astype(np.uint64) << (64 - width)
        low = (words.view(np.int64) if is_signed else words) >> (64 - width)
    return np.reshape(low, np.shape(data))


def wrapped(data: Array, type: IntegralType) -> Array:
    """As the type holds them. All that fit are int64, so that types can be mixed in arithmetic."""
    low = low_bits(data, type.width, type.is_signed)
    return low.view(np.int64) if type.width < 64 else low


def outside(data: Array, type: IntegralType) -> Array:
    lowest, highest = type.limits()
    return (data < lowest) | (data > highest)


def saturated(data: Array, type: IntegralType) -> Array:
    lowest, highest = type.limits()
    return np.maximum(np.minimum(data, highest), lowest)


def with_room(data: Array, width: int) -> Array:
    """The same numbers, held so that arithmetic is exact on results of `width` bits."""
    return data if width <= 64 else data.astype(object)


def sum_wraps(a: Array, b: Array, total: Array) -> Array:
    """Whether `total`, the low bits of `a + b`, is not all of it. The next two are alike."""
    return np.not_equal(b < 0, total < a)


def difference_wraps(a: Array, b: Array, difference: Array) -> Array:
    return np.not_equal(b > 0, difference < a)


def product_wraps(a: Array, b: Array, product: Array) -> Array:
    negated_lowest = (a < 0) & (b < 0) & (product < 0)  # Here the division wraps too.
    return np.asarray(negated_lowest | ((a != 0) & (product // np.where(a == 0, 1, a) != b)))


def divide_toward_zero(a: Array, b: Array) -> Array:
    return np.where((a % b != 0) & ((a < 0) != (b < 0)), a // b + 1, a // b)


def bit_length(data: Array) -> Array:
    """Of numbers that are not negative."""
    length = np.zeros(data.shape, np.int64)
    while data.any():
        length += data != 0
        data = data >> 1
    return length


def from_whole_floats(data: Array, width: int, is_signed: bool) -> Array:
    """Converts floats that are whole and within the range of such an integer."""
    if width > 64:
        return np.asarray(np.frompyfunc(int, 1, 1)(data), object)
    return data.astype(np.int64 if is_signed else np.uint64)
