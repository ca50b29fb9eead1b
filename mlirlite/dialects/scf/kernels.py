"""Conditionals and loops. In lanes, each lane takes its own branch and its own number of iterations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

import numpy as np

from ...evaluate import integers
from ...evaluate.lanes import run_chosen, run_where
from ...evaluate.runtime_errors import Unsupported, require
from ...evaluate.step import Step, integral, kernel
from ...evaluate.tensors import Tensor
from ...ir.ops import Value
from ..tensor.indices import Index
from ..tensor.kernels.layout import insert_slice
from ..tensor.ops.indexing import PARALLEL_INSERT_SLICE
from .ops.parallel import reduced, reducers
from .ranges import ranges_of


@kernel("scf.execute_region")
def execute_region(step: Step) -> Sequence[Tensor]:
    return step.interpreter.run_region(step.op.regions[0], ())


@kernel("scf.if")
def conditional(step: Step, condition: Tensor) -> Sequence[Tensor]:
    return run_chosen(step.interpreter, step.op.regions, np.where(condition.defined(), 0, 1))


@kernel("scf.index_switch")
def index_switch(step: Step, index: Tensor) -> Sequence[Tensor]:
    matches = [index.defined() == number for number in step.attrs.integers("cases")]
    choice = np.select(matches, range(1, len(matches) + 1)) if matches else np.array(0)
    return run_chosen(step.interpreter, step.op.regions, choice)


@kernel("scf.for")
def counted_loop(
    step: Step, lower: Tensor, upper: Tensor, stride: Tensor, *inits: Tensor
) -> Sequence[Tensor]:
    type, is_signed = integral(step.source), "unsignedCmp" not in step.attrs
    # Python's integers, since the count must not wrap on its way past the bound.
    at, end, by = (
        integers.low_bits(bound.defined(), type.width, is_signed).astype(object)
        for bound in (lower, upper, stride)
    )
    require((by > 0) | (at >= end), "its step is not positive")
    carried: Sequence[Tensor] = inits
    while (going := np.asarray(at < end, bool)).any():
        step.interpreter.count_iteration()
        counter = Tensor(integers.wrapped(np.asarray(at, object), type))
        carried = run_where(step.interpreter, going, step.op.regions[0], [counter, *carried], carried)
        at = np.where(going, np.asarray(at + by, object), at)
    return carried


@kernel("scf.while")
def loop(step: Step, *inits: Tensor) -> Sequence[Tensor]:
    interpreter, (before, after) = step.interpreter, step.op.regions
    carried: Sequence[Tensor] = inits
    tested: Sequence[Tensor] = interpreter.run_region(before, carried)
    while (going := tested[0].defined() != 0).any():
        interpreter.count_iteration()
        carried = run_where(interpreter, going, after, tested[1:], carried)
        tested = run_where(interpreter, going, before, carried, tested)
    return tested[1:]


def _points(step: Step) -> Iterator[list[Tensor]]:
    """The values of a parallel loop's induction variables, in row-major order."""

    def number(index: Index) -> int:
        if isinstance(index, Value) and step.interpreter.values[index].shape:
            raise Unsupported("its bounds differ for each element of a tensor")
        return index if isinstance(index, int) else int(step.interpreter.values[index].number())

    bounds = [list(map(number, bounds)) for bounds in ranges_of(step.op)]
    require(all(stride > 0 for _, _, stride in bounds), "a step is not positive")
    counts = [max(0, -((lower - upper) // stride)) for lower, upper, stride in bounds]
    step.interpreter.allow([prod(counts)])
    for point in product(*(range(*bound) for bound in bounds)) if all(counts) else ():
        step.interpreter.count_iteration()
        yield [Tensor(np.int64(index)) for index in point]


@kernel("scf.forall")
def forall(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    """Each iteration reads the outputs as they were before the loop."""
    interpreter, body, inits = step.interpreter, step.op.body, step.group("inits")
    outputs: dict[Value, Tensor] = dict(zip(body.arguments[len(body.arguments) - len(inits) :], inits))
    for point in _points(step):
        interpreter.run_region(step.op.regions[0], [*point, *inits])
        for insert in body.terminator.children():
            if insert.definition is not PARALLEL_INSERT_SLICE:
                raise Unsupported(f"the interpreter does not know what '{insert.name}' computes")
            source, dest = insert.operands[:2]
            outputs[dest] = insert_slice(Step(interpreter, insert), interpreter.values[source], outputs[dest])
    return list(outputs.values())


@kernel("scf.parallel")
def parallel(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    """Reduces in row-major order, of the many that the op allows."""
    interpreter, totals = step.interpreter, step.group("inits")
    if step.op.definition.until and reduced(step.op):
        raise Unsupported("its reductions are in LLVM 17's form")
    regions = [region for op in reducers(step.op) for region in op.regions]
    for point in _points(step):
        terms = interpreter.run_region(step.op.regions[0], point)
        totals = [interpreter.run_region(region, pair)[0] for region, *pair in zip(regions, totals, terms)]
    return totals
