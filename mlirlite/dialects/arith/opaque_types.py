"""Ops of arith and math on unregistered types, any of which may be a float or a container of numbers."""

from __future__ import annotations

from collections.abc import Iterable

from ...ir.definitions import OpDefinition
from ...ir.types import OpaqueType, element_of
from ...syntax.statement import Statement
from ...verify.constraints import ANY


def accept_opaque_types(definitions: Iterable[OpDefinition]) -> None:
    """Gives each a form for those types, which is neither checked nor folded."""
    for usual in definitions:
        unchecked = usual.variant(
            operands=dict.fromkeys(usual.operands, ANY),
            results=dict.fromkeys(usual.results, ANY),
            verify=(),
            elementwise=False,
            own_rules=True,
        )
        usual.other_forms.append((_starts_with_opaque_type, unchecked))


def _starts_with_opaque_type(statement: Statement) -> bool:
    """The first operand tells: a select between such values on a plain condition is as any other."""
    element = element_of(statement.operand_types[0]) if statement.operand_types else None
    return isinstance(element, OpaqueType) and element.text.startswith("!")
