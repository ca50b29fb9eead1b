"""The custom forms of the ops that run one of their regions once."""

from __future__ import annotations

from ....ir.attributes import UNIT, DenseArrayAttr, DictAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Region
from ....ir.types import I1, INDEX
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from ...func.syntax import print_arrow
from .common import GRAMMAR, terminated


@GRAMMAR.rule
def if_op(
    reader: Reader,
    condition: Name,
    types: list[Type],
    then: Region,
    otherwise: Region | None,
    dictionary: DictAttr | None,
) -> Statement:
    regions = [terminated(reader, then), terminated(reader, otherwise) if otherwise else Region()]
    return Statement([condition], [I1], types, {}, dictionary, regions)


@GRAMMAR.syntax("if_op")
def if_syntax(op: Op, p: Printer) -> str:
    types = f" -> ({p.types(op.results)})" if op.results else ""
    for before, region in zip((f" {p.names(op.operands)}{types} ", " else "), op.regions):
        if region.blocks:
            p.region(before, region, entry_label=False, terminators=bool(op.results))
    return p.dictionary(op)


@GRAMMAR.rule
def index_switch_op(
    reader: Reader,
    index: Name,
    dictionary: DictAttr | None,
    types: list[Type] | None,
    cases: list[tuple[int, Region]],
    default: Region,
) -> Statement:
    regions = [terminated(reader, region) for region in (default, *(region for _, region in cases))]
    attrs = {"cases": DenseArrayAttr(number for number, _ in cases)}
    return Statement([index], [INDEX], types or (), attrs, dictionary, regions)


@GRAMMAR.syntax("index_switch_op")
def index_switch_syntax(op: Op, p: Printer) -> str:
    types = f" -> {p.types(op.results)}" if op.results else ""
    heading = f" {p.names(op.operands)}{p.dictionary(op, 'cases')}{types} "
    for number, region in zip(op.attrs.integers("cases"), op.regions[1:]):
        p.region(f"{heading}\n{p.indent}case {number} ", region)
        heading = ""
    shows_yield = bool(op.results or op.body.terminator.attrs)
    p.region(f"{heading}\n{p.indent}default ", op.regions[0], terminators=shows_yield)
    return ""


@GRAMMAR.rule
def no_inline(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def execute_region_op(
    reader: Reader, types: list[Type], no_inline: Attribute | None, body: Region, dictionary: DictAttr | None
) -> Statement:
    return Statement((), (), types, {"no_inline": no_inline}, dictionary, [body])


@GRAMMAR.syntax("execute_region_op")
def execute_region_syntax(op: Op, p: Printer) -> str:
    flag = " no_inline" if "no_inline" in op.attrs else ""
    p.region(f"{print_arrow(op, p)}{flag} ", op.regions[0], entry_label=False)
    return p.dictionary(op, "no_inline")
