"""Gives elements another type, by their values or by their bits."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ....evaluate import floats, integers
from ....evaluate.elements import Number, fitted, from_bits, number_type
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import floating
from ....evaluate.tensors import Array, Tensor, unbroadcast
from ....ir.arrays import dtype_of
from ....ir.interned import Type
from ....ir.types import I1, ComplexType, FloatType, IntegralType, Shape
from ...quant.types import QuantizedType


def expressed(element: Type) -> Number:
    """The type of the numbers that elements of this type stand for."""
    return number_type((isinstance(element, QuantizedType) and element.expressed) or element)


def part_of(number: Number) -> IntegralType | FloatType:
    return number.part if isinstance(number, ComplexType) else number


def converted(x: Tensor, old: Type, new: Type) -> Tensor:
    if old is new:
        return x
    data, target = unbroadcast(x.data), expressed(new)
    if isinstance(old, QuantizedType):
        scales, zero_points = _steps(old, x.shape)
        data = _in_floats(old, _in_floats(old, data - zero_points) * scales)
    if data.dtype.kind == "c" and not isinstance(target, ComplexType):
        data = data.real
    if target is I1:
        data = data != 0
    elif isinstance(target, IntegralType):
        data = _truncated(data, target) if data.dtype.kind == "f" else data
    elif data.dtype.kind not in "fc":
        data = floats.from_integers(data, floating(part_of(target)))
    if x.undefined is not None or isinstance(new, QuantizedType):
        data = np.broadcast_to(data, x.shape)
    return rounded_to(new, data, x.undefined).broadcast_to(x.shape)


def rounded_to(element: Type, data: Array, undefined: ArrayLike | None = None) -> Tensor:
    """As `fitted`, but a quantized type takes the reals that it is to express."""
    if isinstance(element, QuantizedType):
        scales, zero_points = _steps(element, data.shape)
        scaled = _in_floats(element, _in_floats(element, data) / scales)
        shifted = _in_floats(element, scaled + _in_floats(element, zero_points))
        lowest, highest = element.bounds or element.storage.limits(element.signed)
        data = np.clip(np.nan_to_num(np.rint(shifted)), lowest, highest).astype(np.int64)
    return fitted(data, number_type(element), undefined)


def _in_floats(element: QuantizedType, data: Array) -> Array:
    """Each step of a quantization is rounded to the expressed type."""
    return fitted(data, expressed(element)).data


def _steps(element: QuantizedType, shape: Shape) -> tuple[Array, Array]:
    """The scales and the zero points, to broadcast against a tensor of this shape."""
    if not element.scales or element.blocks is not None:
        raise Unsupported(f"the interpreter has no arithmetic on {element}")
    count, sizes = len(element.scales), []
    if element.axis is not None:
        require(shape[element.axis :][:1] == (count,), f"axis {element.axis} does not have {count} scales")
        sizes = [count] + [1] * (len(shape) - element.axis - 1)
    return _in_floats(element, np.reshape(element.scales, sizes)), np.reshape(element.zero_points, sizes)


def _truncated(data: Array, type: IntegralType) -> Array:
    """What is out of range saturates, and a NaN becomes 0."""
    lowest, highest = type.limits()
    too_large = data >= float(highest + 1)
    whole = np.where(too_large | np.isnan(data), 0, np.maximum(np.trunc(data), lowest))
    return np.where(too_large, highest, integers.from_whole_floats(whole, type.width, type.is_signed))


def bits_of(x: Tensor, number: IntegralType | FloatType) -> Array:
    """As unsigned words. A NaN that has only been moved has its payload still."""
    if isinstance(number, IntegralType):
        return integers.low_bits(x.data, number.width, False)
    return floats.to_bits(x.stored, number)


def with_bits(bits: Array, number: IntegralType | FloatType) -> Tensor:
    if isinstance(number, FloatType) and (dtype := dtype_of(number)) is not None:
        return Tensor(integers.low_bits(bits, number.width, False).astype(f"u{dtype.itemsize}").view(dtype))
    return Tensor(from_bits(bits, number))


def total_order(data: Array) -> Array:
    """Integers in IEEE 754's total order of floats: -NaN < -inf < -0.0 < 0.0 < inf < NaN."""
    if data.dtype.kind != "f":
        return data
    bits = data.astype(np.float64).view(np.int64)
    return np.where(bits < 0, bits ^ (2**63 - 1), bits)
