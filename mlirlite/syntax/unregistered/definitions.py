"""The little that is assumed of an unregistered op: whether it may be erased when nothing uses it."""

from __future__ import annotations

from functools import lru_cache
from typing import Unpack
from weakref import WeakSet

from ...ir.definitions import OpDefinition, Syntax, Traits
from ...ir.dialect import DECLARED, Dialect
from ...ir.mentions import leaves
from ...ir.types import MemRefType
from ..statement import Statement
from .text import Text, print_text

_OPAQUE = Syntax(lambda reader: None, print_text)  # `read_custom_form` reads it, and needs more.
_declarable: WeakSet[OpDefinition] = WeakSet()


def definition(
    name: str, dialect: Dialect | None = None, statement: Statement | None = None, is_certain: bool = True
) -> OpDefinition:
    """It has side effects unless its dialect knows better, and its text cannot have taken in the next op."""
    traits = dialect.traits_of_unregistered(name, statement) if dialect and statement else {}
    if not is_certain:
        traits = {
            "terminator": traits.get("terminator", False),
            "bound_to_scope": traits.get("bound_to_scope", False),
        }
    if name.endswith(".alloca"):
        traits = traits | {"allocates_on_stack": True}
    is_custom = statement is not None and isinstance(statement.opaque, Text)
    return _definition(name, is_custom, is_certain, **traits)


@lru_cache(maxsize=4096)
def _definition(name: str, is_custom: bool, is_certain: bool, **traits: Unpack[Traits]) -> OpDefinition:
    traits |= {"regions": None, "pure_if_body_is": traits.get("pure", False)}
    made = OpDefinition(name, syntax=_OPAQUE if is_custom else None, **traits)
    if is_certain:
        _declarable.add(made)
        vars(made).update(DECLARED.get(name, {}))
    return made


def declare(name: str, *, pure: bool, commutative: bool, terminator: bool) -> None:
    """Takes a user's word for what an op is, also where it has been read already."""
    traits: Traits = {"pure": pure, "pure_if_body_is": pure, "commutative": commutative}
    DECLARED[name] = traits | {"terminator": terminator}
    for made in list(_declarable):
        if made.name == name:
            vars(made).update(DECLARED[name])


def is_declared(definition: OpDefinition) -> bool:
    return definition.name in DECLARED and definition in _declarable


def names_a_memref(statement: Statement) -> bool:
    written = statement.opaque.pieces if isinstance(statement.opaque, Text) else statement.operand_types
    return any(
        "memref" in leaf if isinstance(leaf, str) else isinstance(leaf, MemRefType)
        for leaf in leaves(written)
    )
