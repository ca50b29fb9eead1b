"""The one custom form that nearly all ops share, and TOSA's types and attributes.

LLVM 22 writes `%a {axis = 1 : i32}` where LLVM 24 writes `%a axis(1)`. Both follow from the op's definition.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any

from ....errors import clipped, suggestion
from ....ir.attributes import FALSE, ArrayAttr, DenseArrayAttr, DictAttr, IntegerAttr
from ....ir.definitions import RELEASE, OpDefinition, Syntax
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.strings import quote_unless_bare
from ....ir.types import I1, I32, I64, IntegerType
from ....syntax.grammar import Grammar
from ....syntax.printing.printer import Printer
from ....syntax.reading.builders import attributes as builtin_attributes
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from ....verify.constraints import I32_ATTR
from ... import NEWEST_RELEASE
from ...func.syntax import function_type
from ..constraints import FLAG, MX_DATA, MX_SCALE, PERMUTATION, Enum
from ..types import ENUMS, MXINT8, STRUCTS, BlockScaledType, EnumAttr, Field, ShapeType, StructAttr

GRAMMAR = Grammar("tosa")


CLAUSES_SINCE = NEWEST_RELEASE
"""The LLVM release that writes clauses."""


@GRAMMAR.rule
def operator_op(
    reader: Reader,
    operands: list[Name],
    clauses: list[tuple[str, Attribute]],
    entries: DictAttr | None,
    type: Type,
) -> Statement:
    if clauses:
        names = [name for name, _ in clauses] + list(entries or ())
        if len(set(names)) < len(names):
            raise reader.error(f"the attribute '{max(names, key=names.count)}' is given twice")
    elif reader.definition.syntax is const_syntax:
        raise reader.error("'tosa.const' op is written in generic form, or with values(...) as in LLVM 24")
    type = function_type(reader, type)
    statement = Statement(operands, type.inputs, type.results, dict(clauses), entries)
    statement.is_plain = not clauses
    return statement


@GRAMMAR.rule
def clause(reader: Reader, name: str, value: Attribute | str) -> tuple[str, Attribute | None]:
    """A clause leaves out the type of a number or a list, since the definition fixes it."""
    reader.note_release(CLAUSES_SINCE)
    declared = reader.definition.attributes
    if name not in declared:
        op = reader.definition.name
        raise reader.error(f"'{op}' op has no attribute '{clipped(name)}'{suggestion(name, declared)}")
    if declared[name] is I32_ATTR:
        return name, IntegerAttr(_integer(reader, value, I32), I32)
    if isinstance(value, ArrayAttr):
        element = I32 if declared[name] is PERMUTATION else I64
        return name, DenseArrayAttr([_integer(reader, item, element) for item in value.items], element)
    return entry(reader, name, value)


def _integer(reader: Reader, attr: Attribute | str, type: IntegerType) -> int:
    if not isinstance(attr, IntegerAttr) or attr.type is I1 or type.wrap(attr.value) != attr.value:
        raise reader.error(f"expected an integer that fits {type}, found {clipped(attr)}")
    return attr.value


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
    key = op.definition, op.attrs
    if (attributes := p.cache.get(key)) is None:
        text_of = _clauses if p.release >= CLAUSES_SINCE else _entries
        attributes = p.cache[key] = text_of(op, p) if op.definition.attributes else p.dictionary(op)
    return f" {p.names(op.operands)}{attributes} : {p.signature(op)}"


const_syntax = Syntax(
    GRAMMAR.reading("operator_op"), operator_syntax.print, lambda _, p: p.release < CLAUSES_SINCE
)


def _entries(op: Op, p: Printer) -> str:
    definition, attrs = op.definition, op.attrs.entries
    declared = definition.attributes
    if p.release < RELEASE or not (enums := _enums(definition)):
        implied = [name for name, attr in attrs.items() if attr is FALSE and declared.get(name) is FLAG]
        return p.dictionary(op, *implied)
    # An op that has an enum writes its case bare, and prints `= unit`.
    entries = [
        f"{quote_unless_bare(name)} = {op.attrs.string(name) if name in enums else p.text(attr)}"
        for name, attr in attrs.items()
        if attr is not definition.defaults.get(name)
    ]
    return f" {{{', '.join(entries)}}}" if entries else ""


@cache
def _enums(definition: OpDefinition) -> list[str]:
    return [name for name, constraint in definition.attributes.items() if isinstance(constraint, Enum)]


def _clauses(op: Op, p: Printer) -> str:
    text = ""
    for name, constraint in op.definition.attributes.items():
        attr = op.attrs.get(name)
        if attr is constraint.default:
            text += " " if constraint is FLAG else ""
        elif isinstance(attr, EnumAttr):
            text += f" {name}<{attr.value}>"
        elif isinstance(attr, DenseArrayAttr):
            text += f" {name}({list(attr.values)})"
        else:
            text += f" {name}({op.attrs.integer(name) if constraint is I32_ATTR else p.text(op.attrs[name])})"
    return text + p.dictionary(op, *op.definition.attributes)


@GRAMMAR.rule
def shape_type(reader: Reader, rank: int) -> Type:
    if not 0 <= rank < 2**31:
        raise reader.error(f"a shape cannot have the rank {rank}")
    return ShapeType(rank)


@GRAMMAR.rule
def mxint8_type(reader: Reader) -> Type:
    return MXINT8


@GRAMMAR.rule
def block_scaled_type(reader: Reader, block: str, scale: Type, value: Type) -> Type:
    if not (MX_SCALE.test(scale) and MX_DATA.test(value)):
        wanted = f"scales of {MX_SCALE.description} and values of {MX_DATA.description}"
        raise reader.error(f"expected {wanted}, found {clipped(scale)} and {clipped(value)}")
    return BlockScaledType(enum_attr(reader, "block_shape", block).value, scale, value)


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
