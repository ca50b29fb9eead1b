"""Values as the NumPy arrays that a user gives and gets."""

from __future__ import annotations

import numpy as np

from ..errors import MlirError
from ..ir.arrays import dtype_of, element_for
from ..ir.interned import Type
from ..ir.types import DYNAMIC, F64, ComplexType, FloatType, IntegerType, IntegralType, compatible_shapes
from .elements import declared_shape, fitted, number_type
from .tensors import Array, Tensor, print_shape, require_rank


def tensor_of(data: Array, type: Type, name: str, any_shape: bool = False) -> Tensor:
    """Floats are rounded to the type, and one number fills any static shape. `name` starts the errors."""
    number, shape = number_type(type), declared_shape(type)
    data, given = _as_numbers(data), data.dtype
    require_rank(data.shape)
    require_rank(shape or ())
    kinds = (
        "iuOfc"
        if isinstance(number, ComplexType)
        else "iuOf"
        if isinstance(number, FloatType) or not data.size
        else "iuO"
    )
    if data.dtype.kind not in kinds:
        raise MlirError(f"{name} holds elements of type {given}, which cannot become {number}")
    if isinstance(number, IntegralType):
        # As in MLIR, a signless integer may be written as signed or as unsigned.
        lowest, _ = number.limits(signed=number.signedness != "u")
        _, highest = number.limits(signed=number.signedness == "s")
        if data.size and not lowest <= int(data.min()) <= int(data.max()) <= highest:
            raise MlirError(f"{name} holds a number that does not fit in {number}")
    with np.errstate(all="ignore"):
        tensor = fitted(data, number)
    if not data.shape and shape and DYNAMIC not in shape:
        return tensor.broadcast_to(shape)
    if not any_shape and not compatible_shapes(shape, data.shape):
        raise MlirError(f"{name} has the shape {print_shape(data.shape)}, which is no {type}")
    return tensor


def _as_numbers(data: Array) -> Array:
    """Booleans, and the types of `ml_dtypes`, become types that NumPy computes with."""
    if data.dtype == bool:
        return data.view(np.uint8)
    if data.dtype == object:
        kinds = set(map(type, data.flat))
        wide = float if kinds <= {int, float} else complex if kinds <= {int, float, complex} else str
        return data if kinds <= {int, bool} else data.astype(wide)
    if isinstance(element := element_for(data.dtype), FloatType | IntegerType) and element.width < 32:
        return data.astype(np.float64 if isinstance(element, FloatType) else np.int64)
    return data


def array_of(tensor: Tensor, type: Type, name: str) -> Array:
    """A new array, of the element's own NumPy type if it has one, else of a wider one."""
    if tensor.undefined is not None:
        count = f"{tensor.undefined.sum()} of its {tensor.size} elements"
        raise MlirError(f"{name}, since {count} are poison or uninitialized")
    number = number_type(type)
    if isinstance(number, ComplexType):
        return tensor.stored.astype(np.complex128 if number.part is F64 else np.complex64, order="C")
    if (dtype := dtype_of(number)) is None:
        dtype = np.dtype(np.float32) if isinstance(number, FloatType) else tensor.data.dtype
    return tensor.single.astype(dtype, order="C")
