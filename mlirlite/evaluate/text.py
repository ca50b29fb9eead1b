"""Values as the user writes and reads them: numbers in nested brackets, and `.npy` files."""

from __future__ import annotations

import json
import os
import re
from io import BytesIO
from typing import Any

import numpy as np

from ..errors import MlirError, clipped
from ..ir.attributes import print_number
from ..ir.interned import Type
from ..ir.types import F64, I1, FloatType, Shape, ShapedType
from ..writing import write_bytes_atomically
from .elements import Number, number_type
from .exchange import array_of, tensor_of
from .tensors import Array, Tensor

_MAX_SHOWN = 1000


def print_element(tensor: Tensor, index: Shape, type: Type) -> str:
    element = tensor.data[index]
    if tensor.mask[index]:
        return "undefined"
    if isinstance(element, str):
        return f"@{element}"
    number = number_type(type)
    if isinstance(number, FloatType):
        return str(element if number is F64 else np.float32(element))
    return print_number(int(bool(element) if number is I1 else element), number)


def print_value(tensor: Tensor, type: Type, abridged: bool = True) -> str:
    """As `[1, 2] : tensor<2xi8>`, on one line. The part before the colon can be read back."""

    def text_of(index: Shape) -> str:
        if len(index) == len(tensor.shape):
            return print_element(tensor, index, type)
        size = tensor.shape[len(index)]
        is_cut = abridged and tensor.data.size > _MAX_SHOWN and size > 6
        places = [0, 1, 2, None, size - 3, size - 2, size - 1] if is_cut else list(range(size))
        return f"[{', '.join('...' if at is None else text_of((*index, at)) for at in places)}]"

    return f"{text_of(())} : {type.with_shape(tensor.shape) if isinstance(type, ShapedType) else type}"


def read_value(text: str, type: Type, any_shape: bool = False) -> Tensor:
    """`text` is a literal or the path of a `.npy` file."""
    data = _load(text) if text.endswith(".npy") else _parse(text, number_type(type))
    return tensor_of(data, type, f"'{clipped(text)}'", any_shape)


def _parse(text: str, number: Number) -> Array:
    def convert(word: Any) -> float:
        if isinstance(number, FloatType):
            return float(word)
        return int(word == "true") if word in ("true", "false") else int(word, 0)

    try:
        words = np.array(json.loads(re.sub(r"[^\s,\[\]]+", lambda word: json.dumps(word[0]), text)), object)
        return np.array([convert(word) for word in words.flat], object).reshape(words.shape)
    except (ValueError, TypeError, RuntimeError):
        if os.path.exists(text):
            raise MlirError("is no .npy file; save each array with numpy.save", text) from None
        wanted = f"a number of type {number}, lists of them as in [[1, 2], [3, 4]], or a .npy file"
        raise MlirError(f"expected {wanted}, found '{clipped(text)}'") from None


def _load(path: str) -> Array:
    try:
        with open(path, "rb") as file:
            data: Array = np.lib.format.read_array(file, allow_pickle=False)
    except OSError as error:
        raise MlirError(f"cannot be read: {error.strerror}", path) from None
    except ValueError as error:
        raise MlirError(f"is no .npy file of numbers: {error}", path) from None
    return data


def save_value(path: str, tensor: Tensor, type: Type) -> None:
    """A type that NumPy itself lacks is saved as a wider one that it has."""
    number = number_type(type)
    if number.width > 64:
        raise MlirError(f"is not written, since NumPy has no type that holds {number}", path)
    array = array_of(tensor, type, f"'{clipped(path)}' is not written")
    if isinstance(number, FloatType) and number.name not in ("f16", "f64"):
        array = array.astype(np.float32, copy=False)
    np.save(content := BytesIO(), array)
    try:
        write_bytes_atomically(path, [content.getvalue()])
    except OSError as error:
        raise MlirError(f"cannot be written: {error.strerror}", path) from None
