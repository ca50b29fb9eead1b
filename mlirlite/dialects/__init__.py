"""The registered dialects. Each is imported when an input first mentions it."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from ..errors import MlirError, describe_exception, suggestion
from ..ir.definitions import OpDefinition
from ..ir.dialect import Dialect
from ..loading import IMPORTING, import_module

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
    "sdy",
    "stablehlo",
    "tensor",
    "tm_tensor",
    "tosa",
    "ub",
    "util",
    "vhlo",
)
"""Our dialects. Each is a file or a folder here, which has a `DIALECT`."""

ENTRY_POINTS = "mlirlite.dialects"
"""The group in which an installed package names its dialect. It is consulted only for an unknown prefix."""

_OTHERS: dict[str, Dialect] = {}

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
    if prefix in NAMES:
        dialect: Dialect = import_module(f"{__name__}.{prefix}").DIALECT
        return dialect
    if prefix not in _OTHERS:
        _load_installed(prefix)
    return _OTHERS.get(prefix)


def add_dialect(name: str, dialect: Dialect | None = None) -> Dialect:
    """Registers someone else's dialect. By default it is a new one, without ops."""
    _OTHERS[name] = dialect or Dialect(name, complete=True)
    find_dialect.cache_clear()
    return _OTHERS[name]


@cache
def installed() -> dict[str, Any]:
    """The entry points that are yet to be loaded."""
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}


def _load_installed(prefix: str) -> None:
    """The entry point is a module that defines ops when it is imported, or that has a `DIALECT`."""
    with IMPORTING:
        if not (entry := installed().pop(prefix, None)):
            return
        try:
            module = entry.load()
        except Exception as error:
            _OTHERS.pop(prefix, None)
            installed()[prefix] = entry
            find_dialect.cache_clear()
            problem = f"cannot load the {prefix} dialect from '{entry.value}': {describe_exception(error)}"
            raise MlirError(problem) from error
        if isinstance(dialect := getattr(module, "DIALECT", None), Dialect):
            add_dialect(prefix, dialect)


def find_definition(name: str) -> OpDefinition:
    """The definition of an op that a rewrite builds by name. An unregistered one prints in generic form."""
    dialect = find_dialect(name)
    if dialect and (definition := dialect.find(name)):
        return definition
    if dialect and dialect.refuses(name):
        raise LookupError(f"unknown op '{name}'{suggestion(name, dialect.ops)}")
    from ..syntax import unregistered

    return unregistered.definition(name)


def all_dialects() -> list[Dialect]:
    return [dialect for name in (*NAMES, *_OTHERS) if (dialect := find_dialect(name))]


def dialect_names() -> list[str]:
    """Of ours, those added and those installed. None is imported for this."""
    return sorted({*NAMES, *_OTHERS, *installed()})
