"""The checks of the scf ops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...ir.ops import Block, Op, Value
from ...ir.types import DYNAMIC, INDEX
from ...verify.checks import Invalid, has_parent, require, require_types
from ..tensor.indices import known
from .links import yields_of
from .ranges import BOUNDS, bounds_of

_YIELD_PARENTS = has_parent("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while")


def _ending(block: Block, name: str) -> Op:
    if not block.last or block.last.name != name:
        note = (block.last, "it ends here") if block.last else None
        raise Invalid(f"expects a region that ends with '{name}'", note=note)
    return block.last


def _yields(block: Block, wanted: Sequence[Value], taker: str = "its results are") -> None:
    require_types(_ending(block, "scf.yield").operands, wanted, "yields", taker)


def _no_arguments(op: Op) -> None:
    for number, region in enumerate(op.regions):
        require(
            not (region.blocks and region.blocks[0].arguments), f"region #{number} must have no arguments"
        )


def yield_(op: Op) -> None:
    """Later releases, and other projects, let it end the regions of ops that are not registered."""
    if not op.parent or (op.parent.definition.dialect and not op.parent.definition.until):
        _YIELD_PARENTS(op)


def if_(op: Op) -> None:
    then, otherwise = (region.blocks for region in op.regions)
    require(
        len(then) == 1 and len(otherwise) <= 1, "expects one block for 'then', and at most one for 'else'"
    )
    require(otherwise or not op.results, "must have an else block if defining values")
    _no_arguments(op)
    for block in then + otherwise:
        _yields(block, op.results)


def index_switch(op: Op) -> None:
    cases = op.attrs.integers("cases")
    if len(op.regions) != len(cases) + 1:
        raise Invalid(f"has {len(op.regions)} regions, but a default and {len(cases)} case values")
    for number, count in Counter(cases).items():
        require(count == 1, f"has duplicate case value: {number}")
    _no_arguments(op)
    for region in op.regions:
        _yields(region.blocks[0], op.results)


def execute_region(op: Op) -> None:
    require(op.regions[0].blocks, "region needs to have at least one block")
    _no_arguments(op)
    for end in yields_of(op):
        require_types(end.operands, op.results, "yields", "its results are")


def for_(op: Op) -> None:
    lower, upper, step, *inits = op.operands
    require(lower.type is upper.type is step.type, "requires bounds and a step of one type")
    require_types(inits, op.results, "starts with", "its results are")
    require_types(op.body.arguments, [lower, *inits], "has a body that takes", "it counts and carries")
    _yields(op.body, op.results)


def while_(op: Op) -> None:
    before, after = (region.blocks[0] for region in op.regions)
    passed = _ending(before, "scf.condition").operands[1:]
    _yields(after, before.arguments, "its first region takes")
    require_types(op.operands, before.arguments, "starts with", "its first region takes")
    require_types(passed, after.arguments, "has a condition that passes", "its second region takes")
    require_types(passed, op.results, "has a condition that passes", "its results are")


def _nest(op: Op, carried: Sequence[Value]) -> None:
    """Checks a loop with any number of induction variables."""
    lowers, uppers, steps = bounds_of(op)
    require(len(lowers) == len(uppers) == len(steps), "needs as many lower bounds as upper bounds and steps")
    require_types(op.group("inits"), op.results, "starts with", "its results are")
    wanted = [Value(INDEX)] * len(steps) + list(carried)
    require_types(op.body.arguments, wanted, "has a body that takes", "it counts and carries")


def forall(op: Op) -> None:
    for name, static in BOUNDS.items():
        wanted, found = op.attrs.integers(static).count(DYNAMIC), len(op.group(name))
        require(wanted == found, f"expected {wanted} operands for '{static}', found {found}")
    _nest(op, op.results)
    _ending(op.body, "scf.forall.in_parallel")


def in_parallel(op: Op) -> None:
    require(not op.body.arguments, "region must have no arguments")
    for inner in op.body:
        if inner.name == "tensor.parallel_insert_slice":
            if op.block and any(dest not in op.block.arguments for dest in inner.operands[1:2]):
                raise Invalid("may only insert into an output block argument", inner)
        elif inner.definition.dialect:
            raise Invalid(f"may hold only ops such as 'tensor.parallel_insert_slice', found '{inner.name}'")


def parallel(op: Op) -> None:
    _nest(op, ())
    require(op.group("step"), "needs at least one induction variable")
    steps = map(known, op.group("step"))
    require(
        all(step > 0 for step in steps if isinstance(step, int)), "constant step operand must be positive"
    )
    _ending(op.body, "scf.yield" if op.definition.until else "scf.reduce")
    require_types(reduced(op), op.results, "reduces", "its results are")


def reducers(parallel: Op) -> list[Op]:
    """Its terminator; in LLVM 17, an op for each result."""
    return [op for op in parallel.body if op.name == "scf.reduce"]


def reduced(parallel: Op) -> list[Value]:
    return [value for op in reducers(parallel) for value in op.operands]


def reduce(op: Op) -> None:
    require(len(op.regions) == len(op.operands), f"needs {len(op.operands)} regions, one for each operand")
    for value, region in zip(op.operands, op.regions):
        require_types(region.blocks[0].arguments, [value] * 2, "has a region that takes", "it combines")
        returned = _ending(region.blocks[0], "scf.reduce.return").operands
        require_types(returned, [value], "has a region that returns", "it reduces")
