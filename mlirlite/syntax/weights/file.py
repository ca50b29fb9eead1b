"""A safetensors file, and how it stores each type of tensor."""

from __future__ import annotations

import json
from math import prod
from typing import NamedTuple

import numpy as np
import safetensors

from ...errors import MlirError, clipped
from ...ir.interned import Type
from ...ir.packing import Hex, byte_size, is_number
from ...ir.types import ShapedType
from ...mapping import contents

_DTYPES = {
    "BOOL": ("bool", "i1"),
    **{f"I{bits}": (f"int{bits}", f"i{bits}", f"si{bits}") for bits in (8, 16, 32)},
    "I64": ("int64", "i64", "si64", "index"),
    **{f"U{bits}": (f"uint{bits}", f"ui{bits}") for bits in (8, 16, 32, 64)},
    **{f"F{bits}": (f"float{bits}", f"f{bits}") for bits in (16, 32, 64)},
    "BF16": ("bfloat16", "bf16"),
    "F8_E4M3": ("float8_e4m3fn", "f8E4M3FN"),
    "F8_E4M3FNUZ": ("float8_e4m3fnuz", "f8E4M3FNUZ"),
    "F8_E5M2": ("float8_e5m2", "f8E5M2"),
    "F8_E5M2FNUZ": ("float8_e5m2fnuz", "f8E5M2FNUZ"),
    "F8_E8M0": ("float8_e8m0fnu", "f8E8M0FNU"),
    "C64": ("complex64", "complex<f32>"),
}
"""By its name in a file: the library's name for a dtype, and the element types that it holds."""
_DTYPE_OF = {element: dtype for dtype, (_, *elements) in _DTYPES.items() for element in elements}

_LENGTH_BYTES = 8


class Layout(NamedTuple):
    dtype: str
    shape: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.dtype} {clipped(list(self.shape))}"

    @staticmethod
    def of(type: Type | None) -> Layout | None:
        """An element that the format lacks is stored as its bytes, along one more axis if it has several."""
        if not (isinstance(type, ShapedType) and type.is_static and is_number(type.element.held_as)):
            return None
        element = type.element.held_as
        if dtype := _DTYPE_OF.get(str(element)):
            return Layout(dtype, type.dims)
        return Layout("U8", (*type.dims, size) if (size := byte_size(element)) > 1 else type.dims)

    def is_reshaped(self, other: Layout) -> bool:
        return self.dtype == other.dtype and prod(self.shape) == prod(other.shape)


class StoredTensor(NamedTuple):
    layout: Layout
    data: Hex


class WeightsFile(NamedTuple):
    tensors: dict[str, StoredTensor]
    metadata: dict[str, str]

    @staticmethod
    def read(path: str) -> WeightsFile:
        """The library checks the file, but would copy each tensor, so those are taken by their offsets."""
        try:
            with open(path, "rb") as file:
                data = memoryview(contents(file))
            with safetensors.safe_open(path, "numpy") as checked:
                names, metadata = checked.keys(), checked.metadata()
        except OSError as error:
            raise MlirError(f"cannot be read: {error.strerror or error}", path) from None
        except safetensors.SafetensorError as error:
            raise MlirError(f"is no safetensors file, or is damaged: {clipped(error)}", path) from None
        start = _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES], "little")
        header, data = json.loads(bytes(data[_LENGTH_BYTES:start])), data[start:]

        def tensor(name: str) -> StoredTensor:
            entry = header[name]
            raw = data[slice(*entry["data_offsets"])]
            return StoredTensor(Layout(entry["dtype"], tuple(entry["shape"])), Hex.of(raw))

        return WeightsFile({name: tensor(name) for name in names}, metadata or {})

    def write(self, path: str) -> None:
        """It fails only with an `OSError`."""
        buffers = [np.frombuffer(tensor.data.buffer(), np.uint8) for tensor in self.tensors.values()]
        specs = {}
        for (name, ((dtype, shape), _)), buffer in zip(self.tensors.items(), buffers):
            if dtype not in _DTYPES:
                raise OSError(None, f"its tensor '{clipped(name)}' is of {dtype}, which cannot be kept")
            specs[name] = safetensors.TensorSpec(
                dtype=_DTYPES[dtype][0], shape=shape, data_ptr=buffer.ctypes.data, data_len=buffer.nbytes
            )
        try:
            safetensors.serialize_file(specs, path, self.metadata or None)
        except safetensors.SafetensorError as error:
            raise OSError(None, str(error)) from None
