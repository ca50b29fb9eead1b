"""The custom forms of `scf.forall` and `scf.parallel`, and of the ops that combine their results."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import DictAttr
from ....ir.definitions import segment_sizes
from ....ir.interned import Type
from ....ir.ops import Block, Op, Region
from ....ir.types import INDEX
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Parameter, Statement
from ...func.syntax import print_arrow
from ...tensor.indices import Index, known
from ..ranges import BOUNDS, bounds_of, ranges_of, split_bounds
from .common import GRAMMAR, NONE_CARRIED, Carried, completed, print_carried, terminated

Bounds = list[list[int | Name]]


@GRAMMAR.rule
def sizes(reader: Reader, uppers: list[int | Name]) -> Bounds:
    return [[0] * len(uppers), uppers, [1] * len(uppers)]


def _heading(
    reader: Reader, variables: list[Name], bounds: Bounds, inits: Sequence[Name], types: list[Type]
) -> Statement:
    if any(len(indices) != len(variables) for indices in bounds):
        raise reader.error(f"expected bounds and a step for each of the {len(variables)} induction variables")
    reader.entry_parameters = [Parameter(name, INDEX) for name in variables]
    groups, numbers = split_bounds(bounds)
    if reader.definition.name != "scf.forall":
        if groups != bounds:
            raise reader.error(f"the bounds and steps of '{reader.definition.name}' must be SSA values")
        numbers = {}
    indices = [name for group in groups for name in group]
    attrs = numbers | segment_sizes(*groups, inits)
    return Statement([*indices, *inits], [INDEX] * len(indices) + types, types, attrs)


def _print_ranges(op: Op, p: Printer, *, briefly: bool = False) -> str:
    def text_of(indices: Sequence[Index]) -> str:
        return f"({', '.join(str(index) if isinstance(index, int) else p.name(index) for index in indices)})"

    bounds = bounds_of(op)
    variables, lower, upper, step = map(text_of, [op.body.arguments[: len(bounds[0])], *bounds])
    return f" {variables} in {upper}" if briefly else f" {variables} = {lower} to {upper} step {step}"


@GRAMMAR.rule
def forall_heading(reader: Reader, variables: list[Name], bounds: Bounds, outs: Carried | None) -> Statement:
    parameters, inits, types = outs or NONE_CARRIED
    heading = _heading(reader, variables, bounds, inits, types)
    reader.entry_parameters = [*reader.entry_parameters, *parameters]
    return heading


@GRAMMAR.rule
def forall_op(reader: Reader, heading: Statement, body: Region, dictionary: DictAttr | None) -> Statement:
    return completed(heading, [terminated(reader, body, "scf.forall.in_parallel")], dictionary)


@GRAMMAR.syntax("forall_op")
def forall_syntax(op: Op, p: Printer) -> str:
    ranges = ranges_of(op)
    text = _print_ranges(
        op, p, briefly=all((known(lower), known(step)) == (0, 1) for lower, _, step in ranges)
    )
    if op.results:
        text += print_carried(p, "shared_outs", op.body.arguments[len(ranges) :], op.group("inits"))
        text += f" -> ({p.types(op.results)})"
    p.region(f"{text} ", op.regions[0], entry_label=False, terminators=bool(op.results))
    return p.dictionary(op, *BOUNDS.values())


@GRAMMAR.rule
def in_parallel_op(reader: Reader, body: Region, dictionary: DictAttr | None) -> Statement:
    return Statement(dictionary=dictionary, regions=[body if body.blocks else Region(Block())])


@GRAMMAR.syntax("in_parallel_op")
def in_parallel_syntax(op: Op, p: Printer) -> str:
    p.region(" ", op.regions[0], entry_label=False)
    return p.dictionary(op)


@GRAMMAR.rule
def parallel_heading(
    reader: Reader, variables: list[Name], bounds: Bounds, inits: list[Name] | None, types: list[Type]
) -> Statement:
    return _heading(reader, variables, bounds, inits or (), types)


@GRAMMAR.rule
def parallel_op(reader: Reader, heading: Statement, body: Region, dictionary: DictAttr | None) -> Statement:
    is_old = any(op.name == "scf.reduce" and op.definition.until for block in body.blocks for op in block)
    return completed(heading, [terminated(reader, body, "scf.yield" if is_old else "scf.reduce")], dictionary)


@GRAMMAR.syntax("parallel_op")
def parallel_syntax(op: Op, p: Printer) -> str:
    inits = f" init ({p.names(op.group('inits'))})" if op.results else ""
    p.region(f"{_print_ranges(op, p)}{inits}{print_arrow(op, p)} ", op.regions[0], entry_label=False)
    return p.dictionary(op)


@GRAMMAR.rule
def reductions(
    reader: Reader, values: list[Name], types: list[Type], regions: list[Region], dictionary: DictAttr | None
) -> Statement:
    return Statement(values, types, dictionary=dictionary, regions=regions)


@GRAMMAR.rule
def no_reduction(reader: Reader, dictionary: DictAttr | None) -> Statement:
    return Statement(dictionary=dictionary)


@GRAMMAR.syntax("reduce_op")
def reduce_syntax(op: Op, p: Printer) -> str:
    before = f"({p.names(op.operands)} : {p.types(op.operands)}) " if op.operands else " "
    for region in op.regions:
        p.region(before, region)
        before = ", "
    return ("" if op.regions else before) + p.dictionary(op)


@GRAMMAR.rule
def old_reduction(reader: Reader, value: Name, type: Type, body: Region) -> Statement:
    from ..ops.parallel import OLD_REDUCE

    statement = Statement([value], [type], regions=[body])
    statement.definition = OLD_REDUCE
    return statement


@GRAMMAR.syntax("reduce_op")
def old_reduce_syntax(op: Op, p: Printer) -> str:
    p.region(f"({p.names(op.operands)})  : {p.types(op.operands)} ", op.regions[0])
    return ""
