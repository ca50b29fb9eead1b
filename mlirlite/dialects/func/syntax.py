"""The custom forms of functions, calls and returns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from ...errors import clipped
from ...ir.attributes import NO_ATTRS, ArrayAttr, DictAttr, StringAttr, SymbolRefAttr, TypeAttr
from ...ir.interned import Type
from ...ir.ops import Op, Region
from ...ir.strings import quote_unless_bare
from ...ir.symbols import signature
from ...ir.types import FunctionType, print_results
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.builders.structure import plain_parameters
from ...syntax.reading.builders.types import whole_type
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Parameter, Statement

GRAMMAR = Grammar("func")

Slot = tuple[Type, DictAttr | None]
"""A parameter's or a result's type, and its attributes."""

_IN_SIGNATURE = ("sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs")


@GRAMMAR.rule
def parameters(reader: Reader, *written: list[Any]) -> list[Slot]:
    named, slots = [], []
    for name, type, attrs, location in written:
        slots.append((type, attrs))
        if name:
            named.append(Parameter(name, type, location))
    if 0 < len(named) < len(written):
        raise reader.error("either all parameters have names, or none")
    reader.entry_parameters = named
    return slots


@GRAMMAR.rule
def bare_results(reader: Reader, types: list[Type]) -> list[Slot]:
    if len(types) > 1 and reader.definition.name == "func.func":  # IREE's functions need none.
        raise reader.error("several results must stand in parentheses")
    return [(type, None) for type in types]


@GRAMMAR.rule
def function_op(
    reader: Reader,
    visibility: str | None,
    name: str,
    inputs: list[Slot],
    results: list[Slot],
    dictionary: DictAttr | None,
    body: Region | None,
) -> Statement:
    reader.entry_parameters = ()
    if body and not body.blocks:
        raise reader.error("a function's body cannot be empty")
    for implied in _IN_SIGNATURE[:3]:
        if dictionary and implied in dictionary:
            raise reader.error(f"'{implied}' comes from the signature, and cannot be given as an attribute")
    (input_types, input_attrs), (result_types, result_attrs) = _apart(inputs), _apart(results)
    attrs = {
        "sym_name": StringAttr(name),
        "sym_visibility": StringAttr(visibility) if visibility else None,
        "function_type": TypeAttr(FunctionType(input_types, result_types)),
        "arg_attrs": input_attrs,
        "res_attrs": result_attrs,
    }
    return Statement(attrs=attrs, dictionary=dictionary, regions=[body or Region()])


@GRAMMAR.token("HEADING")
def plain_heading(reader: Reader, text: str) -> tuple[str, list[Slot], list[Slot]]:
    name, _, rest = text.partition("(")
    written, _, result = rest.partition(") -> ")
    result_start = reader.position - len(result)
    reader.start += len(name) + 1
    reader.entry_parameters = named = plain_parameters(reader, written)
    reader.start = result_start
    return name[1:], [(type, None) for _, type, _ in named], [(whole_type(reader, ""), None)]


@GRAMMAR.rule
def plain_function(
    reader: Reader, visibility: str | None, heading: tuple[str, list[Slot], list[Slot]], body: Region
) -> Statement:
    return function_op(reader, visibility, *heading, None, body)


def _apart(slots: list[Slot]) -> tuple[Sequence[Type], ArrayAttr | None]:
    """The types, and the attributes if there are any."""
    types, attrs = zip(*slots) if slots else ((), ())
    return types, ArrayAttr(own or NO_ATTRS for own in attrs) if any(attrs) else None


@GRAMMAR.syntax("function_op")
def function_syntax(op: Op, p: Printer) -> str:
    type, attrs, has_body = signature(op), op.attrs.entries, bool(op.regions[0].blocks)
    input_attrs = op.attrs.array("arg_attrs", DictAttr) if "arg_attrs" in attrs else repeat(None)
    result_attrs = op.attrs.array("res_attrs", DictAttr) if "res_attrs" in attrs else ()
    if has_body:
        inputs = ", ".join(map(p.argument, op.body.arguments, input_attrs))
    else:
        inputs = _slots(p, type.inputs, input_attrs)
    visibility = f" {op.attrs.string('sym_visibility')}" if "sym_visibility" in attrs else ""
    heading = f"{visibility} @{quote_unless_bare(op.attrs.string('sym_name'))}({inputs})"
    if any(result_attrs):
        heading += f" -> ({_slots(p, type.results, result_attrs)})"
    elif type.results:
        heading += f" -> {print_results(type.results, p.texts)}"
    heading += p.dictionary(op, *_IN_SIGNATURE, keyword="attributes")
    if not has_body:
        return heading
    p.region(f"{heading} ", op.regions[0], entry_label=False)
    return ""


def _slots(p: Printer, types: Sequence[Type], attrs: Iterable[DictAttr | None]) -> str:
    return ", ".join(p.text(type) + (f" {p.text(own)}" if own else "") for type, own in zip(types, attrs))


@GRAMMAR.rule
def return_op(
    reader: Reader, dictionary: DictAttr | None, values: list[Name] | None, types: list[Type] | None
) -> Statement:
    return Statement(values or (), types or (), dictionary=dictionary)


@GRAMMAR.syntax("return_op")
def return_syntax(op: Op, p: Printer) -> str:
    return p.dictionary(op) + (f" {p.names(op.operands)} : {p.types(op.operands)}" if op.operands else "")


def function_type(reader: Reader, type: Type) -> FunctionType:
    """The type that a form has just ended with, which must be a function type."""
    if not isinstance(type, FunctionType):
        raise reader.error(f"expected a function type, found {clipped(type)}", reader.position - 1)
    return type


@GRAMMAR.rule
def call_op(
    reader: Reader, callee: str, arguments: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    type = function_type(reader, type)
    return Statement(arguments, type.inputs, type.results, {"callee": SymbolRefAttr(callee)}, dictionary)


@GRAMMAR.syntax("call_op")
def call_syntax(op: Op, p: Printer) -> str:
    callee = p.text(op.attrs["callee"])
    return f" {callee}({p.names(op.operands)}){p.dictionary(op, 'callee')} : {p.signature(op)}"


@GRAMMAR.rule
def call_indirect_op(
    reader: Reader, callee: Name, arguments: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    type = function_type(reader, type)
    return Statement([callee, *arguments], [type, *type.inputs], type.results, dictionary=dictionary)


@GRAMMAR.syntax("call_indirect_op")
def call_indirect_syntax(op: Op, p: Printer) -> str:
    callee, *arguments = op.operands
    return f" {p.name(callee)}({p.names(arguments)}){p.dictionary(op)} : {p.text(callee.type)}"


@GRAMMAR.rule
def constant_op(reader: Reader, dictionary: DictAttr | None, name: str, type: Type) -> Statement:
    return Statement(result_types=[type], attrs={"value": SymbolRefAttr(name)}, dictionary=dictionary)


@GRAMMAR.syntax("constant_op")
def constant_syntax(op: Op, p: Printer) -> str:
    return f"{p.dictionary(op, 'value')} {p.text(op.attrs['value'])} : {p.types(op.results)}"


def print_arrow(op: Op, p: Printer) -> str:
    """The result types as a function's heading has them."""
    return f" -> {print_results(op.result_types, p.texts)}" if op.results else ""
