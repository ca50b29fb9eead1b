"""The clauses that many custom forms share, and telling the forms that only another version has."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from ...errors import MlirError
from ...ir.attributes import DenseArrayAttr, DictAttr, OpaqueAttr
from ...ir.definitions import SEGMENTS, OpDefinition
from ...ir.dense import DenseAttr
from ...ir.dialect import UnknownForm
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.types import FunctionType, OpaqueType, TensorType, element_of
from ...syntax.formats import Cursor, Custom, Format
from ...syntax.printing.printer import Printer
from ...syntax.reading.lalr import SPACE
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement

Signature = tuple[Sequence[Type], Sequence[Type]]

SIGNATURE = "attr-dict `:` functional-type(operands, results)"
ONE_TYPE = "attr-dict `:` custom<OneType>(type(operands), type(results))"
TYPES = "attr-dict `:` custom<Types>(type(operands), type(results))"
"""For a form that gives a hook `Types` of its own."""

_clause = re.compile(rf"{SPACE},?{SPACE}([a-z_]\w*) *=", re.ASCII).match


def abbreviated_types(
    expand: Callable[[Cursor, Type], Signature], abbreviate: Callable[[Op], Sequence[Type]]
) -> Custom:
    """A function type, or the few types that `abbreviate` gives for it where it can."""

    def read(cursor: Cursor) -> Signature:
        type = cursor.type()
        return (type.inputs, type.results) if isinstance(type, FunctionType) else expand(cursor, type)

    def print(p: Printer, op: Op, *types: Any) -> str:
        return p.texts.joined(abbreviate(op)) or p.signature(op)

    return Custom(read, print)


def one_type(op: Op) -> list[Type]:
    """The type of all its operands and its result, if they have just one."""
    type = op.result.type
    return [type] if all(operand.type is type for operand in op.operands) else []


def _read_leading_operands(cursor: Cursor) -> list[Name]:
    """Any number of operands before a clause, each followed by a comma."""
    operands = []
    while cursor.sees("VALUE"):
        operands.append(cursor.operand())
        cursor.expect(",")
    return operands


_HOOKS = {
    "OneType": abbreviated_types(
        lambda cursor, type: ([type] * len(cursor.reader.definition.operands), [type]), one_type
    ),
    "Leading": Custom(_read_leading_operands, lambda p, op, operands: f"{p.names(operands)},"),
}


class VersionedFormat(Format):
    """A custom form without regions. The op is unregistered where it is written as another version would."""

    def __init__(self, text: str, lacks: Callable[[Op, Any], object] | None = None, **hooks: Custom) -> None:
        super().__init__(text, _HOOKS | hooks)
        self.lacks = lacks

    def _read(self, reader: Reader) -> Statement:
        start = reader.position
        try:
            statement = super()._read(reader)
        except MlirError:
            if self._is_at_new_clause(reader, start):
                raise UnknownForm from None
            raise
        if is_of_another_version(reader.definition, statement):
            raise UnknownForm
        return statement

    def _is_at_new_clause(self, reader: Reader, start: int) -> bool:
        """Whether reading has stopped outside all brackets, at a `word =` that the format lacks."""
        clause, read = _clause(reader.text, reader.position), reader.text[start : reader.position]
        is_outside = sum(map(read.count, "([{<")) == sum(map(read.count, ")]}>")) - read.count("->")
        return bool(clause and is_outside and f"`{clause[1]}`" not in self.text)


def is_of_another_version(
    definition: OpDefinition, statement: Statement, properties: Attribute | None = None
) -> bool:
    """Older ones had unranked tensors, and `dense` for arrays. Newer ones add attributes and types."""
    attrs = statement.attrs
    if isinstance(properties, DictAttr):
        if not properties.keys() <= {*definition.attributes, SEGMENTS}:
            return True
        attrs = attrs | properties.entries
    for name, attr in attrs.items():
        if constraint := definition.attributes.get(name):
            if isinstance(attr, DenseAttr) and constraint.kind is DenseArrayAttr:
                return True
            if isinstance(attr, OpaqueAttr) and attr.text.startswith(("#stablehlo", "#chlo")):
                return True
    takes_unranked = definition.name.startswith(("chlo.", "stablehlo.custom_call"))
    return has_types_of_another_version([*statement.operand_types, *statement.result_types], takes_unranked)


def has_types_of_another_version(types: Sequence[Type], takes_unranked: bool = False) -> bool:
    for type in types:
        if isinstance(type, TensorType) and type.shape is None and not takes_unranked:
            return True
        element = element_of(type)
        if isinstance(element, OpaqueType) and element.text.startswith(("!stablehlo", "!quant")):
            return True
    return False
