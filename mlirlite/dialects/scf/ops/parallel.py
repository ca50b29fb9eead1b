"""The loops whose iterations may run at once, and the ops that combine their results."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, INDEX
from ....syntax.statement import Statement
from ....verify.checks import Invalid, has_parent, require, require_types, single_block
from ....verify.constraints import ANY, I64_ARRAY_ATTR, INDEX_TYPE, RANKED_TENSOR, array_attr
from ... import OLDEST_RELEASE
from ...tensor.indices import known
from ...tensor.syntax.basic import yield_syntax
from .. import DIALECT
from ..ranges import BOUNDS, bounds_of
from ..syntax import parallel
from .common import RESULTS, YIELD, require_ending, surely_runs

_RANGES = {f"{name}*": INDEX_TYPE for name in BOUNDS}


def _nest(op: Op, carried: Sequence[Value]) -> None:
    """Checks a loop with any number of induction variables."""
    lowers, uppers, steps = bounds_of(op)
    require(len(lowers) == len(uppers) == len(steps), "needs as many lower bounds as upper bounds and steps")
    require_types(op.group("inits"), op.results, "starts with", "its results are")
    wanted = [Value(INDEX)] * len(steps) + list(carried)
    require_types(op.body.arguments, wanted, "has a body that takes", "it counts and carries")


def _verify_forall(op: Op) -> None:
    for name, static in BOUNDS.items():
        wanted, found = op.attrs.integers(static).count(DYNAMIC), len(op.group(name))
        require(wanted == found, f"expected {wanted} operands for '{static}', found {found}")
    _nest(op, op.results)
    require_ending(op.body, "scf.forall.in_parallel")


def _verify_in_parallel(op: Op) -> None:
    require(not op.body.arguments, "region must have no arguments")
    for inner in op.body:
        if inner.name == "tensor.parallel_insert_slice":
            if op.block and any(dest not in op.block.arguments for dest in inner.operands[1:2]):
                raise Invalid("may only insert into an output block argument", inner)
        elif inner.definition.dialect:
            raise Invalid(f"may hold only ops such as 'tensor.parallel_insert_slice', found '{inner.name}'")


FORALL = DIALECT.op(
    "scf.forall",
    parallel.forall_syntax,
    {**_RANGES, "inits*": RANKED_TENSOR},
    RESULTS,
    {**dict.fromkeys(BOUNDS.values(), I64_ARRAY_ATTR), "mapping": array_attr(ANY).optional()},
    regions=1,
    verify=[single_block, _verify_forall],
    loop=surely_runs,
    destinations=lambda op: op.group("inits"),
    pure_if_body_is=True,
)
IN_PARALLEL = DIALECT.op(
    "scf.forall.in_parallel",
    parallel.in_parallel_syntax,
    regions=1,
    verify=[has_parent("scf.forall"), single_block, _verify_in_parallel],
    pure=True,
    terminator=True,
    graph=True,
)


def _verify_parallel(op: Op) -> None:
    _nest(op, ())
    require(op.group("step"), "needs at least one induction variable")
    steps = map(known, op.group("step"))
    require(
        all(step > 0 for step in steps if isinstance(step, int)), "constant step operand must be positive"
    )
    require_ending(op.body, "scf.yield" if op.definition.until else "scf.reduce")
    require_types(reduced(op), op.results, "reduces", "its results are")


def reducers(parallel: Op) -> list[Op]:
    """Its terminator; in LLVM 17, an op for each result."""
    return [op for op in parallel.body if op.name == "scf.reduce"]


def reduced(parallel: Op) -> list[Value]:
    return [value for op in reducers(parallel) for value in op.operands]


def _verify_reduce(op: Op) -> None:
    require(len(op.regions) == len(op.operands), f"needs {len(op.operands)} regions, one for each operand")
    for value, region in zip(op.operands, op.regions):
        require_types(region.blocks[0].arguments, [value] * 2, "has a region that takes", "it combines")
        returned = require_ending(region.blocks[0], "scf.reduce.return").operands
        require_types(returned, [value], "has a region that returns", "it reduces")


PARALLEL = DIALECT.op(
    "scf.parallel",
    parallel.parallel_syntax,
    {**_RANGES, "inits*": ANY},
    RESULTS,
    regions=1,
    verify=[single_block, _verify_parallel],
    loop=surely_runs,
    pure_if_body_is=True,
)
REDUCE = DIALECT.op(
    "scf.reduce",
    parallel.reduce_syntax,
    {"values*": ANY},
    regions=None,
    verify=[has_parent("scf.parallel"), single_block, _verify_reduce],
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
