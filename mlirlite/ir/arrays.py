"""Dense constants as NumPy arrays. Import this only where it is needed: NumPy is slow to load."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import MlirError, clipped
from .argument_checks import require_types
from .attributes import FloatAttr, IntegerAttr
from .dense import DenseAttr, ResourceAttr, SparseAttr
from .floats import FORMATS
from .interned import Attribute, Type
from .packing import ALIGNMENT_BYTES, Hex, is_number
from .types import F32, F64, I1, I8, ComplexType, FloatType, IntegerType, IntegralType, ShapedType, TensorType

_NUMPY_FLOATS = {"f16": "float16", "f32": "float32", "f64": "float64"}
_OWN_ELEMENTS: dict[str, Type] = {
    "bool": I1,
    "complex64": ComplexType(F32),
    "complex128": ComplexType(F64),
    **{dtype: FloatType(name) for name, dtype in _NUMPY_FLOATS.items()},
}
"""For NumPy's own types, other than integers."""
_KINDS = (IntegralType, FloatType), (FloatType,), (ComplexType,)
"""For each kind of element, first, the kinds that it may be converted to."""


def dtype_of(element: Type) -> np.dtype[Any] | None:
    """The NumPy type with the same bits, if there is one. A signless integer counts as signed."""
    if element is I1:
        return np.dtype(bool)
    if isinstance(element, IntegralType) and element.width in (8, 16, 32, 64):
        return np.dtype(f"<{'u' if element.signedness == 'u' else 'i'}{element.width // 8}")
    if not isinstance(element, FloatType):
        return None
    if element.name in _NUMPY_FLOATS:
        return np.dtype(_NUMPY_FLOATS[element.name])
    small = f"float{element.width}_{element.name[2:].lower()}"  # f8E4M3FN is float8_e4m3fn.
    return ml_dtype("bfloat16" if element.name == "bf16" else small)


def ml_dtype(name: str) -> np.dtype[Any] | None:
    """A type of `ml_dtypes`, if it has one so named. It can take longer to load than a model takes to run."""
    import ml_dtypes

    scalar = getattr(ml_dtypes, name, None)
    return np.dtype(scalar) if scalar else None


@cache
def element_for(dtype: np.dtype[Any]) -> Type | None:
    """The element type that holds what a NumPy type does. A signed integer becomes a signless one."""
    if found := re.fullmatch(r"(u?)int(\d+)", dtype.name):
        return IntegerType(int(found[2]), found[1])
    if dtype.name in _OWN_ELEMENTS:
        return _OWN_ELEMENTS[dtype.name]
    floats = {own.name: type for type in map(FloatType, FORMATS) if (own := dtype_of(type)) is not None}
    return floats.get(dtype.name)


def to_array(attr: DenseAttr) -> NDArray[Any]:
    """A read-only array of the constant's shape, for an element type that has a `dtype_of`."""
    type, raw = attr.type, attr.hex().buffer()
    if type.element is I1:
        bits = np.unpackbits(np.frombuffer(raw, np.uint8), bitorder="little")
        flat = bits[: 1 if attr.is_splat else type.size].view(bool)
    else:
        flat = np.frombuffer(raw, dtype_of(type.element))
    return np.broadcast_to(flat.reshape(()), type.dims) if attr.is_splat else flat.reshape(type.dims)


def from_array(type: ShapedType, array: NDArray[Any]) -> DenseAttr:
    """The constant with an array's elements, which must already be of `dtype_of(type.element)`."""
    assert array.dtype == dtype_of(type.element) and array.size == type.size, f"the array is no {type}"
    data = np.packbits(array, bitorder="little") if type.element is I1 else array
    return DenseAttr(type, Hex.of(data.tobytes()))


def unpacked(attr: ResourceAttr, blob: Hex) -> DenseAttr:
    """A resource's elements. Unlike `dense`, it gives each boolean a byte, so those come as `i8`."""
    element, digits = attr.type.element.held_as, blob.after(ALIGNMENT_BYTES)
    type = attr.type.with_element(I8 if element is I1 else element)
    if not (type.is_static and is_number(element) and digits.fits(type)):
        raise MlirError(f"the resource '{clipped(attr.name)}' is not the size of a {clipped(attr.type)}")
    return DenseAttr(type, digits)


def to_numpy(attr: Attribute) -> NDArray[Any]:
    """A new array for any constant. An element type that NumPy lacks becomes the next wider that it has."""
    if isinstance(attr, IntegerAttr | FloatAttr):
        attr = DenseAttr(
            TensorType((), attr.type), [attr.value if isinstance(attr, IntegerAttr) else attr.bits]
        )
    if isinstance(attr, ResourceAttr):
        if attr.blob is None:
            raise MlirError(f"{clipped(attr)} is absent: the file does not hold its elements")
        array = to_numpy(unpacked(attr, attr.blob))
        return array.astype(bool) if attr.type.element is I1 else array
    if isinstance(attr, SparseAttr):
        values = to_numpy(attr.values)
        array = np.zeros(attr.type.dims, values.dtype)
        if attr.indices.type.size:
            array[tuple(to_numpy(attr.indices).reshape(-1, attr.type.rank).T)] = values
        return array
    if not isinstance(attr, DenseAttr):
        raise TypeError(f"{clipped(attr)} is no number or tensor")
    type, element = attr.type, attr.type.element
    if dtype_of(element) is not None:
        return to_array(attr).copy()
    if isinstance(element, ComplexType):
        parts = (DenseAttr(type.with_element(element.part), part) for part in zip(*attr.values or [(0, 0)]))
        dtype = np.dtype(np.complex64 if element.part is F32 else np.complex128)
        return np.stack(list(map(to_numpy, parts)), -1).astype(f"f{dtype.itemsize // 2}").view(dtype)[..., 0]
    return np.array(attr.numbers, _wider_dtype(element)).reshape(type.dims)


def _wider_dtype(element: Type) -> np.dtype[Any]:
    if isinstance(element, IntegralType) and element.width <= 64:
        size = 1 << ((element.width - 1) // 8).bit_length()
        return np.dtype(f"{'u' if element.signedness == 'u' else 'i'}{size}")
    return np.dtype(f"f{4 if element.width <= 32 else 8}" if isinstance(element, FloatType) else object)


def from_numpy(data: ArrayLike, element: Type | None = None) -> DenseAttr:
    require_types(element)
    array = np.asarray(data)
    own = element_for(array.dtype)
    if not own:
        raise TypeError(f"MLIR has no element type for NumPy's {array.dtype}")
    type = TensorType(array.shape, element or own)
    if not isinstance(type.element, next(kind for kind in _KINDS if isinstance(own, kind[0]))):
        raise TypeError(f"elements of type {array.dtype} cannot become {element}")
    if isinstance(type.element, ComplexType):
        parts = (from_numpy(part, type.element.part).values for part in (array.real, array.imag))
        return DenseAttr(type, zip(*parts))
    dtype = dtype_of(type.element)
    if dtype is None or not array.size:
        return DenseAttr.of(type, array.ravel().tolist())
    with np.errstate(over="ignore"):
        return from_array(type, array.astype(dtype, copy=False))
