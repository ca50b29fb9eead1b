"""The modelled dialects. Each is imported when an input first mentions it."""

from __future__ import annotations

from functools import lru_cache
from importlib import import_module

from ..ir.definitions import Dialect

NAMES = ("builtin", "func", "arith", "tensor", "tosa", "affine", "linalg", "ub", "quant", "util", "onnx")

_MOVED_OPS = {"tensor.pack": "linalg", "tensor.unpack": "linalg"}


@lru_cache(maxsize=4096)
def find_dialect(name: str) -> Dialect | None:
    """The dialect for a name such as `tosa` or `tosa.add`."""
    prefix = _MOVED_OPS.get(name) or name.partition(".")[0]
    return import_module(f"{__name__}.{prefix}").DIALECT if prefix in NAMES else None


def all_dialects() -> list[Dialect]:
    return [dialect for name in NAMES if (dialect := find_dialect(name))]
