"""Dense constants as NumPy arrays. Import this only where it is needed: NumPy is slow to load."""

from __future__ import annotations

from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from .dense import DenseAttr
from .interned import Type
from .packing import Hex
from .types import I1, FloatType, IntegralType, ShapedType

_FLOATS: dict[str, Any] = {
    "f16": np.float16,
    "f32": np.float32,
    "f64": np.float64,
    "bf16": ml_dtypes.bfloat16,
}


def dtype_of(element: Type) -> np.dtype[Any] | None:
    """The NumPy type with the same bits, if there is one. A signless integer counts as signed."""
    if element is I1:
        return np.dtype(bool)
    if isinstance(element, IntegralType) and element.width in (8, 16, 32, 64):
        return np.dtype(f"<{'u' if element.signedness == 'u' else 'i'}{element.width // 8}")
    if isinstance(element, FloatType):
        small = f"float{element.width}_{element.name[2:].lower()}"  # f8E4M3FN is float8_e4m3fn.
        scalar = _FLOATS.get(element.name) or getattr(ml_dtypes, small, None)
        return np.dtype(scalar) if scalar else None
    return None


def to_array(attr: DenseAttr) -> NDArray[Any]:
    """A read-only array of the constant's shape, for an element type that has a `dtype_of`."""
    type, raw = attr.type, attr.hex().to_bytes()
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
