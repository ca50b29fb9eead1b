"""The custom forms that math does not share with arith."""

from __future__ import annotations

from ...ir.attributes import DictAttr
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.types import I1, with_element
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement
from ..arith import syntax as arith

GRAMMAR = Grammar("math", arith.GRAMMAR)


@GRAMMAR.rule
def test_op(reader: Reader, operand: Name, dictionary: DictAttr | None, type: Type) -> Statement:
    return Statement([operand], [type], [with_element(type, I1)], dictionary=dictionary)


@GRAMMAR.syntax("test_op")
def test_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)} : {p.types(op.operands)}"


@GRAMMAR.rule
def sincos_op(reader: Reader, operand: Name, attrs: DictAttr, type: Type) -> Statement:
    return Statement([operand], [type], [type, type], dictionary=attrs)


@GRAMMAR.rule
def fpowi_op(reader: Reader, x: Name, n: Name, attrs: DictAttr, type: Type, n_type: Type) -> Statement:
    return Statement([x, n], [type, n_type], [type], dictionary=attrs)


def _with_operand_types(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{arith.print_flags(op, p)} : {p.types(op.operands)}"


sincos_syntax = GRAMMAR.syntax("sincos_op")(_with_operand_types)
fpowi_syntax = GRAMMAR.syntax("fpowi_op")(_with_operand_types)


@GRAMMAR.rule
def fma_op(reader: Reader, a: Name, b: Name, c: Name, attrs: DictAttr, type: Type) -> Statement:
    return Statement([a, b, c], [type] * 3, [type], dictionary=attrs)


fma_syntax = GRAMMAR.syntax("fma_op")(arith.binary_syntax.print)


@GRAMMAR.rule
def clampf_op(reader: Reader, x: Name, low: Name, high: Name, attrs: DictAttr, type: Type) -> Statement:
    return Statement([x, low, high], [type] * 3, [type], dictionary=attrs)


@GRAMMAR.syntax("clampf_op")
def clampf_syntax(op: Op, p: Printer) -> str:
    x, *limits = op.operands
    return f" {p.name(x)} to [{p.names(limits)}]{arith.print_flags(op, p)} : {p.text(x.type)}"
