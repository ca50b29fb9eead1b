"""The namespace and the grammar that all of linalg's ops share."""

from __future__ import annotations

from ...ir.definitions import Traits
from ...ir.dialect import pure_with_results
from ...ir.types import MemRefType
from ...syntax.grammar import Grammar
from ...syntax.statement import Statement
from . import DIALECT


def _fallback(name: str, statement: Statement) -> Traits:
    from ...syntax.unregistered.definitions import names_a_memref

    return {} if names_a_memref(statement) else pure_with_results(name, statement)


DIALECT.fallback = _fallback
GRAMMAR = Grammar("linalg")


def is_on_buffers(statement: Statement) -> bool:
    """Such an op gets a definition of its own, which has side effects."""
    return MemRefType in map(type, statement.operand_types)
