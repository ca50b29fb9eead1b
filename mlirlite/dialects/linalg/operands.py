"""`ins(...) outs(...) -> results`, which the custom forms share."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ...ir.attributes import NO_ATTRS, DictAttr
from ...ir.definitions import segment_sizes
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.types import TensorType
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement
from ...verify.checks import Invalid
from .bodies import check_operand_counts, implied_body
from .dialect import GRAMMAR
from .loops import input_count


class Operands(NamedTuple):
    """`{attributes} ins(...) outs(...)`, as read."""

    attrs: DictAttr
    names: list[Name]
    types: list[Type]
    input_count: int

    def statement(
        self,
        reader: Reader,
        results: Sequence[Type] | None,
        attrs: Mapping[str, Attribute | None],
        dictionary: DictAttr | None,
    ) -> Statement:
        """Unwritten `results` are those of the outputs."""
        if results is None:
            results = [type for type in self.types[self.input_count :] if isinstance(type, TensorType)]
        statement = Statement(self.names, self.types, results, {**self.attrs.entries, **attrs}, dictionary)
        if reader.definition.has_segments:
            statement.attrs |= _segments(self.input_count, len(self.names))
        return statement

    def with_implied_body(self, reader: Reader, statement: Statement) -> Statement:
        name, count = reader.definition.name, self.input_count
        try:
            check_operand_counts(name, statement.attrs, count, len(self.names) - count)
            statement.regions = [implied_body(name, self.types, statement.attrs, reader.start)]
        except Invalid as fault:
            raise reader.error(f"'{name}' op {fault}", name_offset(reader)) from None
        return statement


def name_offset(reader: Reader) -> int:
    """Where the op whose form has just been read is named, which may be a line above its operands."""
    return max(reader.text.rfind(reader.definition.name, 0, reader.start), 0)


@lru_cache(maxsize=64)
def _segments(inputs: int, total: int) -> dict[str, Attribute]:
    return segment_sizes(range(inputs), range(total - inputs))


@GRAMMAR.rule
def typed_values(reader: Reader, names: list[Name], types: list[Type]) -> tuple[list[Name], list[Type]]:
    if len(names) != len(types):
        raise reader.error(f"expected {len(names)} types, one for each value, found {len(types)}")
    return names, types


@GRAMMAR.rule
def operands(reader: Reader, properties: Attribute | None, attrs: DictAttr | None, *groups: Any) -> Operands:
    if properties is not None:
        if not isinstance(properties, DictAttr):
            raise reader.error(f"the properties of '{reader.definition.name}' must be a dictionary")
        attrs = properties | (attrs or NO_ATTRS).entries
    (ins, in_types), (outs, out_types) = (group or ([], []) for group in groups)
    return Operands(attrs or NO_ATTRS, ins + outs, in_types + out_types, len(ins))


def print_operands(op: Op, p: Printer) -> str:
    count = input_count(op)
    groups = (("ins", op.operands[:count]), ("outs", op.operands[count:]))
    return "".join([f" {word}({p.names(group)} : {p.types(group)})" for word, group in groups if group])
