"""The builtin dialect: modules, and the cast that stands in for a conversion yet to be made."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import DictAttr, StringAttr, SymbolRefAttr
from ...ir.dialect import Dialect
from ...ir.interned import Type
from ...ir.ops import Block, Op, Region, Value
from ...ir.symbols import symbol_name
from ...rewrite.rules import CANONICALIZE
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement
from ...verify.checks import Invalid, require, single_block
from ...verify.constraints import ANY, STRING_ATTR

DIALECT = Dialect("builtin", __name__, complete=True, parts=["kernels", "passes"])
GRAMMAR = Grammar("builtin")

VISIBILITY_ATTR = STRING_ATTR.where(
    '"public", "private" or "nested"', lambda attr: attr.value in ("public", "private", "nested")
).optional()


@GRAMMAR.rule
def module_op(reader: Reader, name: str | None, dictionary: DictAttr | None, body: Region) -> Statement:
    if not body.blocks:
        body.append(Block())
    attrs = {"sym_name": None if name is None else StringAttr(name)}
    return Statement(attrs=attrs, dictionary=dictionary, regions=[body])


@GRAMMAR.syntax("module_op")
def module_syntax(op: Op, p: Printer) -> str:
    name = "" if (symbol := symbol_name(op)) is None else f" {SymbolRefAttr(symbol)}"
    p.region(f"{name}{p.dictionary(op, 'sym_name', keyword='attributes')} ", op.regions[0], entry_label=False)
    return ""


def _verify_module(op: Op) -> None:
    require(not op.body.arguments, "region should have no arguments")
    for name in op.attrs:
        if "." not in name and name not in MODULE.attributes:
            raise Invalid(f"can only contain attributes with dialect-prefixed names, found '{name}'")


MODULE = DIALECT.op(
    "builtin.module",
    module_syntax,
    attributes={"sym_name": STRING_ATTR.optional(), "sym_visibility": VISIBILITY_ATTR},
    regions=1,
    verify=[single_block, _verify_module],
    isolated=True,
    graph=True,
    symbol_table=True,
    default_dialect="builtin",
)


@GRAMMAR.rule
def cast_op(
    reader: Reader,
    inputs: list[Name] | None,
    input_types: list[Type] | None,
    output_types: list[Type],
    dictionary: DictAttr | None,
) -> Statement:
    return Statement(inputs or (), input_types or (), output_types, dictionary=dictionary)


@GRAMMAR.syntax("cast_op")
def cast_syntax(op: Op, p: Printer) -> str:
    inputs = f" {p.names(op.operands)} : {p.types(op.operands)}" if op.operands else ""
    return f"{inputs} to {p.types(op.results)}{p.dictionary(op)}"


UNREALIZED_CAST = DIALECT.op(
    "builtin.unrealized_conversion_cast",
    cast_syntax,
    {"inputs*": ANY},
    {"outputs*": ANY},
    verify=[lambda op: require(op.results, "expected at least one result")],
    pure=True,
)


rules = CANONICALIZE.of(DIALECT)


@rules.fold(UNREALIZED_CAST)
def unrealized_cast_to_same_types(op: Op) -> Sequence[Value] | None:
    """unrealized_conversion_cast(xs) -> xs, if the types are the same"""
    return op.operands if op.operand_types == op.result_types else None


@rules.fold(UNREALIZED_CAST)
def unrealized_cast_round_trip(op: Op) -> Sequence[Value] | None:
    """unrealized_conversion_cast(unrealized_conversion_cast(xs)) -> xs, if it restores their types"""
    inner = op.operands[0].defined_by(UNREALIZED_CAST) if op.operands else None
    if inner and inner.results == op.operands and inner.operand_types == op.result_types:
        return inner.operands
    return None
