"""How the elements of each type are held: floats as `floats.py` says, and integers as `integers.py` does.

A complex number is a complex128 whose parts are such floats.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from ..errors import clipped
from ..ir.interned import Type
from ..ir.types import (
    F32,
    I1,
    ComplexType,
    FloatType,
    IntegralType,
    Shape,
    ShapedType,
    TensorType,
    VectorType,
)
from . import floats, integers
from .runtime_errors import Unsupported
from .tensors import Array, Tensor, either

Number = IntegralType | FloatType | ComplexType


@lru_cache(maxsize=1024)
def number_type(type: Type) -> Number:
    """The type of the numbers in a value of this type. A quantized value is its stored integers."""
    held = type.held_as
    element = held.element.held_as if isinstance(held, TensorType | VectorType) else held
    part = element.part if isinstance(element, ComplexType) else element
    is_held = isinstance(part, FloatType) and floats.is_held(part)
    if isinstance(element, IntegralType) or (isinstance(element, FloatType | ComplexType) and is_held):
        return element
    raise Unsupported(f"the interpreter has no values of type {clipped(element)}")


@lru_cache(maxsize=1024)
def declared_shape(type: Type) -> Shape | None:
    """The shape, perhaps dynamic or unranked, of the `Tensor` for a value of this type. vscale is 1."""
    held = type.held_as
    return held.shape if isinstance(held, ShapedType) else ()


def fitted(data: Array, number: Number, undefined: ArrayLike | None = None) -> Tensor:
    """The tensor for exact results: integers wrap, and floats are rounded."""
    if number is F32:
        return Tensor(np.asarray(data, np.float32), undefined)
    if isinstance(number, IntegralType):
        is_stored = number is I1 and np.asarray(data).dtype == bool
        return Tensor(data if is_stored else integers.wrapped(data, number), undefined)
    if isinstance(number, ComplexType):
        exact = np.asarray(data, complex)
        return Tensor(complex_of(*(fitted(x, number.part).data for x in (exact.real, exact.imag))), undefined)
    near = floats.rounded(np.asarray(data, np.float64), number)
    return Tensor(near, undefined if number.format.has_nan else either(undefined, np.isnan(near)))


def complex_of(real: Array, imaginary: Array) -> Array:
    """`real + 1j * imaginary` would make a NaN of the real part where the other is infinite."""
    return np.stack([real, imaginary], -1, dtype=np.float64).view(complex)[..., 0]


def from_bits(bits: Array, number: Number) -> Array:
    """A complex number has its real part in the low bits."""
    if isinstance(number, ComplexType):
        halves = bits, np.asarray(bits.astype(object) >> number.part.width, object)
        return complex_of(*(from_bits(half, number.part) for half in halves))
    if isinstance(number, IntegralType):
        return integers.wrapped(bits, number)
    return floats.from_bits(integers.low_bits(bits, number.width, False), number)


def uninitialized(shape: Shape | list[int], number: Number) -> Tensor:
    return Tensor(np.broadcast_to(fitted(from_bits(np.array(0), number), number).stored, shape), True)
