"""Branches and loops, and the ops that only pass values on: tuples and the optimization barrier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....errors import clipped
from ....ir.definitions import Link, Syntax
from ....ir.dialect import UnknownForm
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import I1, TensorType, TupleType, shape_of
from ....syntax.formats import Cursor, Custom
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Parameter, Statement
from ....verify.checks import Invalid
from ....verify.constraints import I32_ATTR
from ..checks import listed, require_signature, require_some, require_types, returned
from ..constraints import ANY_TENSOR, BOOLEANS, I32_SCALAR, TENSOR, TOKEN, VALUE, of_rank, or_tuple
from ..defining import define
from ..syntax import SIGNATURE, TYPES, Signature, VersionedFormat, has_types_of_another_version

PREDICATE = TensorType((), I1)

RETURN = define("return", "$values attr-dict (`:` type($values)^)?", {"values*": VALUE}, {}, terminator=True)


def _branch_types(op: Op) -> list[Type]:
    return [value.type for value in returned(op.regions[0])]


def _verify_branches(op: Op) -> None:
    for number, region in enumerate(op.regions):
        require_signature(f"branch {number}", region, [], _branch_types(op))
        require_types(f"branch {number} to return", returned(region), op.result_types)


def _branch_links(op: Op) -> list[Link]:
    ends = [region.blocks[0].terminator for region in op.regions]
    return [Link([result], [(end, at) for end in ends]) for at, result in enumerate(op.results)]


IF = define(
    "if",
    None,
    {"pred": of_rank(0, BOOLEANS)},
    {"results*": ANY_TENSOR | TOKEN},
    regions=2,
    types=_branch_types,
    links=_branch_links,
    verify=[_verify_branches],
)
CASE = define(
    "case",
    None,
    {"index": I32_SCALAR},
    {"results*": ANY_TENSOR | TOKEN},
    regions=None,
    first=lambda op: require_some("branch", op.regions),
    types=_branch_types,
    links=_branch_links,
    verify=[_verify_branches],
)


def _read_while(reader: Reader) -> Statement:
    cursor = Cursor(reader)

    def assignment() -> tuple[Name, Name]:
        argument = cursor.operand()
        cursor.expect("=")
        return argument, cursor.operand()

    pairs = cursor.delimited("(", assignment, ")")
    start, types = cursor.offset, []
    if pairs:
        cursor.expect(":")
        types = cursor.separated(cursor.type)
    if len(types) != len(pairs):
        raise cursor.error(f"expected {len(pairs)} types, but found {len(types)}", start)
    if has_types_of_another_version(types):
        raise UnknownForm
    dictionary = cursor.token("DICTIONARY") if cursor.accept("attributes") else None
    arguments = [Parameter(argument, type) for (argument, _), type in zip(pairs, types)]
    cursor.expect("cond")
    condition = cursor.region(arguments)
    cursor.expect("do")
    regions = [condition, cursor.region(arguments)]
    return Statement([operand for _, operand in pairs], types, types, {}, dictionary, regions)


def _print_while(op: Op, p: Printer) -> str:
    pairs = ", ".join(
        f"{p.name(argument)} = {p.name(value)}" for argument, value in zip(op.body.arguments, op.operands)
    )
    types = f" : {p.types(op.operands)}" if op.operands else ""
    heading = f"({pairs}){types}{p.dictionary(op, keyword='attributes')}\n{p.indent}cond "
    p.region(heading, op.regions[0], entry_label=False)
    p.region(" do ", op.regions[1], entry_label=False)
    return ""


def _while_needs_generic_form(op: Op, p: Printer) -> bool:
    """The custom form has one name and one type for each value that is carried around."""
    condition, body = (region.blocks[0].arguments for region in op.regions)
    types = {p.types(values) for values in (op.operands, condition, body, op.results)}
    return len(types) > 1 or p.names(condition) != p.names(body)


def _verify_while(op: Op) -> None:
    require_signature("the condition", op.regions[0], op.operand_types, [PREDICATE])  # C1
    require_signature("the body", op.regions[1], op.operand_types, op.operand_types)  # C2


def _while_links(op: Op) -> list[Link]:
    condition, body = (region.blocks[0] for region in op.regions)
    carried = enumerate(zip(condition.arguments, body.arguments, op.results))
    return [Link(values, [(op, at), (body.terminator, at)]) for at, values in carried]


WHILE = define(
    "while",
    Syntax(_read_while, _print_while, _while_needs_generic_form),
    {"inputs*": VALUE},
    {"results*": VALUE},
    regions=2,
    types=lambda op: op.operand_types,
    links=_while_links,
    verify=[_verify_while],
    argument_names=lambda op: ["iterArg"] * len(op.operands),
)


def _read_tuple_type(cursor: Cursor) -> Signature:
    start, type = cursor.offset, cursor.type()
    if not isinstance(type, TupleType):
        raise cursor.error(f"expected a tuple type, found {clipped(type)}", start)
    return type.members, [type]


def _member_type(op: Op) -> Sequence[Type]:
    type, index = op.operands[0].type, op.attrs.integer("index")
    assert isinstance(type, TupleType)
    if not 0 <= index < len(type.members):  # C1
        raise Invalid(f"expects 'index' within [0, {len(type.members)}), found {index}")
    return [type.members[index]]


_TUPLE = or_tuple(VALUE).where(
    "a tuple of tensors, tokens and tuples", lambda type: isinstance(type, TupleType)
)

TUPLE = define(
    "tuple",
    VersionedFormat(
        f"operands {TYPES}",
        lacks=lambda op, p: op.result.type is not TupleType(op.operand_types),
        Types=Custom(_read_tuple_type, lambda p, op, *types: p.text(op.result.type)),
    ),
    {"members*": or_tuple(VALUE)},
    {"result": _TUPLE},
    types=lambda op: [TupleType(op.operand_types)],
)
GET_TUPLE_ELEMENT = define(
    "get_tuple_element",
    f"$operand `[` $index `]` {SIGNATURE}",
    {"operand": _TUPLE},
    {"result": or_tuple(VALUE)},
    {"index": I32_ATTR},
    types=_member_type,
)


def _read_pairwise_types(cursor: Cursor) -> Signature:
    types = cursor.separated(cursor.type)
    return types, types


def _print_pairwise_types(p: Printer, op: Op, *types: Any) -> str:
    return p.types(op.operands)


def _verify_barrier(op: Op) -> None:
    if op.operand_types != op.result_types:  # C1
        raise Invalid(f"expects the results {listed(op.operand_types)}, found {listed(op.result_types)}")


OPTIMIZATION_BARRIER = define(
    "optimization_barrier",
    VersionedFormat(
        "attr-dict ($inputs^ `:` custom<Types>(type($inputs), type($results))) : (`(` `)`)?",
        Types=Custom(_read_pairwise_types, _print_pairwise_types),
    ),
    {"inputs*": TENSOR | TOKEN},
    {"results*": TENSOR | TOKEN},
    first=_verify_barrier,
    types=lambda op: op.operand_types,
    shapes=lambda op, position: shape_of(op.operands[position].type),
    pure=False,  # Its purpose is that nothing is folded through it.
)
