"""The custom forms of pack and unpack."""

from __future__ import annotations

from typing import Any

from ....ir.attributes import DenseArrayAttr, DictAttr
from ....ir.definitions import SEGMENTS, segment_sizes
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import INDEX, MemRefType
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from ...tensor.indices import split
from ...tensor.syntax import Written, print_index_list
from ..dialect import GRAMMAR


@GRAMMAR.rule
def pack_op(
    reader: Reader,
    source: Name,
    padding: Name | None,
    padding_type: Type | None,
    order: list[int] | None,
    tiled_dims: list[int],
    tiles: Written,
    dest: Name,
    dictionary: DictAttr | None,
    source_type: Type,
    dest_type: Type,
) -> Statement:
    [dynamic_tiles], attrs = split(inner_tiles=tiles)
    attrs["inner_dims_pos"] = DenseArrayAttr(tiled_dims)
    if order is not None:
        attrs["outer_dims_perm"] = DenseArrayAttr(order)
    paddings, padding_types = ([padding], [padding_type]) if padding and padding_type else ([], [])
    if reader.definition.has_segments:
        attrs |= segment_sizes([source], [dest], paddings, dynamic_tiles)
    types = [source_type, dest_type, *padding_types, *[INDEX] * len(dynamic_tiles)]
    results = [] if isinstance(dest_type, MemRefType) else [dest_type]
    return Statement([source, dest, *paddings, *dynamic_tiles], types, results, attrs, dictionary)


@GRAMMAR.rule
def unpack_op(reader: Reader, source: Name, *rest: Any) -> Statement:
    return pack_op(reader, source, None, None, *rest)


@GRAMMAR.syntax("pack_op")
def pack_syntax(op: Op, p: Printer) -> str:
    padding = op.group("padding_value")
    return _print(op, p, f" padding_value({p.names(padding)} : {p.types(padding)})" if padding else "")


@GRAMMAR.syntax("unpack_op")
def unpack_syntax(op: Op, p: Printer) -> str:
    return _print(op, p, "")


def _print(op: Op, p: Printer, padding: str) -> str:
    """LLVM 24 leaves segment sizes on an unpack, which has no use for them."""
    source, dest = op.operands[:2]
    order = op.attrs.integers("outer_dims_perm") if "outer_dims_perm" in op.attrs else ()
    return (
        f" {p.name(source)}{padding}"
        + (f" outer_dims_perm = {list(order)}" if order else "")
        + f" inner_dims_pos = {list(op.attrs.integers('inner_dims_pos'))}"
        + f" inner_tiles = {print_index_list(op, p, 'inner_tiles')}"
        + f" into {p.name(dest)}{p.dictionary(op, *op.definition.attributes, SEGMENTS)}"
        + f" : {p.text(source.type)} -> {p.text(dest.type)}"
    )
