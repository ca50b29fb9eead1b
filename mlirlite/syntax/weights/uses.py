"""Finds the resources that a program names, in attributes and in the text of unregistered ops."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...errors import MlirError
from ...ir.dense import ResourceAttr
from ...ir.interned import Interned, Type
from ...ir.mentions import ResourceMention, leaves
from ...ir.ops import Op
from ...ir.program import Program
from ...ir.source import Source
from ..reading.file import read_type

ELIDED = "__elided__"
"""The name that mlir-opt gives to every constant that it leaves out."""


class Use(NamedTuple):
    op: Op
    type: Type | None
    is_attribute: bool
    """Whether it is one of the op's own attributes, and so can be replaced."""


def uses_by_name(program: Program) -> dict[str, list[Use]]:
    uses: dict[str, list[Use]] = {}
    for op in program.root.walk():
        parts = [*op.attrs.entries.values(), *(op.opaque.pieces if op.definition.is_opaque else [op.opaque])]
        for leaf in reversed(list(leaves(parts))):
            if isinstance(leaf, ResourceAttr):
                is_attribute = leaf not in leaves(part for part in parts if part is not leaf)
                uses.setdefault(leaf.name, []).append(
                    Use(op, leaf.type, is_attribute and leaf is not op.opaque)
                )
            elif isinstance(leaf, ResourceMention):
                uses.setdefault(leaf.name, []).append(Use(op, _type_after(leaf, parts), False))
    return uses


def _type_after(mention: ResourceMention, parts: list[object]) -> Type | None:
    text = "".join(str(part) for part in parts if isinstance(part, str | Interned))
    found = re.search(re.escape(str(mention)) + r"\s*:\s*(tensor<\w+(?:<\w+>)?>)", text)
    try:
        return read_type(Source(found[1]), lambda name: None) if found else None
    except MlirError:
        return None
