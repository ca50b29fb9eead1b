"""Values as the user writes and reads them: numbers in nested brackets, and `.npy` files."""

from __future__ import annotations

import json
import re
from typing import Any

import numpy as np

from ..errors import MlirError, clipped
from ..ir.arrays import dtype_of
from ..ir.interned import Type
from ..ir.types import DYNAMIC, F64, I1, FloatType, Shape, ShapedType, compatible_shapes
from .elements import Number, declared_shape, fitted, number_type
from .tensors import Array, Tensor, spell_shape

_MAX_SHOWN = 1000


def spell_element(tensor: Tensor, index: Shape, type: Type) -> str:
    element = tensor.data[index]
    if tensor.mask[index]:
        return "undefined"
    if isinstance(element, str):
        return f"@{element}"
    number = number_type(type)
    if isinstance(number, FloatType):
        return str(element if number is F64 else np.float32(element))
    return str(bool(element)).lower() if number is I1 else str(element)


def spell_value(tensor: Tensor, type: Type, abridged: bool = True) -> str:
    """As `[1, 2] : tensor<2xi8>`, on one line. The part before the colon can be read back."""

    def spell(index: Shape) -> str:
        if len(index) == len(tensor.shape):
            return spell_element(tensor, index, type)
        size = tensor.shape[len(index)]
        is_cut = abridged and tensor.data.size > _MAX_SHOWN and size > 6
        places = [0, 1, 2, None, size - 3, size - 2, size - 1] if is_cut else list(range(size))
        return f"[{', '.join('...' if at is None else spell((*index, at)) for at in places)}]"

    return f"{spell(())} : {type.with_shape(tensor.shape) if isinstance(type, ShapedType) else type}"


def read_value(text: str, type: Type) -> Tensor:
    """`text` is a literal or the path of a `.npy` file. One number fills any static shape."""
    number, shape = number_type(type), declared_shape(type)
    data = _load(text, number) if text.endswith(".npy") else _parse(text, number)
    if not isinstance(number, FloatType):
        # As in MLIR, a signless integer may be written as signed or as unsigned.
        lowest, _ = number.limits(signed=number.signedness != "u")
        _, highest = number.limits(signed=number.signedness == "s")
        if np.any(data < lowest) or np.any(data > highest):
            raise MlirError(f"'{clipped(text)}' holds a number that does not fit in {number}")
    with np.errstate(all="ignore"):
        tensor = fitted(data, number)
    if not data.shape and shape and DYNAMIC not in shape:
        return Tensor(np.broadcast_to(tensor.data, shape), tensor.undefined)
    if not compatible_shapes(shape, data.shape):
        raise MlirError(f"'{clipped(text)}' has the shape {spell_shape(data.shape)}, which is no {type}")
    return tensor


def _parse(text: str, number: Number) -> Array:
    def convert(word: Any) -> float:
        if isinstance(number, FloatType):
            return float(word)
        return int(word == "true") if word in ("true", "false") else int(word, 0)

    try:
        words = np.array(json.loads(re.sub(r"[^\s,\[\]]+", lambda word: json.dumps(word[0]), text)), object)
        return np.array([convert(word) for word in words.flat], object).reshape(words.shape)
    except (ValueError, TypeError, RuntimeError):
        wanted = f"a number of type {number}, even lists of such as in [[1, 2], [3, 4]], or a .npy file"
        raise MlirError(f"expected {wanted}, found '{clipped(text)}'") from None


def _load(path: str, number: Number) -> Array:
    try:
        with open(path, "rb") as file:
            data: Array = np.lib.format.read_array(file, allow_pickle=False)
    except OSError as error:
        raise MlirError(f"cannot be read: {error.strerror}", path) from None
    except ValueError as error:
        raise MlirError(f"is no .npy file of numbers: {error}", path) from None
    if data.dtype.kind not in ("biuf" if isinstance(number, FloatType) else "biu"):
        raise MlirError(f"holds elements of type {data.dtype}, which cannot become {number}", path)
    return data.view(np.uint8) if data.dtype == bool else data


def save_value(path: str, tensor: Tensor, type: Type) -> None:
    """A type that NumPy lacks is saved as a wider one that it has."""
    number = number_type(type)
    if tensor.undefined is not None:
        count = f"{tensor.undefined.sum()} of the result's {tensor.data.size} elements"
        raise MlirError(f"is not written, since {count} are poison or uninitialized", path)
    if number.width > 64:
        raise MlirError(f"is not written, since NumPy has no type that holds {number}", path)
    dtype = dtype_of(number)
    if isinstance(number, FloatType) and number.name not in ("f16", "f64"):
        dtype = np.dtype(np.float32)
    try:
        with open(path, "wb") as file:
            np.save(file, tensor.data if dtype is None else tensor.data.astype(dtype))
    except OSError as error:
        raise MlirError(f"cannot be written: {error.strerror}", path) from None
