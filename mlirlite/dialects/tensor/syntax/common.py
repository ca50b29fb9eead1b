"""What the custom forms of the tensor ops share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....errors import clipped
from ....ir.attributes import DictAttr
from ....ir.definitions import segment_sizes
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.types import INDEX, TensorType
from ....syntax.grammar import Grammar
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from ...func.syntax import function_type
from ..indices import index_list, split

GRAMMAR = Grammar("tensor")

Written = list[int | Name]
"""An index list, as read."""

WINDOW = ("offsets", "sizes", "strides")
"""The index lists that place a slice."""


def print_index_list(op: Op, p: Printer, name: str) -> str:
    entries = (str(index) if isinstance(index, int) else p.name(index) for index in index_list(op, name))
    return f"[{', '.join(entries)}]"


def element_just_read(reader: Reader, type: Type) -> Type:
    """The element of the type that a form has just ended with, which must be a tensor."""
    if not isinstance(type, TensorType):
        raise reader.error(f"expected a tensor type, found {clipped(type)}", reader.position - 1)
    return type.element


def with_indices(
    leading: Sequence[Name],
    types: Sequence[Type],
    indices: Sequence[Name],
    result: Type,
    dictionary: DictAttr | None,
) -> Statement:
    """For an op whose last operands are indices, whose type goes unwritten."""
    return Statement([*leading, *indices], [*types, *[INDEX] * len(indices)], [result], {}, dictionary)


def with_index_lists(
    reader: Reader,
    leading: Sequence[Name],
    types: Sequence[Type],
    lists: Mapping[str, Written],
    result: Type,
    dictionary: DictAttr | None,
) -> Statement:
    groups, attrs = split(**lists)
    statement = with_indices(leading, types, [name for group in groups for name in group], result, dictionary)
    statement.attrs |= attrs
    if reader.definition.has_segments:
        statement.attrs |= segment_sizes(*([name] for name in leading), *groups)
    return statement


def with_signature(
    reader: Reader,
    operands: Sequence[Name],
    attrs: Mapping[str, Attribute | None],
    dictionary: DictAttr | None,
    type: Type,
) -> Statement:
    type = function_type(reader, type)
    return Statement(operands, type.inputs, type.results, attrs, dictionary)


def print_conversion(op: Op, p: Printer, word: str) -> str:
    """` : source to result`."""
    return f" : {p.text(op.operands[0].type)} {word} {p.text(op.result.type)}"


def print_flag(op: Op, name: str) -> str:
    return f" {name}" if name in op.attrs else ""
