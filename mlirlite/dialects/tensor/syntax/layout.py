"""The custom forms of concat, pad and the reshapes."""

from __future__ import annotations

from ....ir.attributes import UNIT, DictAttr, IntegerAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op, Region
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from .common import (
    GRAMMAR,
    Written,
    print_conversion,
    print_flag,
    print_index_list,
    with_index_lists,
    with_signature,
)


@GRAMMAR.rule
def nofold(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def concat_op(
    reader: Reader, dim: int, inputs: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return with_signature(reader, inputs, {"dim": IntegerAttr(dim)}, dictionary, type)


@GRAMMAR.syntax("concat_op")
def concat_syntax(op: Op, p: Printer) -> str:
    return (
        f" dim({op.attrs.integer('dim')}) {p.names(op.operands)}{p.dictionary(op, 'dim')} : {p.signature(op)}"
    )


@GRAMMAR.rule
def pad_op(
    reader: Reader,
    source: Name,
    nofold: Attribute | None,
    low: Written,
    high: Written,
    body: Region,
    dictionary: DictAttr | None,
    type: Type,
    result: Type,
) -> Statement:
    statement = with_index_lists(reader, [source], [type], {"low": low, "high": high}, result, dictionary)
    statement.regions = [body]
    if nofold:
        statement.attrs["nofold"] = nofold
    return statement


@GRAMMAR.syntax("pad_op")
def pad_syntax(op: Op, p: Printer) -> str:
    amounts = f"low{print_index_list(op, p, 'low')} high{print_index_list(op, p, 'high')}"
    p.region(f" {p.name(op.operands[0])}{print_flag(op, 'nofold')} {amounts} ", op.regions[0])
    return p.dictionary(op, *op.definition.attributes) + print_conversion(op, p, "to")


@GRAMMAR.rule
def reshape_op(
    reader: Reader, source: Name, shape: Name, dictionary: DictAttr | None, type: Type
) -> Statement:
    return with_signature(reader, [source, shape], {}, dictionary, type)


@GRAMMAR.syntax("reshape_op")
def reshape_syntax(op: Op, p: Printer) -> str:
    source, shape = op.operands
    return f" {p.name(source)}({p.name(shape)}){p.dictionary(op)} : {p.signature(op)}"


@GRAMMAR.rule
def collapse_shape_op(
    reader: Reader, source: Name, groups: Attribute, dictionary: DictAttr | None, type: Type, result: Type
) -> Statement:
    return Statement([source], [type], [result], {"reassociation": groups}, dictionary)


@GRAMMAR.rule
def expand_shape_op(
    reader: Reader,
    source: Name,
    groups: Attribute,
    output_shape: Written | None,
    dictionary: DictAttr | None,
    type: Type,
    result: Type,
) -> Statement:
    lists = {} if output_shape is None else {"output_shape": output_shape}
    statement = with_index_lists(reader, [source], [type], lists, result, dictionary)
    statement.attrs["reassociation"] = groups
    return statement


def _reassociation(op: Op, p: Printer) -> str:
    text = f" {p.name(op.operands[0])} {p.text(op.attrs['reassociation'])}"
    if "static_output_shape" in op.definition.attributes:
        text += f" output_shape {print_index_list(op, p, 'output_shape')}"
    return text + p.dictionary(op, *op.definition.attributes) + print_conversion(op, p, "into")


collapse_shape_syntax = GRAMMAR.syntax("collapse_shape_op")(_reassociation)
expand_shape_syntax = GRAMMAR.syntax("expand_shape_op")(_reassociation)
