"""The loops whose iterations follow one another."""

from __future__ import annotations

from ....ir.definitions import Constraint, Link, Speculation
from ....ir.ops import Op
from ....ir.types import I1, INDEX, IntegerType
from ....verify.checks import has_parent, require, require_types, single_block
from ....verify.constraints import ANY, UNIT_ATTR, exactly
from ...tensor.indices import known
from .. import DIALECT
from ..ranges import BOUNDS
from ..syntax import loops
from .common import RESULTS, Targets, require_ending, require_yields, surely_runs

_COUNTER = Constraint(
    "a signless integer or index",
    lambda type: type is INDEX or (isinstance(type, IntegerType) and not type.signedness),
)


def _verify_for(op: Op) -> None:
    lower, upper, step, *inits = op.operands
    require(lower.type is upper.type is step.type, "requires bounds and a step of one type")
    require_types(inits, op.results, "starts with", "its results are")
    require_types(op.body.arguments, [lower, *inits], "has a body that takes", "it counts and carries")
    require_yields(op.body, op.results)


def _for_links(op: Op) -> list[Link]:
    carried = enumerate(zip(op.body.arguments[1:], op.results))
    return [Link(values, [(op, 3 + at), (op.body.terminator, at)]) for at, values in carried]


def _for_flow(op: Op, source: Op, first: int | None) -> Targets:
    return [op.regions[0], None]


def _by_step(loop: Op) -> Speculation:
    """With any other step, it may not end."""
    return "safe" if known(loop.operands[2]) == 1 else "never"


FOR = DIALECT.op(
    "scf.for",
    loops.for_syntax,
    {**dict.fromkeys(BOUNDS, _COUNTER), "inits*": ANY},
    RESULTS,
    {"unsignedCmp": UNIT_ATTR.optional()},
    regions=1,
    verify=[single_block, _verify_for],
    links=_for_links,
    flow=_for_flow,
    loop=surely_runs,
    speculation=_by_step,
    pure_if_body_is=True,
)


def _verify_while(op: Op) -> None:
    before, after = (region.blocks[0] for region in op.regions)
    passed = require_ending(before, "scf.condition").operands[1:]
    require_yields(after, before.arguments, "its first region takes")
    require_types(op.operands, before.arguments, "starts with", "its first region takes")
    require_types(passed, after.arguments, "has a condition that passes", "its second region takes")
    require_types(passed, op.results, "has a condition that passes", "its results are")


def _while_links(op: Op) -> list[Link]:
    before, after = (region.blocks[0] for region in op.regions)
    back = [Link([value], [(op, at), (after.terminator, at)]) for at, value in enumerate(before.arguments)]
    passed = enumerate(zip(after.arguments, op.results))
    return back + [Link(values, [(before.terminator, 1 + at)]) for at, values in passed]


def _while_flow(op: Op, source: Op, condition: int | None) -> Targets:
    before, after = op.regions
    if source is not before.blocks[0].last:
        return [before]
    return [after, None] if condition is None else [after if condition else None]


WHILE = DIALECT.op(
    "scf.while",
    loops.while_syntax,
    {"inits*": ANY},
    RESULTS,
    regions=2,
    verify=[single_block, _verify_while],
    links=_while_links,
    flow=_while_flow,
    loop=lambda op: True,
    pure_if_body_is=True,
)
CONDITION = DIALECT.op(
    "scf.condition",
    loops.condition_syntax,
    {"condition": exactly(I1), "values*": ANY},
    verify=[has_parent("scf.while")],
    pure=True,
    terminator=True,
)
