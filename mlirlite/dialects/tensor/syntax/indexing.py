"""The custom forms of the ops that read or write elements and slices."""

from __future__ import annotations

from ....ir.attributes import UNIT, DenseArrayAttr, DictAttr
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from .common import (
    GRAMMAR,
    WINDOW,
    Written,
    element_just_read,
    print_conversion,
    print_flag,
    print_index_list,
    with_index_lists,
    with_indices,
    with_signature,
)


@GRAMMAR.rule
def unique(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def extract_op(
    reader: Reader, source: Name, indices: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return with_indices([source], [type], indices, element_just_read(reader, type), dictionary)


@GRAMMAR.syntax("extract_op")
def extract_syntax(op: Op, p: Printer) -> str:
    source, *indices = op.operands
    return f" {p.name(source)}[{p.names(indices)}]{p.dictionary(op)} : {p.text(source.type)}"


@GRAMMAR.rule
def insert_op(
    reader: Reader, scalar: Name, dest: Name, indices: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return with_indices([scalar, dest], [element_just_read(reader, type), type], indices, type, dictionary)


@GRAMMAR.syntax("insert_op")
def insert_syntax(op: Op, p: Printer) -> str:
    scalar, dest, *indices = op.operands
    place = f"{p.name(dest)}[{p.names(indices)}]"
    return f" {p.name(scalar)} into {place}{p.dictionary(op)} : {p.text(dest.type)}"


@GRAMMAR.rule
def gather_op(
    reader: Reader,
    source: Name,
    indices: Name,
    dims: list[int],
    unique: Attribute | None,
    dictionary: DictAttr | None,
    type: Type,
) -> Statement:
    attrs = {"gather_dims": DenseArrayAttr(dims), "unique": unique}
    return with_signature(reader, [source, indices], attrs, dictionary, type)


@GRAMMAR.syntax("gather_op")
def gather_syntax(op: Op, p: Printer) -> str:
    return _coordinates(op, p, "gather_dims")


@GRAMMAR.rule
def scatter_op(
    reader: Reader,
    source: Name,
    dest: Name,
    indices: Name,
    dims: list[int],
    unique: Attribute | None,
    dictionary: DictAttr | None,
    type: Type,
) -> Statement:
    attrs = {"scatter_dims": DenseArrayAttr(dims), "unique": unique}
    return with_signature(reader, [source, dest, indices], attrs, dictionary, type)


@GRAMMAR.syntax("scatter_op")
def scatter_syntax(op: Op, p: Printer) -> str:
    return f" {p.name(op.operands[0])} into{_coordinates(op, p, 'scatter_dims')}"


def _coordinates(op: Op, p: Printer, dims: str) -> str:
    *_, tensor, indices = map(p.name, op.operands)
    options = f"{dims}({list(op.attrs.integers(dims))}){print_flag(op, 'unique')}"
    return f" {tensor}[{indices}] {options}{p.dictionary(op, dims, 'unique')} : {p.signature(op)}"


@GRAMMAR.rule
def window(reader: Reader, *lists: Written) -> dict[str, Written]:
    return dict(zip(WINDOW, lists))


def _window(op: Op, p: Printer) -> str:
    lists = " ".join(print_index_list(op, p, name) for name in WINDOW)
    return lists + p.dictionary(op, *op.definition.attributes)


@GRAMMAR.rule
def extract_slice_op(
    reader: Reader,
    source: Name,
    window: dict[str, Written],
    dictionary: DictAttr | None,
    type: Type,
    result: Type,
) -> Statement:
    return with_index_lists(reader, [source], [type], window, result, dictionary)


@GRAMMAR.syntax("extract_slice_op")
def extract_slice_syntax(op: Op, p: Printer) -> str:
    return f" {p.name(op.operands[0])}{_window(op, p)}{print_conversion(op, p, 'to')}"


@GRAMMAR.rule
def insert_slice_op(
    reader: Reader,
    source: Name,
    dest: Name,
    window: dict[str, Written],
    dictionary: DictAttr | None,
    source_type: Type,
    dest_type: Type,
) -> Statement:
    statement = with_index_lists(
        reader, [source, dest], [source_type, dest_type], window, dest_type, dictionary
    )
    if not reader.definition.results:  # A parallel_insert_slice.
        statement.result_types = ()
    return statement


@GRAMMAR.syntax("insert_slice_op")
def insert_slice_syntax(op: Op, p: Printer) -> str:
    source, dest = op.operands[:2]
    place = f"{p.name(dest)}{_window(op, p)}"
    return f" {p.name(source)} into {place} : {p.text(source.type)} into {p.text(dest.type)}"
