"""The little that is assumed of an unmodelled op: whether it may be erased when nothing uses it."""

from __future__ import annotations

from functools import lru_cache
from typing import Unpack

from ...ir.definitions import Dialect, OpDefinition, Syntax, Traits
from ...ir.mentions import leaves
from ...ir.types import MemRefType
from ..statement import Statement
from .text import Text, print_text

_CARRIED = Syntax(None, "", print_text)


def definition(
    name: str, dialect: Dialect | None = None, statement: Statement | None = None, is_certain: bool = True
) -> OpDefinition:
    """It has side effects unless its dialect knows better, and its text cannot have taken in the next op."""
    traits = dialect.carried(name, statement) if dialect and dialect.carried and statement else {}
    if not is_certain:
        traits = {"terminator": traits.get("terminator", False)}
    return _definition(name, statement is not None and isinstance(statement.carried, Text), **traits)


@lru_cache(maxsize=4096)
def _definition(name: str, is_custom: bool, **traits: Unpack[Traits]) -> OpDefinition:
    traits |= {"regions": None, "pure_if_body_is": traits.get("pure", False)}
    return OpDefinition(name, syntax=_CARRIED if is_custom else None, **traits)


def pure_with_results(name: str, statement: Statement) -> Traits:
    """For a dialect whose ops only compute."""
    return {"pure": bool(statement.result_types)}


def names_a_memref(statement: Statement) -> bool:
    written = statement.carried.pieces if isinstance(statement.carried, Text) else statement.operand_types
    return any(
        "memref" in leaf if isinstance(leaf, str) else isinstance(leaf, MemRefType)
        for leaf in leaves(written)
    )
