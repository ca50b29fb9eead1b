"""The registered dialects. Each is imported when an input first mentions it."""

from __future__ import annotations

from functools import lru_cache

from ..errors import suggestion
from ..ir.definitions import OpDefinition
from ..ir.dialect import Dialect
from ..loading import import_module
from ..syntax import unregistered

NAMES = (
    "affine",
    "arith",
    "builtin",
    "cf",
    "check",
    "chlo",
    "complex",
    "flow",
    "func",
    "index",
    "linalg",
    "math",
    "memref",
    "mhlo",
    "onnx",
    "quant",
    "scf",
    "stablehlo",
    "tensor",
    "tosa",
    "ub",
    "util",
)
"""Our dialects. Each is a file or a folder here, which has a `DIALECT`."""

OLDEST_RELEASE, NEWEST_RELEASE = 17, 24
"""The LLVM releases whose text is read."""

LAST_BEFORE_TOSA_1, FIRST_WITH_TOSA_1 = 20, 21
"""The LLVM releases on either side of TOSA 1.0, which gave constants and many other ops a new form."""

PLAIN_CONSTANT = "arith.constant"
"""The constant op for the dialects that have none of their own."""


@lru_cache(maxsize=4096)
def find_dialect(name: str) -> Dialect | None:
    """The dialect for a name such as `tosa` or `tosa.add`."""
    prefix = name.partition(".")[0]
    return import_module(f"{__name__}.{prefix}").DIALECT if prefix in NAMES else None


def find_definition(name: str) -> OpDefinition:
    """The definition of an op that a rewrite builds by name. An unregistered one prints in generic form."""
    dialect = find_dialect(name)
    if dialect and (definition := dialect.find(name)):
        return definition
    if dialect and dialect.complete:
        raise LookupError(f"unknown op '{name}'{suggestion(name, dialect.ops)}")
    return unregistered.definition(name)


def all_dialects() -> list[Dialect]:
    return [dialect for name in NAMES if (dialect := find_dialect(name))]
