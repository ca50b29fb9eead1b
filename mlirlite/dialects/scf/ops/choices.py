"""The ops that run one of their regions, once."""

from __future__ import annotations

from collections import Counter

from ....ir.definitions import Link
from ....ir.ops import Op
from ....ir.types import I1
from ....verify.checks import Invalid, require, require_types, single_block
from ....verify.constraints import I64_ARRAY_ATTR, INDEX_TYPE, UNIT_ATTR, exactly
from .. import DIALECT
from ..syntax import choices
from .common import RESULTS, Targets, require_yields


def _no_arguments(op: Op) -> None:
    for number, region in enumerate(op.regions):
        require(
            not (region.blocks and region.blocks[0].arguments), f"region #{number} must have no arguments"
        )


def yields_of(op: Op) -> list[Op]:
    ends = (block.last for region in op.regions for block in region.blocks)
    return [end for end in ends if end and end.name == "scf.yield"]


def _choice_links(op: Op) -> list[Link]:
    yields = yields_of(op)
    return [Link([result], [(end, at) for end in yields]) for at, result in enumerate(op.results)]


def _verify_if(op: Op) -> None:
    then, otherwise = (region.blocks for region in op.regions)
    require(
        len(then) == 1 and len(otherwise) <= 1, "expects one block for 'then', and at most one for 'else'"
    )
    require(otherwise or not op.results, "must have an else block if defining values")
    _no_arguments(op)
    for block in then + otherwise:
        require_yields(block, op.results)


def _if_flow(op: Op, source: Op, condition: int | None) -> Targets:
    if source is not op:
        return [None]
    arms = [region if region.blocks else None for region in op.regions]
    return arms if condition is None else [arms[not condition]]


IF = DIALECT.op(
    "scf.if",
    choices.if_syntax,
    {"condition": exactly(I1)},
    RESULTS,
    regions=2,
    verify=[_verify_if],
    flow=_if_flow,
    speculation=lambda op: "safe",
    links=_choice_links,
    pure_if_body_is=True,
)


def _verify_index_switch(op: Op) -> None:
    cases = op.attrs.integers("cases")
    if len(op.regions) != len(cases) + 1:
        raise Invalid(f"has {len(op.regions)} regions, but a default and {len(cases)} case values")
    for number, count in Counter(cases).items():
        require(count == 1, f"has duplicate case value: {number}")
    _no_arguments(op)
    for region in op.regions:
        require_yields(region.blocks[0], op.results)


def _index_switch_flow(op: Op, source: Op, index: int | None) -> Targets:
    if source is not op:
        return [None]
    default, *cases = op.regions
    return (
        [*op.regions] if index is None else [dict(zip(op.attrs.integers("cases"), cases)).get(index, default)]
    )


INDEX_SWITCH = DIALECT.op(
    "scf.index_switch",
    choices.index_switch_syntax,
    {"index": INDEX_TYPE},
    RESULTS,
    {"cases": I64_ARRAY_ATTR},
    regions=None,
    verify=[single_block, _verify_index_switch],
    flow=_index_switch_flow,
    links=_choice_links,
    pure_if_body_is=True,
)


def _verify_execute_region(op: Op) -> None:
    require(op.regions[0].blocks, "region needs to have at least one block")
    _no_arguments(op)
    for end in yields_of(op):
        require_types(end.operands, op.results, "yields", "its results are")


def _execute_region_flow(op: Op, source: Op, first: int | None) -> Targets:
    return [op.regions[0] if source is op else None]


EXECUTE_REGION = DIALECT.op(
    "scf.execute_region",
    choices.execute_region_syntax,
    {},
    RESULTS,
    {"no_inline": UNIT_ATTR.optional()},
    regions=1,
    verify=[_verify_execute_region],
    flow=_execute_region_flow,
    takes_blocks=True,
    links=_choice_links,
    pure_if_body_is=True,
)
