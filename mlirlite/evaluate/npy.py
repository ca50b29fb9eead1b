"""Values in NumPy's `.npy` files."""

from __future__ import annotations

from io import BytesIO

import numpy as np

from ..errors import MlirError, clipped
from ..ir.arrays import dtype_of, ml_dtype
from ..ir.interned import Type
from ..ir.types import BF16, FloatType
from ..writing import write_bytes_atomically
from .elements import Number, number_type
from .exchange import array_of
from .tensors import Array, Tensor

_E5M2, _BYTE = b"{'descr': '<f1'", b"{'descr': '|V1'"
"""`numpy.save` gives f8E5M2 a type that `numpy.load` refuses."""


def load_array(path: str, number: Number) -> Array:
    """`numpy.save` keeps only the size of a type from `ml_dtypes`, so `number` may have to say which."""
    try:
        with open(path, "rb") as file:
            content = file.read()
    except OSError as error:
        raise MlirError(f"cannot be read: {error.strerror}", path) from None
    if is_e5m2 := _E5M2 in content[:32]:
        content = content.replace(_E5M2, _BYTE, 1)
    try:
        data: Array = np.lib.format.read_array(stream := BytesIO(content), allow_pickle=False)
        if stream.read(1):
            raise ValueError("it is longer than its header says")
    except Exception as error:  # The header is Python's syntax, and fails in all of its ways.
        reason = str(error) if type(error) is ValueError else "its header is damaged"
        raise MlirError(f"is no .npy file of numbers: {clipped(reason, 200)}", path) from None
    if data.dtype.kind != "V" or data.dtype.names:
        return data
    dtype = ml_dtype("float8_e5m2") if is_e5m2 else _unnamed_dtype(data.itemsize, number)
    if dtype is None:
        raise MlirError(
            f"does not say what type its elements have, and {number} is not one that it may be", path
        )
    return data.view(dtype)


def _unnamed_dtype(size: int, number: Number) -> np.dtype[np.generic] | None:
    if size == 2:
        return dtype_of(BF16)
    if size > 1 or number.width > 8:
        return None
    if isinstance(number, FloatType):
        return dtype_of(number)
    return ml_dtype(f"{'uint' if str(number).startswith('u') else 'int'}{number.width}")


def save_value(path: str, tensor: Tensor, type: Type) -> None:
    """A type that NumPy itself lacks is saved as a wider one that it has."""
    number = number_type(type)
    array = array_of(tensor, type, f"'{clipped(path)}' is not written")
    if array.dtype == object:
        raise MlirError(f"is not written, since NumPy has no type that holds {number}", path)
    if isinstance(number, FloatType) and number.name not in ("f16", "f64"):
        array = array.astype(np.float32, copy=False)
    np.save(content := BytesIO(), array)
    try:
        write_bytes_atomically(path, [content.getvalue()])
    except OSError as error:
        raise MlirError(f"cannot be written: {error.strerror}", path) from None
