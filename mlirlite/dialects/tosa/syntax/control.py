"""The custom forms of control flow and variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....ir.attributes import DictAttr, StringAttr, SymbolRefAttr, TypeAttr
from ....ir.definitions import RELEASE, Syntax
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Block, Op, Region, Value
from ....ir.types import DYNAMIC, I1, INDEX, ShapedType, TensorType, print_results
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Parameter, Statement
from ... import FIRST_WITH_TOSA_1, find_definition
from ...func.syntax import function_type
from .operators import CLAUSES_SINCE, GRAMMAR

Assignments = list[tuple[Name, Name]]
"""Each argument of a region, and the operand that it starts as."""

Signature = tuple[Sequence[Name], Sequence[Type], Sequence[Type]]
"""Operands, operand types and result types."""

_OLD_CONDITION = TensorType([], I1)


@GRAMMAR.rule
def if_types(reader: Reader, condition: Type, results: list[Type]) -> Signature:
    return [], [condition], results


@GRAMMAR.rule
def if_types_with_inputs(reader: Reader, inputs: Assignments, condition: Type, type: Type) -> Signature:
    type = function_type(reader, type)
    return [operand for _, operand in inputs], [condition, *type.inputs], type.results


@GRAMMAR.rule
def old_if_types(reader: Reader, results: list[Type]) -> Signature:
    reader.note_release(FIRST_WITH_TOSA_1)
    return [], [_OLD_CONDITION], results


@GRAMMAR.rule
def if_op(
    reader: Reader,
    condition: Name,
    signature: Signature,
    then: Region,
    otherwise: Region,
    dictionary: DictAttr | None,
) -> Statement:
    inputs, types, results = signature
    if reader.release < RELEASE:
        for region in then, otherwise:
            _add_implied_yield(reader, region)
    return Statement([condition, *inputs], types, results, {}, dictionary, [then, otherwise])


def _add_implied_yield(reader: Reader, region: Region) -> None:
    """Releases before 22 print no yield of nothing. They need it to read the op, so we print it."""
    block = region.blocks[-1] if region.blocks else region.append(Block())
    if not block.last or not block.last.definition.terminator:
        block.insert(Op(find_definition("tosa.yield"))).offset = reader.start


def _print_if(op: Op, p: Printer) -> str:
    condition, *inputs = op.operands
    if p.release < RELEASE:
        signature = f" -> ({p.types(op.results)})" if op.results else ""
    else:
        input_types = f" ({p.types(inputs)})" if inputs else ""
        results = print_results(op.result_types, p.texts)
        signature = f"{_assignments(op, inputs, p)} : {p.text(condition.type)}{input_types} -> {results}"
    p.region(f" {p.name(condition)}{signature} ", op.regions[0])
    p.region(" else ", op.regions[1])
    return p.dictionary(op)


def _lacks_if_form(op: Op, p: Printer) -> bool:
    """The older form has no place for inputs, nor for the condition's type."""
    return p.release < RELEASE and op.operand_types != [_OLD_CONDITION]


if_syntax = Syntax(GRAMMAR.reading("if_op"), _print_if, _lacks_if_form)


def _assignments(op: Op, inputs: Sequence[Value], p: Printer) -> str:
    pairs = (f"{p.name(argument)} = {p.name(value)}" for argument, value in zip(op.body.arguments, inputs))
    return f" ({', '.join(pairs)})" if inputs else ""


@GRAMMAR.rule
def while_signature(reader: Reader, inputs: Assignments | None, type: Type) -> Signature:
    type, inputs = function_type(reader, type), inputs or []
    if len(inputs) != len(type.inputs):
        raise reader.error(f"expected {len(inputs)} input types, found {len(type.inputs)}")
    reader.entry_parameters = [Parameter(name, own) for (name, _), own in zip(inputs, type.inputs)]
    return [operand for _, operand in inputs], type.inputs, type.results


@GRAMMAR.rule
def while_op(
    reader: Reader, signature: Signature, condition: Region, body: Region, dictionary: DictAttr | None
) -> Statement:
    return Statement(*signature, {}, dictionary, [condition, body])


def _print_while(op: Op, p: Printer) -> str:
    p.region(f"{_assignments(op, op.operands, p)} : {p.signature(op)} ", op.regions[0], entry_label=False)
    p.region(" do ", op.regions[1])
    return p.dictionary(op, keyword="attributes")


def _lacks_while_form(op: Op, p: Printer) -> bool:
    """The form gives the condition's arguments the operands' types, though theirs may be looser."""
    return [argument.type for argument in op.body.arguments] != op.operand_types


while_syntax = Syntax(GRAMMAR.reading("while_op"), _print_while, _lacks_while_form)


@GRAMMAR.rule
def yield_op(reader: Reader, values: list[Name], dictionary: DictAttr | None, types: list[Type]) -> Statement:
    return Statement(values, types, dictionary=dictionary)


def _print_yield(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.operands)}"


yield_syntax = Syntax(
    GRAMMAR.reading("yield_op"), _print_yield, lambda op, p: p.release < RELEASE and not op.operands
)


@GRAMMAR.rule
def variable_op(
    reader: Reader,
    visibility: str | None,
    name: str,
    dictionary: DictAttr | None,
    type: Any,
    value: Attribute | None,
) -> Statement:
    if visibility:
        reader.note_release(CLAUSES_SINCE)
    type = type or getattr(value, "type", None)
    if not isinstance(type, ShapedType) or type.shape is None:
        raise reader.error("a variable needs a ranked type, or an initial value that has one")
    sizes = [-1 if size == DYNAMIC else size for size in type.shape]
    attrs = {
        "sym_name": StringAttr(name),
        "sym_visibility": StringAttr(visibility) if visibility else None,
        "var_shape": DenseAttr(TensorType([type.rank], INDEX), sizes),
        "type": TypeAttr(type.element),
        "initial_value": value,
    }
    return Statement(attrs=attrs, dictionary=dictionary)


def variable_type(op: Op) -> Type:
    type: Type = op.attrs.type("type")
    if "var_shape" not in op.attrs:  # Before TOSA 1.0, `type` is the whole type.
        return type
    sizes = (DYNAMIC if size == -1 else size for size in op.attrs.integers("var_shape"))
    return TensorType(sizes, type)


@GRAMMAR.syntax("variable_op")
def variable_syntax(op: Op, p: Printer) -> str:
    value = op.attrs.get("initial_value")
    name = op.attrs.string("sym_name" if "sym_name" in op.attrs else "name")
    shown = [*op.definition.attributes]
    visibility = ""
    if p.release >= CLAUSES_SINCE and "sym_visibility" in op.attrs:
        visibility = f" {p.text(op.attrs['sym_visibility'])}"
        shown.append("sym_visibility")
    return (
        f"{visibility} {SymbolRefAttr(name)}{p.dictionary(op, *shown)}"
        + ("" if hasattr(value, "type") else f" : {p.text(variable_type(op))}")
        + ("" if value is None else f" = {p.text(value)}")
    )


@GRAMMAR.rule
def variable_read_op(reader: Reader, name: str, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement(result_types=[type], attrs={"name": StringAttr(name)}, dictionary=dictionary)


@GRAMMAR.syntax("variable_read_op")
def variable_read_syntax(op: Op, p: Printer) -> str:
    return f"{_variable(op, p)} : {p.types(op.results)}"


@GRAMMAR.rule
def variable_write_op(
    reader: Reader, name: str, dictionary: DictAttr | None, value: Name, type: Type
) -> Statement:
    return Statement([value], [type], attrs={"name": StringAttr(name)}, dictionary=dictionary)


@GRAMMAR.syntax("variable_write_op")
def variable_write_syntax(op: Op, p: Printer) -> str:
    return f"{_variable(op, p)}, {p.names(op.operands)} : {p.types(op.operands)}"


def _variable(op: Op, p: Printer) -> str:
    return f" {SymbolRefAttr(op.attrs.string('name'))}{p.dictionary(op, 'name')}"
