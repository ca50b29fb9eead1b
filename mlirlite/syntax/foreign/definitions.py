"""The little that is assumed of an unmodelled op: whether it may be erased when nothing uses it."""

from __future__ import annotations

from functools import lru_cache

from ...ir.definitions import OpDefinition, Syntax
from ...ir.mentions import leaves
from ...ir.types import MemRefType
from ..statement import Statement
from .text import Text, print_text

PURE_DIALECTS = ("math", "index", "complex")

_CARRIED = Syntax(None, "", print_text)


def definition(name: str, statement: Statement | None = None, is_certain: bool = True) -> OpDefinition:
    """Without the op's statement, or when its text may have taken in the next op, it has side effects."""
    is_custom = statement is not None and isinstance(statement.carried, Text)
    return _definition(name, is_custom, statement is not None and is_certain and _is_pure(name, statement))


@lru_cache(maxsize=4096)
def _definition(name: str, is_custom: bool, is_pure: bool) -> OpDefinition:
    return OpDefinition(
        name,
        syntax=_CARRIED if is_custom else None,
        regions=None,
        pure=is_pure,
        pure_if_body_is=is_pure,
        terminator=name == "linalg.yield",
    )


def _is_pure(name: str, statement: Statement) -> bool:
    dialect, dot, _ = name.partition(".")
    if not statement.result_types or not dot:
        return name == "linalg.yield"
    return dialect in PURE_DIALECTS or (dialect == "linalg" and not _names_a_memref(statement))


def _names_a_memref(statement: Statement) -> bool:
    written = statement.carried.pieces if isinstance(statement.carried, Text) else statement.operand_types
    return any(
        "memref" in leaf if isinstance(leaf, str) else isinstance(leaf, MemRefType)
        for leaf in leaves(written)
    )
