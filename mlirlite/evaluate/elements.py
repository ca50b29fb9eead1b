"""How the elements of each type are held: floats as `floats.py` says, and integers as `integers.py` does."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..errors import clipped
from ..ir.interned import Type
from ..ir.types import (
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

Number = IntegralType | FloatType


def number_type(type: Type) -> Number:
    """The type of the numbers in a value of this type. A quantized value is its stored integers."""
    held = type.held_as
    element = held.element.held_as if isinstance(held, TensorType | VectorType) else held
    if isinstance(element, IntegralType) or (isinstance(element, FloatType) and floats.is_held(element)):
        return element
    raise Unsupported(f"the interpreter has no values of type {clipped(element)}")


def declared_shape(type: Type) -> Shape | None:
    """The shape, perhaps dynamic or unranked, of the `Tensor` for a value of this type. vscale is 1."""
    held = type.held_as
    return held.shape if isinstance(held, ShapedType) else ()


def fitted(data: Array, number: Number, undefined: ArrayLike | None = None) -> Tensor:
    """The tensor for exact results: integers wrap, and floats are rounded."""
    if isinstance(number, IntegralType):
        return Tensor(integers.wrapped(data, number), undefined)
    near = floats.rounded(np.asarray(data, np.float64), number)
    return Tensor(near, undefined if number.format.has_nan else either(undefined, np.isnan(near)))


def from_bits(bits: Array, number: Number) -> Array:
    if isinstance(number, IntegralType):
        return integers.wrapped(bits, number)
    return floats.from_bits(integers.low_bits(bits, number.width, False), number)


def uninitialized(shape: Shape | list[int], number: Number) -> Tensor:
    return Tensor(np.broadcast_to(from_bits(np.array(0), number), shape), True)
