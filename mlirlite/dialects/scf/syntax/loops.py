"""The custom forms of `scf.for` and `scf.while`."""

from __future__ import annotations

from ....ir.attributes import UNIT, DictAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Region
from ....ir.types import I1, INDEX
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Parameter, Statement
from ...func.syntax import function_type
from .common import GRAMMAR, NONE_CARRIED, Assignments, Carried, carried, completed, print_carried, terminated


@GRAMMAR.rule
def unsigned(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def for_heading(
    reader: Reader,
    unsigned: Attribute | None,
    variable: Name,
    lower: Name,
    upper: Name,
    step: Name,
    iter_args: Carried | None,
    type: Type | None,
) -> Statement:
    (parameters, inits, types), type = iter_args or NONE_CARRIED, type or INDEX
    reader.entry_parameters = [Parameter(variable, type), *parameters]
    return Statement([lower, upper, step, *inits], [type] * 3 + types, types, {"unsignedCmp": unsigned})


@GRAMMAR.rule
def for_op(reader: Reader, heading: Statement, body: Region, dictionary: DictAttr | None) -> Statement:
    return completed(heading, [terminated(reader, body)], dictionary)


@GRAMMAR.syntax("for_op")
def for_syntax(op: Op, p: Printer) -> str:
    (variable, *arguments), (lower, upper, step) = op.body.arguments, map(p.name, op.operands[:3])
    text = " unsigned" if "unsignedCmp" in op.attrs else ""
    text += f" {p.name(variable)} = {lower} to {upper} step {step}"
    if arguments:
        text += f"{print_carried(p, 'iter_args', arguments, op.operands[3:])} -> ({p.types(op.results)})"
    if variable.type is not INDEX:
        text += f"  : {p.text(variable.type)}"
    p.region(f"{text} ", op.regions[0], entry_label=False, terminators=bool(arguments))
    return p.dictionary(op, "unsignedCmp")


@GRAMMAR.rule
def while_heading(reader: Reader, pairs: Assignments | None, type: Type) -> Statement:
    type = function_type(reader, type)
    reader.entry_parameters, inits, types = carried(reader, pairs or [], type.inputs)
    return Statement(inits, types, type.results)


@GRAMMAR.rule
def while_op(
    reader: Reader, heading: Statement, before: Region, after: Region, dictionary: DictAttr | None
) -> Statement:
    return completed(heading, [before, after], dictionary)


@GRAMMAR.syntax("while_op")
def while_syntax(op: Op, p: Printer) -> str:
    inits = print_carried(p, "", op.body.arguments, op.operands)
    p.region(f"{inits} : {p.signature(op)} ", op.regions[0], entry_label=False)
    p.region(" do ", op.regions[1])
    return p.dictionary(op, keyword="attributes")


@GRAMMAR.rule
def condition_op(
    reader: Reader,
    condition: Name,
    dictionary: DictAttr | None,
    values: list[Name] | None,
    types: list[Type] | None,
) -> Statement:
    return Statement([condition, *(values or ())], [I1, *(types or ())], dictionary=dictionary)


@GRAMMAR.syntax("condition_op")
def condition_syntax(op: Op, p: Printer) -> str:
    condition, *values = op.operands
    passed = f" {p.names(values)} : {p.types(values)}" if values else ""
    return f"({p.name(condition)}){p.dictionary(op)}{passed}"
