"""The cast that stands in for a conversion yet to be made, and its folds."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.ops import Op, Value
from ...rewrite.rules import CANONICALIZE
from ...syntax.formats import Format
from ...verify.checks import require
from ...verify.constraints import ANY
from . import DIALECT

UNREALIZED_CAST = DIALECT.op(
    "builtin.unrealized_conversion_cast",
    Format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"),
    {"inputs*": ANY},
    {"outputs*": ANY},
    verify=[lambda op: require(op.results, "expected at least one result")],
    pure=True,
)


rules = CANONICALIZE.of(DIALECT)


@rules.fold(UNREALIZED_CAST)
def unrealized_cast_to_same_types(op: Op) -> Sequence[Value] | None:
    """unrealized_conversion_cast(xs) -> xs, if the types are the same"""
    return op.operands if op.operand_types == op.result_types else None


@rules.fold(UNREALIZED_CAST)
def unrealized_cast_round_trip(op: Op) -> Sequence[Value] | None:
    """unrealized_conversion_cast(unrealized_conversion_cast(xs)) -> xs, if it restores their types"""
    inner = op.operands[0].defined_by(UNREALIZED_CAST) if op.operands else None
    if inner and inner.results == op.operands and inner.operand_types == op.result_types:
        return inner.operands
    return None
