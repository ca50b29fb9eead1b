"""The ops of the scf dialect. One that LLVM 22 lacks is unregistered."""

from __future__ import annotations

from ...ir.definitions import Constraint
from ...ir.types import I1, INDEX, IntegerType
from ...syntax.statement import Statement
from ...verify.checks import has_parent, single_block
from ...verify.constraints import (
    ANY,
    I64_ARRAY_ATTR,
    INDEX_TYPE,
    RANKED_TENSOR,
    UNIT_ATTR,
    array_attr,
    exactly,
)
from .. import OLDEST_RELEASE
from ..func.syntax import return_syntax
from ..tensor.syntax.basic import yield_syntax
from . import DIALECT, flow, links, verify
from .ranges import BOUNDS
from .syntax import choices, loops, parallel

_COUNTER = Constraint(
    "a signless integer or index",
    lambda type: type is INDEX or (isinstance(type, IntegerType) and not type.signedness),
)
_RANGES = {f"{name}*": INDEX_TYPE for name in BOUNDS}
_RESULTS = {"results*": ANY}

YIELD = DIALECT.op(
    "scf.yield", return_syntax, {"values*": ANY}, verify=[verify.yield_], pure=True, terminator=True
)
IF = DIALECT.op(
    "scf.if",
    choices.if_syntax,
    {"condition": exactly(I1)},
    _RESULTS,
    regions=2,
    verify=[verify.if_],
    flow=flow.of_if,
    speculation=lambda op: "safe",
    links=links.of_choice,
    pure_if_body_is=True,
)
INDEX_SWITCH = DIALECT.op(
    "scf.index_switch",
    choices.index_switch_syntax,
    {"index": INDEX_TYPE},
    _RESULTS,
    {"cases": I64_ARRAY_ATTR},
    regions=None,
    verify=[single_block, verify.index_switch],
    flow=flow.of_index_switch,
    links=links.of_choice,
    pure_if_body_is=True,
)
EXECUTE_REGION = DIALECT.op(
    "scf.execute_region",
    choices.execute_region_syntax,
    {},
    _RESULTS,
    {"no_inline": UNIT_ATTR.optional()},
    regions=1,
    verify=[verify.execute_region],
    flow=flow.of_execute_region,
    takes_blocks=True,
    links=links.of_choice,
    pure_if_body_is=True,
)

FOR = DIALECT.op(
    "scf.for",
    loops.for_syntax,
    {**dict.fromkeys(BOUNDS, _COUNTER), "inits*": ANY},
    _RESULTS,
    {"unsignedCmp": UNIT_ATTR.optional()},
    regions=1,
    verify=[single_block, verify.for_],
    links=links.of_for,
    flow=flow.of_for,
    loop=flow.surely_runs,
    speculation=flow.speculation_of_for,
    pure_if_body_is=True,
)
WHILE = DIALECT.op(
    "scf.while",
    loops.while_syntax,
    {"inits*": ANY},
    _RESULTS,
    regions=2,
    verify=[single_block, verify.while_],
    links=links.of_while,
    flow=flow.of_while,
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

FORALL = DIALECT.op(
    "scf.forall",
    parallel.forall_syntax,
    {**_RANGES, "inits*": RANKED_TENSOR},
    _RESULTS,
    {**dict.fromkeys(BOUNDS.values(), I64_ARRAY_ATTR), "mapping": array_attr(ANY).optional()},
    regions=1,
    verify=[single_block, verify.forall],
    loop=flow.surely_runs,
    destinations=lambda op: op.group("inits"),
    pure_if_body_is=True,
)
IN_PARALLEL = DIALECT.op(
    "scf.forall.in_parallel",
    parallel.in_parallel_syntax,
    regions=1,
    verify=[has_parent("scf.forall"), single_block, verify.in_parallel],
    pure=True,
    terminator=True,
    graph=True,
)

PARALLEL = DIALECT.op(
    "scf.parallel",
    parallel.parallel_syntax,
    {**_RANGES, "inits*": ANY},
    _RESULTS,
    regions=1,
    verify=[single_block, verify.parallel],
    loop=flow.surely_runs,
    pure_if_body_is=True,
)
REDUCE = DIALECT.op(
    "scf.reduce",
    parallel.reduce_syntax,
    {"values*": ANY},
    regions=None,
    verify=[has_parent("scf.parallel"), single_block, verify.reduce],
    pure_if_body_is=True,
    terminator=True,
)
REDUCE_RETURN = DIALECT.op(
    "scf.reduce.return",
    yield_syntax,
    {"value": ANY},
    verify=[has_parent("scf.reduce")],
    pure=True,
    terminator=True,
)

# In LLVM 17 a parallel loop has an scf.reduce for each result, and ends with an scf.yield.
OLD_PARALLEL = PARALLEL.variant(until=OLDEST_RELEASE, own_rules=True)
OLD_REDUCE = REDUCE.variant(
    syntax=parallel.old_reduce_syntax,
    until=OLDEST_RELEASE,
    own_rules=True,
    terminator=False,
    pure_if_body_is=False,
)


def _takes_old_form(loop: Statement) -> bool:
    """In generic form only the loop's terminator tells the old `scf.reduce` too, so those are marked here."""
    ops = [op for region in loop.regions for block in region.blocks for op in block]
    if not ops or ops[-1].definition is not YIELD:
        return False
    for op in ops:
        if op.definition is REDUCE and len(op.operands) == 1:
            op.definition = OLD_REDUCE
    return True


PARALLEL.other_forms = [(_takes_old_form, OLD_PARALLEL)]
