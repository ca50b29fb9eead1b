"""Turns a constant's attribute into a tensor."""

from __future__ import annotations

import numpy as np

from ..errors import MlirError, clipped
from ..ir.arrays import dtype_of, to_array, unpacked
from ..ir.attributes import FloatAttr, IntegerAttr
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute
from ..ir.packing import Hex
from ..ir.program import Resources
from ..ir.types import I1, FloatType
from .elements import from_bits, number_type
from .integers import wrapped
from .runtime_errors import Unsupported
from .tensors import Array, Tensor


def decode(attr: Attribute, resources: Resources) -> Tensor:
    match attr:
        case IntegerAttr(value=bits) | FloatAttr(bits=bits):
            return Tensor(from_bits(np.array(bits, object), number_type(attr.type)))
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
    if attr.is_splat:
        return np.broadcast_to(from_bits(np.array(attr.splat, object), number), attr.type.dims)
    if dtype_of(number) is None:
        return from_bits(np.array(attr.values, object), number).reshape(attr.type.dims)
    array = to_array(attr)
    return array.astype(np.float64) if isinstance(number, FloatType) else wrapped(array, number)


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
    return wrapped(data != 0, I1) if number is I1 else data
