"""Rewrites of `scf.forall` and `scf.parallel`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.attributes import NO_ATTRS, ArrayAttr
from ....ir.ops import Op, Region, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...tensor.casts import cast_to, uncast
from ...tensor.indices import as_value, known
from ...tensor.ops.indexing import INSERT_SLICE, PARALLEL_INSERT_SLICE
from ...tensor.windows import SliceWindow
from .. import DIALECT
from ..ops.parallel import FORALL, PARALLEL
from ..ranges import Range, bounds_of, ranges_of, split_bounds
from .common import inlined, rebuilt, trip_count
from .loops import narrow_argument

rules = CANONICALIZE.of(DIALECT, "parallel")


@rules.pattern(FORALL)
def absorb_casts_into_forall(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """forall(cast(x)) -> cast(forall(x)), if the cast only forgets sizes"""
    inits, outputs = op.group("inits"), _outputs(op)
    sources = tuple(map(uncast, inits))
    if sources == inits or not _only_inserts(op):
        return None
    inserts, shapes = list(op.body.terminator.children()), dict(zip(outputs, (x.shape for x in sources)))
    if not all(SliceWindow.of(insert).fits(shapes[insert.operands[1]]) for insert in inserts):
        return None
    new = _with_ranges(rewriter, op, ranges_of(op), sources)
    for output, source in reversed(list(zip(outputs, sources))):
        if output.type is not source.type:
            loose = narrow_argument(rewriter, new.body, output, source.type)
            for insert in (insert for insert in inserts if insert.operands[1] is loose):
                rewriter.update(insert, Update([insert.operands[0], output, *insert.operands[2:]]))
    return [cast_to(rewriter, result, type) for result, type in zip(new.results, op.result_types)]


@rules.pattern(FORALL)
def make_bounds_static(op: Op, rewriter: Rewriter) -> Update | None:
    """forall(constants) -> forall(numbers)"""
    bounds = bounds_of(op)
    for at, indices in enumerate(bounds):  # One list at a time, as mlir-opt has it.
        if (numbers := list(map(known, indices))) != indices:
            groups, attrs = split_bounds([*bounds[:at], numbers, *bounds[at + 1 :]])
            return Update([*groups, op.group("inits")], attrs)
    return None


@rules.pattern(FORALL)
def drop_idle_outputs(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """forall(x, y) -> forall(x), y, if nothing is inserted into y or its result is unused"""
    if not _only_inserts(op):
        return None
    inserts, inits = list(op.body.terminator.children()), dict(zip(_outputs(op), op.group("inits")))
    written = {insert.operands[1] for insert in inserts}
    kept = [output for output, result in zip(inits, op.results) if result.users and output in written]
    if len(kept) == len(inits):
        return None
    idle = {output: init for output, init in inits.items() if output not in kept}
    for insert in inserts:
        if insert.operands[1] in idle:
            rewriter.erase(insert)
    new = _with_ranges(rewriter, op, ranges_of(op), [inits[output] for output in kept])
    for output, init in idle.items():
        rewriter.replace_uses(output, init)
    rewriter.erase_arguments(new.body, idle)
    return list((inits | dict(zip(kept, new.results))).values())


@rules.pattern(FORALL, PARALLEL)
def drop_trivial_ranges(op: Op, rewriter: Rewriter) -> Sequence[Value] | Op | None:
    """forall(i, j) -> forall(i), if j takes one value; its body if all do; its inits if one takes none"""
    ranges, inits = ranges_of(op), op.group("inits")
    counts = list(map(trip_count, ranges))
    if "mapping" in op.attrs and op.attrs.of("mapping", ArrayAttr).items:
        return None
    if 0 in counts:
        return inits
    kept = [bounds for bounds, count in zip(ranges, counts) if count != 1]
    if not kept and op.definition is PARALLEL:
        return _reduced_once(rewriter, op, [as_value(rewriter, bounds.lower) for bounds in ranges])
    if not kept and _only_inserts(op):
        return _inserted_once(rewriter, op, [as_value(rewriter, bounds.lower) for bounds in ranges])
    if not kept or len(kept) == len(ranges):
        return None
    fixed = {x: bounds.lower for x, bounds, count in zip(op.body.arguments, ranges, counts) if count == 1}
    for variable, lower in fixed.items():
        rewriter.replace_uses(variable, as_value(rewriter, lower))
    rewriter.erase_arguments(op.body, fixed)
    # A copy of the body, as in mlir-opt, whose ops are therefore looked at last to first.
    return _with_ranges(rewriter, op, kept, inits, op.regions[0].clone({}))


def _reduced_once(rewriter: Rewriter, loop: Op, point: Sequence[Value]) -> Sequence[Value]:
    reduce = loop.body.terminator
    rewriter.inline_block(loop.body, point)
    pairs = zip(reduce.regions, loop.group("inits"), reduce.operands)
    results = [inlined(rewriter, region.blocks[0], pair)[0] for region, *pair in pairs]
    rewriter.erase(reduce)
    return results


def _inserted_once(rewriter: Rewriter, loop: Op, point: Sequence[Value]) -> Sequence[Value]:
    end, results = loop.body.terminator, dict(zip(_outputs(loop), loop.group("inits")))
    inserts = {insert: insert.operands[1] for insert in end.children()}
    rewriter.inline_block(loop.body, [*point, *results.values()])
    for insert, output in inserts.items():
        tensors = [insert.operands[0], results[output]]
        results[output] = SliceWindow.of(insert).create(rewriter, INSERT_SLICE, tensors, output.type).result
    rewriter.erase(end)
    return list(results.values())


@rules.pattern(FORALL)
def fix_constant_variables(op: Op, rewriter: Rewriter) -> bool:
    """an induction variable -> its lower bound, if it takes no other value"""
    pairs = zip(op.body.arguments, ranges_of(op))
    fixed = {
        variable: bounds.lower for variable, bounds in pairs if variable.users and trip_count(bounds) == 1
    }
    for variable, lower in fixed.items():
        rewriter.replace_uses(variable, as_value(rewriter, lower))
    return bool(fixed)


@rules.pattern(PARALLEL)
def merge_nested_parallels(op: Op, rewriter: Rewriter) -> Op | None:
    """parallel(i) { parallel(j) {a} } -> parallel(i, j) {a}, if neither reduces and j's range is free of i"""
    inner, variables = op.body.first, op.body.arguments
    if not inner or inner.definition is not PARALLEL or inner.next is not op.body.last:
        return None
    if op.results or inner.results or any(operand in variables for operand in inner.operands):
        return None
    new = _with_ranges(rewriter, inner, ranges_of(op) + ranges_of(inner), ())
    own = list(new.body.arguments)
    for variable in variables:
        rewriter.replace_uses(variable, rewriter.add_argument(new.body, variable.type))
    with rewriter.modifying(new):
        new.body.arguments = new.body.arguments[len(own) :] + own
    return new


def _outputs(forall: Op) -> Sequence[Value]:
    """The body's arguments that stand for its results."""
    return forall.body.arguments[len(forall.body.arguments) - len(forall.results) :]


def _only_inserts(forall: Op) -> bool:
    """Other projects have ops of their own that write to the outputs."""
    return all(op.definition is PARALLEL_INSERT_SLICE for op in forall.body.terminator.children())


def _with_ranges(
    rewriter: Rewriter, loop: Op, ranges: Sequence[Range], inits: Sequence[Value], body: Region | None = None
) -> Op:
    """Without a `body`, the new loop takes over the old one's."""
    groups, numbers = split_bounds([[bounds[at] for bounds in ranges] for at in range(3)])
    attrs = loop.attrs | numbers if loop.definition is FORALL else NO_ATTRS
    types = [init.type for init in inits]
    if body:
        return rewriter.create(loop.definition, [*groups, inits], types, attrs, [body])
    return rebuilt(rewriter, loop, [*groups, inits], types, attrs)
