"""The custom forms of casts, queries and the ops that make a new tensor."""

from __future__ import annotations

from ....ir.attributes import DictAttr
from ....ir.interned import Type
from ....ir.ops import Op, Region
from ....ir.types import INDEX
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from .common import (
    GRAMMAR,
    element_just_read,
    print_conversion,
    with_indices,
)


@GRAMMAR.rule
def cast_op(reader: Reader, source: Name, dictionary: DictAttr | None, type: Type, result: Type) -> Statement:
    return Statement([source], [type], [result], dictionary=dictionary)


@GRAMMAR.syntax("cast_op")
def cast_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)}{print_conversion(op, p, 'to')}"


@GRAMMAR.rule
def dim_op(reader: Reader, dictionary: DictAttr | None, source: Name, index: Name, type: Type) -> Statement:
    return with_indices([source], [type], [index], INDEX, dictionary)


@GRAMMAR.syntax("dim_op")
def dim_syntax(op: Op, p: Printer) -> str:
    return f"{p.dictionary(op)} {p.names(op.operands)} : {p.text(op.operands[0].type)}"


@GRAMMAR.rule
def rank_op(reader: Reader, source: Name, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement([source], [type], [INDEX], dictionary=dictionary)


@GRAMMAR.rule
def yield_op(reader: Reader, value: Name, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement([value], [type], dictionary=dictionary)


def _lone_operand(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.operands)}"


rank_syntax = GRAMMAR.syntax("rank_op")(_lone_operand)
yield_syntax = GRAMMAR.syntax("yield_op")(_lone_operand)


@GRAMMAR.rule
def empty_op(reader: Reader, sizes: list[Name], dictionary: DictAttr | None, type: Type) -> Statement:
    return with_indices([], [], sizes, type, dictionary)


@GRAMMAR.syntax("empty_op")
def empty_syntax(op: Op, p: Printer) -> str:
    return f"({p.names(op.operands)}){p.dictionary(op)} : {p.types(op.results)}"


@GRAMMAR.rule
def splat_op(
    reader: Reader, scalar: Name, sizes: list[Name] | None, dictionary: DictAttr | None, type: Type
) -> Statement:
    return with_indices([scalar], [element_just_read(reader, type)], sizes or [], type, dictionary)


@GRAMMAR.syntax("splat_op")
def splat_syntax(op: Op, p: Printer) -> str:
    scalar, *sizes = op.operands
    sized = f"[{p.names(sizes)}]" if sizes else ""
    return f" {p.name(scalar)}{sized}{p.dictionary(op)} : {p.types(op.results)}"


@GRAMMAR.rule
def from_elements_op(
    reader: Reader, scalars: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return Statement(scalars, [element_just_read(reader, type)] * len(scalars), [type], dictionary=dictionary)


@GRAMMAR.syntax("from_elements_op")
def from_elements_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.results)}"


@GRAMMAR.rule
def generate_op(
    reader: Reader, sizes: list[Name], body: Region, dictionary: DictAttr | None, type: Type
) -> Statement:
    return Statement(sizes, [INDEX] * len(sizes), [type], dictionary=dictionary, regions=[body])


@GRAMMAR.syntax("generate_op")
def generate_syntax(op: Op, p: Printer) -> str:
    p.region(f" {p.names(op.operands)} ", op.regions[0])
    return f"{p.dictionary(op)} : {p.types(op.results)}"
