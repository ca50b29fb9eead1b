"""What the custom forms of the scf ops share."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import NO_ATTRS, DictAttr
from ....ir.interned import Type
from ....ir.ops import Block, Op, Region, Value
from ....syntax.grammar import Grammar
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Parameter, Statement
from ... import find_definition

GRAMMAR = Grammar("scf")

Assignments = list[tuple[Name, Name]]
"""Each argument of a region, and the operand that it starts as."""

Carried = tuple[list[Parameter], list[Name], list[Type]]
"""The arguments, operands and types of the values that a loop carries."""
NONE_CARRIED: Carried = [], [], []


@GRAMMAR.rule
def carried(reader: Reader, pairs: Assignments, types: Sequence[Type]) -> Carried:
    if len(pairs) != len(types):
        raise reader.error(f"the loop carries {len(pairs)} values, but {len(types)} types are given")
    parameters = [Parameter(name, type) for (name, _), type in zip(pairs, types)]
    return parameters, [operand for _, operand in pairs], list(types)


def print_carried(p: Printer, word: str, arguments: Sequence[Value], operands: Sequence[Value]) -> str:
    pairs = (f"{p.name(argument)} = {p.name(value)}" for argument, value in zip(arguments, operands))
    return f" {word}({', '.join(pairs)})" if operands else ""


def completed(heading: Statement, regions: Sequence[Region], dictionary: DictAttr | None) -> Statement:
    heading.regions = regions
    heading.attrs = {**(dictionary or NO_ATTRS).entries, **heading.attrs}
    return heading


def terminated(reader: Reader, region: Region, name: str = "scf.yield") -> Region:
    """Adds the terminator that may be left out when it has no operands."""
    block = region.blocks[-1] if region.blocks else region.append(Block())
    if not block.last or not (block.last.definition.terminator or block.last.successors):
        definition = find_definition(name)
        regions = [Region(Block()) for _ in range(definition.regions or 0)]
        block.insert(Op(definition, regions=regions)).offset = reader.start
    return region
