"""The custom forms of control flow and variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...ir.attributes import DictAttr, StringAttr, SymbolRefAttr, TypeAttr
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Region, Value
from ...ir.types import DYNAMIC, INDEX, ShapedType, TensorType, spell_results
from ...syntax.printer import Printer
from ...syntax.reader import Reader
from ...syntax.statement import Name, Parameter, Statement
from ..func.syntax import function_type
from .syntax import GRAMMAR

Assignments = list[tuple[Name, Name]]
"""Each argument of a region, and the operand that it starts as."""

Signature = tuple[Sequence[Name], Sequence[Type], Sequence[Type]]
"""Operands, operand types and result types."""


@GRAMMAR.rule
def if_types(reader: Reader, condition: Type, results: list[Type]) -> Signature:
    return [], [condition], results


@GRAMMAR.rule
def if_types_with_inputs(reader: Reader, inputs: Assignments, condition: Type, type: Type) -> Signature:
    type = function_type(reader, type)
    return [operand for _, operand in inputs], [condition, *type.inputs], type.results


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
    return Statement([condition, *inputs], types, results, {}, dictionary, [then, otherwise])


@GRAMMAR.syntax("if_op")
def if_syntax(op: Op, p: Printer) -> str:
    condition, *inputs = op.operands
    input_types = f" ({p.types(inputs)})" if inputs else ""
    types = f"{p.spell(condition.type)}{input_types} -> {spell_results(op.result_types, p.spelled)}"
    p.region(f" {p.name(condition)}{_assignments(op, inputs, p)} : {types} ", op.regions[0])
    p.region(" else ", op.regions[1])
    return p.dictionary(op)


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


@GRAMMAR.syntax("while_op")
def while_syntax(op: Op, p: Printer) -> str:
    p.region(f"{_assignments(op, op.operands, p)} : {p.signature(op)} ", op.regions[0], entry_label=False)
    p.region(" do ", op.regions[1])
    return p.dictionary(op, keyword="attributes")


@GRAMMAR.rule
def yield_op(reader: Reader, values: list[Name], dictionary: DictAttr | None, types: list[Type]) -> Statement:
    return Statement(values, types, dictionary=dictionary)


@GRAMMAR.syntax("yield_op")
def yield_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.operands)}"


@GRAMMAR.rule
def variable_op(
    reader: Reader, name: str, dictionary: DictAttr | None, type: Any, value: Attribute | None
) -> Statement:
    type = type or getattr(value, "type", None)
    if not isinstance(type, ShapedType) or type.shape is None:
        raise reader.error("a variable needs a ranked type, or an initial value that has one")
    sizes = [-1 if size == DYNAMIC else size for size in type.shape]
    attrs = {
        "sym_name": StringAttr(name),
        "var_shape": DenseAttr(TensorType([type.rank], INDEX), sizes),
        "type": TypeAttr(type.element),
        "initial_value": value,
    }
    return Statement(attrs=attrs, dictionary=dictionary)


def variable_type(op: Op) -> TensorType:
    sizes = (DYNAMIC if size == -1 else size for size in op.attrs["var_shape"].values)
    return TensorType(sizes, op.attrs["type"].value)


@GRAMMAR.syntax("variable_op")
def variable_syntax(op: Op, p: Printer) -> str:
    value = op.attrs.get("initial_value")
    return (
        f" {SymbolRefAttr(op.attrs['sym_name'].value)}{p.dictionary(op, *op.definition.attributes)}"
        + ("" if hasattr(value, "type") else f" : {p.spell(variable_type(op))}")
        + ("" if value is None else f" = {p.spell(value)}")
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
    return f" {SymbolRefAttr(op.attrs['name'].value)}{p.dictionary(op, 'name')}"
