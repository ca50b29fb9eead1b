"""Turns a constant's attribute into a tensor."""

from __future__ import annotations

import numpy as np

from ..errors import MlirError, clipped
from ..ir.arrays import dtype_of, to_array, unpacked
from ..ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute
from ..ir.packing import Hex
from ..ir.program import Resources
from ..ir.types import I1, ComplexType
from .elements import complex_of, fitted, from_bits, number_type
from .runtime_errors import Unsupported
from .tensors import Array, Tensor


def decode(attr: Attribute, resources: Resources) -> Tensor:
    match attr:
        case IntegerAttr(value=bits) | FloatAttr(bits=bits):
            number = number_type(attr.type)
            return Tensor(fitted(from_bits(np.array(bits, object), number), number).stored)
        case ArrayAttr(items=[FloatAttr() as real, FloatAttr() as imaginary]):
            return Tensor(complex_of(decode(real, resources).data, decode(imaginary, resources).data))
        case DenseAttr():
            return Tensor(_dense(attr))
        case SparseAttr():
            return Tensor(_sparse(attr))
        case ResourceAttr():
            return Tensor(_resource(attr, resources))
    raise Unsupported(f"the interpreter cannot read the constant {clipped(attr)}")


def _dense(attr: DenseAttr) -> Array:
    number = number_type(attr.type)
    if number is not attr.type.element:
        raise Unsupported(f"its elements are not written as numbers, but as {clipped(attr.type.element)}")
    if dtype_of(number) is not None:
        return to_array(attr)
    bits = np.array([attr.splat] if attr.is_splat else attr.values, object)
    if isinstance(number, ComplexType):
        flat = complex_of(*(from_bits(part, number.part) for part in bits.reshape(-1, 2).T))
    else:
        flat = from_bits(bits, number)
    return (
        np.broadcast_to(flat.reshape(()), attr.type.dims) if attr.is_splat else flat.reshape(attr.type.dims)
    )


def _sparse(attr: SparseAttr) -> Array:
    values = _dense(attr.values)
    data = np.zeros(attr.type.dims, values.dtype)
    if attr.indices.type.size:
        data[tuple(_dense(attr.indices).reshape(-1, attr.type.rank).T)] = values
    return data


def _resource(attr: ResourceAttr, resources: Resources) -> Array:
    blob = resources.get("dialect_resources", {}).get("builtin", {}).get(attr.name)
    if not isinstance(blob, Hex):
        raise Unsupported(f"its weight is elided: the file has no resource '{clipped(attr.name)}'")
    number = number_type(attr.type)
    try:
        data = _dense(unpacked(attr, blob))
    except MlirError as error:
        raise Unsupported(error.message) from None
    return data != 0 if number is I1 else data
