"""The ops of the cf dialect, and their checks."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import DenseArrayAttr
from ...ir.branches import edges_of
from ...ir.definitions import SEGMENTS, Branching
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute
from ...ir.ops import Op
from ...ir.types import I1, I32, IntegerType
from ...verify.checks import Invalid, require, require_types
from ...verify.constraints import ANY, STRING_ATTR, dense_array_attr, exactly, instance_of
from . import DIALECT, syntax

_CASE_SIZES = "case_operand_segments"


def _verify_edges(op: Op) -> None:
    for number, (block, values) in enumerate(edges_of(op)):
        require_types(values, block.arguments, f"passes successor #{number}", "its block takes")


def _verify_weights(op: Op) -> None:
    if "branch_weights" in op.attrs and (weights := op.attrs.integers("branch_weights")):
        require(len(weights) == 2, f"expects 2 weights, one for each successor, found {len(weights)}")
        require(any(weights), "cannot have only weights of zero")


def _verify_cases(op: Op) -> None:
    numbers, sizes, flag = syntax.case_numbers(op), op.attrs.integers(_CASE_SIZES), op.operands[0]
    if not len(op.successors) - 1 == len(numbers) == len(sizes):
        found = f"{len(op.successors)} successors and {len(sizes)} counts in '{_CASE_SIZES}'"
        raise Invalid(f"has a default and {len(numbers)} case values, but {found}")
    if sum(sizes) != len(op.group("case")) or min(sizes, default=0) < 0:
        raise Invalid(
            f"has {len(op.group('case'))} operands for its cases, but '{_CASE_SIZES}' counts others"
        )
    if numbers and (element := op.attrs.elements("case_values").type.element) is not flag.type:
        raise Invalid(f"has a flag of type {flag.type}, but case values of type {element}")


def _switch_segments(counts: Sequence[int]) -> dict[str, Attribute]:
    default, *cases = counts
    return {SEGMENTS: DenseArrayAttr([1, default, sum(cases)], I32), _CASE_SIZES: DenseArrayAttr(cases, I32)}


def _taken_case(op: Op, flag: int) -> int:
    return next((at for at, number in enumerate(syntax.case_numbers(op), 1) if number == flag), 0)


ASSERT = DIALECT.op(
    "cf.assert", syntax.assert_syntax, {"condition": exactly(I1)}, {}, {"msg": STRING_ATTR}, asserts=True
)
BR = DIALECT.op(
    "cf.br",
    syntax.br_syntax,
    {"values*": ANY},
    successors=1,
    branching=Branching(lambda op: [len(op.operands)], lambda counts: {}),
    verify=[_verify_edges],
    pure=True,
    terminator=True,
)
COND_BR = DIALECT.op(
    "cf.cond_br",
    syntax.cond_br_syntax,
    {"condition": exactly(I1), "if_true*": ANY, "if_false*": ANY},
    attributes={"branch_weights": dense_array_attr(I32).optional()},
    successors=2,
    branching=Branching(
        lambda op: op.attrs.integers(SEGMENTS)[1:],
        lambda counts: {SEGMENTS: DenseArrayAttr([1, *counts], I32)},
        lambda op, condition: 0 if condition else 1,
    ),
    verify=[_verify_edges, _verify_weights],
    pure=True,
    terminator=True,
)
SWITCH = DIALECT.op(
    "cf.switch",
    syntax.switch_syntax,
    {"flag": instance_of(IntegerType, "an integer"), "default*": ANY, "case*": ANY},
    attributes={
        "case_values": instance_of(DenseAttr, "dense integers").optional(),
        _CASE_SIZES: dense_array_attr(I32),
    },
    successors=None,
    branching=Branching(
        lambda op: [op.attrs.integers(SEGMENTS)[1], *op.attrs.integers(_CASE_SIZES)],
        _switch_segments,
        _taken_case,
    ),
    verify=[_verify_cases, _verify_edges],
    pure=True,
    terminator=True,
)
