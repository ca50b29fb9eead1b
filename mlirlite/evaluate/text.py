"""Values as the user writes and reads them: numbers in nested brackets, or the name of a `.npy` file."""

from __future__ import annotations

import json
import os
import re
from typing import Any

import numpy as np

from ..errors import MlirError, clipped
from ..ir.attributes import print_number
from ..ir.interned import Type
from ..ir.types import F64, I1, ComplexType, FloatType, Shape, ShapedType
from .elements import Number, number_type
from .exchange import tensor_of
from .npy import load_array
from .tensors import Array, Tensor

_MAX_SHOWN = 1000


def print_element(tensor: Tensor, index: Shape, type: Type) -> str:
    element: Any = tensor[index].data[()]
    if tensor.mask[index]:
        return "undefined"
    if isinstance(element, str):
        return f"@{element}"
    number = number_type(type)
    if isinstance(number, FloatType):
        return _print_float(element, number)
    if isinstance(number, ComplexType):
        real, imaginary = (_print_float(part, number.part) for part in (element.real, element.imag))
        return f"{real}{'' if imaginary.startswith('-') else '+'}{imaginary}j"
    return print_number(int(bool(element) if number is I1 else element), number)


def _print_float(element: np.float64, type: Number) -> str:
    return str(element if type is F64 else np.float32(element))


def print_value(tensor: Tensor, type: Type) -> str:
    """As `[1, 2] : tensor<2xi8>`, on one line. The part before the colon can be read back."""

    def text_of(index: Shape) -> str:
        if len(index) == len(tensor.shape):
            return print_element(tensor, index, type)
        size = tensor.shape[len(index)]
        is_cut = tensor.size > _MAX_SHOWN and size > 6
        places = [0, 1, 2, None, size - 3, size - 2, size - 1] if is_cut else list(range(size))
        return f"[{', '.join('...' if at is None else text_of((*index, at)) for at in places)}]"

    return f"{text_of(())} : {type.with_shape(tensor.shape) if isinstance(type, ShapedType) else type}"


def read_value(text: str, type: Type, any_shape: bool = False) -> Tensor:
    """`text` is a literal or the path of a `.npy` file."""
    data = (load_array if text.endswith(".npy") else _parse)(text, number_type(type))
    return tensor_of(data, type, f"'{clipped(text)}'", any_shape)


def _parse(text: str, number: Number) -> Array:
    def convert(word: Any) -> complex:
        if isinstance(number, FloatType | ComplexType):
            return float(word) if isinstance(number, FloatType) else complex(word)
        return int(word == "true") if word in ("true", "false") else int(word, 0)

    try:
        words = np.array(json.loads(re.sub(r"[^\s,\[\]]+", lambda word: json.dumps(word[0]), text)), object)
        return np.array([convert(word) for word in words.flat], object).reshape(words.shape)
    except (ValueError, TypeError, RuntimeError):
        if os.path.exists(text):
            raise MlirError("is no .npy file; save each array with numpy.save", text) from None
        wanted = f"a number of type {number}, lists of them as in [[1, 2], [3, 4]], or a .npy file"
        raise MlirError(f"expected {wanted}, found '{clipped(text)}'") from None
