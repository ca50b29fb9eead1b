"""The custom forms of the tensor ops."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...errors import clipped
from ...ir.attributes import UNIT, DenseArrayAttr, DictAttr, IntegerAttr
from ...ir.definitions import segment_sizes
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Region
from ...ir.types import INDEX, TensorType
from ...syntax.grammar import Grammar
from ...syntax.printer import Printer
from ...syntax.reader import Reader
from ...syntax.statement import Name, Statement
from ..func.syntax import function_type
from .indices import index_list, split

GRAMMAR = Grammar("tensor")

Written = list[int | Name]
"""An index list, as read."""

WINDOW = ("offsets", "sizes", "strides")
"""The index lists that place a slice."""


def spell_index_list(op: Op, p: Printer, name: str) -> str:
    entries = (str(index) if isinstance(index, int) else p.name(index) for index in index_list(op, name))
    return f"[{', '.join(entries)}]"


def _element(reader: Reader, type: Type) -> Type:
    """The element of the type that a form has just ended with, which must be a tensor."""
    if not isinstance(type, TensorType):
        raise reader.error(f"expected a tensor type, found {clipped(type)}", reader.position - 1)
    return type.element


def _with_indices(
    leading: Sequence[Name],
    types: Sequence[Type],
    indices: Sequence[Name],
    result: Type,
    dictionary: DictAttr | None,
) -> Statement:
    """For an op whose last operands are indices, whose type goes unwritten."""
    return Statement([*leading, *indices], [*types, *[INDEX] * len(indices)], [result], {}, dictionary)


def _with_index_lists(
    reader: Reader,
    leading: Sequence[Name],
    types: Sequence[Type],
    lists: Mapping[str, Written],
    result: Type,
    dictionary: DictAttr | None,
) -> Statement:
    groups, attrs = split(**lists)
    statement = _with_indices(
        leading, types, [name for group in groups for name in group], result, dictionary
    )
    statement.attrs |= attrs
    if reader.definition.has_segments:
        statement.attrs |= segment_sizes(*([name] for name in leading), *groups)
    return statement


def _with_signature(
    reader: Reader,
    operands: Sequence[Name],
    attrs: Mapping[str, Attribute | None],
    dictionary: DictAttr | None,
    type: Type,
) -> Statement:
    type = function_type(reader, type)
    return Statement(operands, type.inputs, type.results, attrs, dictionary)


def _types(op: Op, p: Printer, word: str) -> str:
    """` : source to result`."""
    return f" : {p.spell(op.operands[0].type)} {word} {p.spell(op.result.type)}"


def _flag(op: Op, name: str) -> str:
    return f" {name}" if name in op.attrs else ""


@GRAMMAR.rule
def unique(reader: Reader) -> Attribute:
    return UNIT


@GRAMMAR.rule
def nofold(reader: Reader) -> Attribute:
    return UNIT


# Casts and queries.


@GRAMMAR.rule
def cast_op(reader: Reader, source: Name, dictionary: DictAttr | None, type: Type, result: Type) -> Statement:
    return Statement([source], [type], [result], dictionary=dictionary)


@GRAMMAR.syntax("cast_op")
def cast_syntax(op: Op, p: Printer) -> str:
    return f" {p.names(op.operands)}{p.dictionary(op)}{_types(op, p, 'to')}"


@GRAMMAR.rule
def dim_op(reader: Reader, dictionary: DictAttr | None, source: Name, index: Name, type: Type) -> Statement:
    return _with_indices([source], [type], [index], INDEX, dictionary)


@GRAMMAR.syntax("dim_op")
def dim_syntax(op: Op, p: Printer) -> str:
    return f"{p.dictionary(op)} {p.names(op.operands)} : {p.spell(op.operands[0].type)}"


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


# New tensors.


@GRAMMAR.rule
def empty_op(reader: Reader, sizes: list[Name], dictionary: DictAttr | None, type: Type) -> Statement:
    return _with_indices([], [], sizes, type, dictionary)


@GRAMMAR.syntax("empty_op")
def empty_syntax(op: Op, p: Printer) -> str:
    return f"({p.names(op.operands)}){p.dictionary(op)} : {p.types(op.results)}"


@GRAMMAR.rule
def splat_op(
    reader: Reader, scalar: Name, sizes: list[Name] | None, dictionary: DictAttr | None, type: Type
) -> Statement:
    return _with_indices([scalar], [_element(reader, type)], sizes or [], type, dictionary)


@GRAMMAR.syntax("splat_op")
def splat_syntax(op: Op, p: Printer) -> str:
    scalar, *sizes = op.operands
    sized = f"[{p.names(sizes)}]" if sizes else ""
    return f" {p.name(scalar)}{sized}{p.dictionary(op)} : {p.types(op.results)}"


@GRAMMAR.rule
def from_elements_op(
    reader: Reader, scalars: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return Statement(scalars, [_element(reader, type)] * len(scalars), [type], dictionary=dictionary)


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


# Single elements.


@GRAMMAR.rule
def extract_op(
    reader: Reader, source: Name, indices: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return _with_indices([source], [type], indices, _element(reader, type), dictionary)


@GRAMMAR.syntax("extract_op")
def extract_syntax(op: Op, p: Printer) -> str:
    source, *indices = op.operands
    return f" {p.name(source)}[{p.names(indices)}]{p.dictionary(op)} : {p.spell(source.type)}"


@GRAMMAR.rule
def insert_op(
    reader: Reader, scalar: Name, dest: Name, indices: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return _with_indices([scalar, dest], [_element(reader, type), type], indices, type, dictionary)


@GRAMMAR.syntax("insert_op")
def insert_syntax(op: Op, p: Printer) -> str:
    scalar, dest, *indices = op.operands
    place = f"{p.name(dest)}[{p.names(indices)}]"
    return f" {p.name(scalar)} into {place}{p.dictionary(op)} : {p.spell(dest.type)}"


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
    return _with_signature(reader, [source, indices], attrs, dictionary, type)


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
    return _with_signature(reader, [source, dest, indices], attrs, dictionary, type)


@GRAMMAR.syntax("scatter_op")
def scatter_syntax(op: Op, p: Printer) -> str:
    return f" {p.name(op.operands[0])} into{_coordinates(op, p, 'scatter_dims')}"


def _coordinates(op: Op, p: Printer, dims: str) -> str:
    *_, tensor, indices = map(p.name, op.operands)
    options = f"{dims}({list(op.attrs[dims].values)}){_flag(op, 'unique')}"
    return f" {tensor}[{indices}] {options}{p.dictionary(op, dims, 'unique')} : {p.signature(op)}"


# Slices.


@GRAMMAR.rule
def window(reader: Reader, *lists: Written) -> dict[str, Written]:
    return dict(zip(WINDOW, lists))


def _window(op: Op, p: Printer) -> str:
    lists = " ".join(spell_index_list(op, p, name) for name in WINDOW)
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
    return _with_index_lists(reader, [source], [type], window, result, dictionary)


@GRAMMAR.syntax("extract_slice_op")
def extract_slice_syntax(op: Op, p: Printer) -> str:
    return f" {p.name(op.operands[0])}{_window(op, p)}{_types(op, p, 'to')}"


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
    statement = _with_index_lists(
        reader, [source, dest], [source_type, dest_type], window, dest_type, dictionary
    )
    if not reader.definition.results:  # A parallel_insert_slice.
        statement.result_types = ()
    return statement


@GRAMMAR.syntax("insert_slice_op")
def insert_slice_syntax(op: Op, p: Printer) -> str:
    source, dest = op.operands[:2]
    place = f"{p.name(dest)}{_window(op, p)}"
    return f" {p.name(source)} into {place} : {p.spell(source.type)} into {p.spell(dest.type)}"


# Larger tensors.


@GRAMMAR.rule
def concat_op(
    reader: Reader, dim: int, inputs: list[Name], dictionary: DictAttr | None, type: Type
) -> Statement:
    return _with_signature(reader, inputs, {"dim": IntegerAttr(dim)}, dictionary, type)


@GRAMMAR.syntax("concat_op")
def concat_syntax(op: Op, p: Printer) -> str:
    return (
        f" dim({op.attrs['dim'].value}) {p.names(op.operands)}{p.dictionary(op, 'dim')} : {p.signature(op)}"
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
    statement = _with_index_lists(reader, [source], [type], {"low": low, "high": high}, result, dictionary)
    statement.regions = [body]
    if nofold:
        statement.attrs["nofold"] = nofold
    return statement


@GRAMMAR.syntax("pad_op")
def pad_syntax(op: Op, p: Printer) -> str:
    amounts = f"low{spell_index_list(op, p, 'low')} high{spell_index_list(op, p, 'high')}"
    p.region(f" {p.name(op.operands[0])}{_flag(op, 'nofold')} {amounts} ", op.regions[0])
    return p.dictionary(op, *op.definition.attributes) + _types(op, p, "to")


# Reshapes.


@GRAMMAR.rule
def reshape_op(
    reader: Reader, source: Name, shape: Name, dictionary: DictAttr | None, type: Type
) -> Statement:
    return _with_signature(reader, [source, shape], {}, dictionary, type)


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
    statement = _with_index_lists(reader, [source], [type], lists, result, dictionary)
    statement.attrs["reassociation"] = groups
    return statement


def _regrouping(op: Op, p: Printer) -> str:
    text = f" {p.name(op.operands[0])} {p.spell(op.attrs['reassociation'])}"
    if "static_output_shape" in op.definition.attributes:
        text += f" output_shape {spell_index_list(op, p, 'output_shape')}"
    return text + p.dictionary(op, *op.definition.attributes) + _types(op, p, "into")


collapse_shape_syntax = GRAMMAR.syntax("collapse_shape_op")(_regrouping)
expand_shape_syntax = GRAMMAR.syntax("expand_shape_op")(_regrouping)
