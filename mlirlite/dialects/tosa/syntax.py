"""The one custom form that nearly all ops share, and TOSA's types and attributes.

LLVM 22 writes `%a {axis = 1 : i32}` where LLVM 24 writes `%a axis(1)`. Both follow from the op's definition.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...errors import clipped, suggestion
from ...ir.attributes import DictAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...syntax.builders import attributes as builtin_attributes
from ...syntax.grammar import Grammar
from ...syntax.printer import Printer
from ...syntax.reader import Reader
from ...syntax.statement import Name, Statement
from ..func.syntax import function_type
from .constraints import Enum
from .types import ENUMS, MXINT8, STRUCTS, EnumAttr, Field, ShapeType, StructAttr

GRAMMAR = Grammar("tosa")


@GRAMMAR.rule
def operator_op(
    reader: Reader,
    operands: list[Name],
    clauses: list[tuple[str, Attribute]],
    entries: DictAttr | None,
    type: Type,
) -> Statement:
    type = function_type(reader, type)
    return Statement(operands, type.inputs, type.results, dict(clauses), entries)


@GRAMMAR.rule
def entries(reader: Reader, *written: Any) -> DictAttr:
    return builtin_attributes.dictionary(reader, *written)


@GRAMMAR.rule
def entry(reader: Reader, name: str, value: Attribute | str | None) -> tuple[str, Attribute | None]:
    if not isinstance(value, str):
        return name, value
    constraint = reader.definition.attributes.get(name)
    if not isinstance(constraint, Enum):
        raise reader.error(f"'{clipped(name)}' is not an enum of '{reader.definition.name}'")
    return name, enum_attr(reader, constraint.name, value)


@GRAMMAR.syntax("operator_op")
def operator_syntax(op: Op, p: Printer) -> str:
    dictionary = p.dictionary(op)
    if "#tosa." in dictionary:
        for name, attr in op.attrs.entries.items():
            if isinstance(attr, EnumAttr) and name in op.definition.attributes:
                dictionary = dictionary.replace(f"{name} = {p.spell(attr)}", f"{name} = {attr.value}")
    return f" {p.names(op.operands)}{dictionary} : {p.signature(op)}"


@GRAMMAR.rule
def shape_type(reader: Reader, rank: int) -> Type:
    if not 0 <= rank < 2**31:
        raise reader.error(f"a shape cannot have the rank {rank}")
    return ShapeType(rank)


@GRAMMAR.rule
def mxint8_type(reader: Reader) -> Type:
    return MXINT8


@GRAMMAR.rule
def enum_attr(reader: Reader, enum: str, case: str) -> EnumAttr:
    cases = _look_up(reader, enum, ENUMS)
    if case not in cases:
        raise reader.error(f"expected {' or '.join(cases)} as the {enum}, found '{clipped(case)}'")
    return EnumAttr(enum, case)


@GRAMMAR.rule
def struct_attr(reader: Reader, struct: str, *fields: tuple[str, Any]) -> StructAttr:
    names, values = _look_up(reader, struct, STRUCTS), dict(fields)
    if sorted(name for name, _ in fields) != sorted(names):
        raise reader.error(f"#tosa.{struct} has the fields {', '.join(names)}")
    return StructAttr(struct, [_field(reader, name, values[name]) for name in names])


def _field(reader: Reader, name: str, value: Any) -> Field:
    listed = {"profiles": "prof", "extensions": "ext"}.get(name)
    if listed and isinstance(value, list):
        return tuple(enum_attr(reader, listed, case).value for case in value)
    if name in ENUMS and isinstance(value, str):
        return enum_attr(reader, name, value).value
    if name.endswith("_zp") and isinstance(value, int):
        return value
    raise reader.error(f"the field '{name}' cannot be {clipped(value)}")


def _look_up(reader: Reader, name: str, table: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    if name not in table:
        raise reader.error(f"unknown attribute '#tosa.{clipped(name)}' of this form{suggestion(name, table)}")
    return table[name]
