"""`builtin.module`."""

from __future__ import annotations

from ...ir.attributes import DictAttr, StringAttr, SymbolRefAttr
from ...ir.ops import Block, Op, Region
from ...ir.symbols import symbol_name
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Statement
from ...verify.checks import Invalid, require, single_block
from ...verify.constraints import STRING_ATTR
from . import DIALECT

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
