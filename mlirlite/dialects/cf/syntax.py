"""The custom forms of the cf ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...errors import clipped
from ...ir.attributes import DenseArrayAttr, DictAttr, StringAttr
from ...ir.branches import Edge, edges_of
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Block, Op
from ...ir.types import I1, I32, IntegerType, VectorType
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.builders.common import to_integer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement

GRAMMAR = Grammar("cf")


class WrittenEdge(NamedTuple):
    block: Block
    values: Sequence[Name]
    types: Sequence[Type]


@GRAMMAR.rule
def edge(reader: Reader, label: Name, values: list[Name] | None, types: list[Type] | None) -> WrittenEdge:
    values, types = values or [], types or []
    if len(values) != len(types):
        raise reader.error(f"{clipped(label.text)} is given {len(values)} values, but {len(types)} types")
    return WrittenEdge(reader.scopes.block(label), values, types)


def _print(edge: Edge, p: Printer) -> str:
    return p.label(edge.block) + (f"({p.names(edge.values)} : {p.types(edge.values)})" if edge.values else "")


def _branch(
    reader: Reader,
    steering: Mapping[Name, Type],
    edges: Sequence[WrittenEdge],
    attrs: Mapping[str, Attribute | None],
    dictionary: DictAttr | None,
) -> Statement:
    assert reader.definition.branching
    return Statement(
        [*steering, *(value for edge in edges for value in edge.values)],
        [*steering.values(), *(type for edge in edges for type in edge.types)],
        attrs={**attrs, **reader.definition.branching.attrs([len(edge.values) for edge in edges])},
        dictionary=dictionary,
        successors=[edge.block for edge in edges],
    )


@GRAMMAR.rule
def assert_op(reader: Reader, condition: Name, message: str, dictionary: DictAttr | None) -> Statement:
    return Statement([condition], [I1], attrs={"msg": StringAttr(message)}, dictionary=dictionary)


@GRAMMAR.syntax("assert_op")
def assert_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}, {p.text(op.attrs['msg'])}{p.dictionary(op, 'msg')}"


@GRAMMAR.rule
def br_op(reader: Reader, edge: WrittenEdge, dictionary: DictAttr | None) -> Statement:
    return _branch(reader, {}, [edge], {}, dictionary)


@GRAMMAR.syntax("br_op")
def br_syntax(op: Op, p: Printer) -> str:
    return f" {_print(edges_of(op)[0], p)}{p.dictionary(op)}"


@GRAMMAR.rule
def cond_br_op(
    reader: Reader,
    condition: Name,
    weights: list[int] | None,
    if_true: WrittenEdge,
    if_false: WrittenEdge,
    dictionary: DictAttr | None,
) -> Statement:
    attrs = {"branch_weights": None if weights is None else DenseArrayAttr(map(I32.wrap, weights), I32)}
    return _branch(reader, {condition: I1}, [if_true, if_false], attrs, dictionary)


@GRAMMAR.syntax("cond_br_op")
def cond_br_syntax(op: Op, p: Printer) -> str:
    weights = f" weights({list(op.attrs.integers('branch_weights'))})" if "branch_weights" in op.attrs else ""
    edges = ", ".join(_print(edge, p) for edge in edges_of(op))
    return f" {p.name(op.operands[0])}{weights}, {edges}{p.dictionary(op, 'branch_weights')}"


@GRAMMAR.rule
def case(reader: Reader, number: str, edge: WrittenEdge) -> tuple[int, WrittenEdge]:
    if "." in number:
        raise reader.error(f"expected an integer, found {clipped(number)}")
    return to_integer(reader, "".join(number.split())), edge


@GRAMMAR.rule
def switch_op(
    reader: Reader,
    flag: Name,
    type: Type,
    default: WrittenEdge,
    cases: list[tuple[int, WrittenEdge]],
    dictionary: DictAttr | None,
) -> Statement:
    if not isinstance(type, IntegerType):
        raise reader.error(f"expected an integer type, found {clipped(type)}")
    attrs = {"case_values": case_values([number for number, _ in cases], type)}
    return _branch(reader, {flag: type}, [default, *(edge for _, edge in cases)], attrs, dictionary)


def case_values(numbers: Sequence[int], type: IntegerType) -> DenseAttr | None:
    return DenseAttr(VectorType([len(numbers)], type), map(type.wrap, numbers)) if numbers else None


def case_numbers(switch: Op) -> Sequence[int]:
    return switch.attrs.of("case_values", DenseAttr).values if "case_values" in switch.attrs else ()


@GRAMMAR.syntax("switch_op")
def switch_syntax(op: Op, p: Printer) -> str:
    flag = op.operands[0]
    assert isinstance(flag.type, IntegerType)
    labels = ["default", *map(flag.type.unsigned, case_numbers(op))]
    lines = ",".join(f"\n{p.indent}  {label}: {_print(edge, p)}" for label, edge in zip(labels, edges_of(op)))
    end = f"\n{p.indent}]" if case_numbers(op) else "]"
    return (
        f" {p.name(flag)} : {p.text(flag.type)}, [{lines}{end}{p.dictionary(op, *op.definition.attributes)}"
    )
