"""The one kernel of `linalg.generic` and of all the ops that are a case of it.

It goes by the maps and the body, not by the op's name or iterator types, so a convolution is as fast when
it is written out.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ....evaluate.runtime_errors import Unsupported
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Tensor
from ....ir.affine import AffineMap, Dim
from ....ir.types import MemRefType, ShapedType
from ..loops import covering_loops, input_count, is_linear, other_dims
from .nest import IterationSpace
from .recurrences import in_turn
from .reductions import find_reductions, reduced

_covering_loops = lru_cache(maxsize=1024)(covering_loops)


@kernel("linalg.index")
def index(step: Step) -> Tensor:
    """The op around it has put the indices in place."""
    if step.op.result not in step.interpreter.values:
        raise Unsupported("it has a value only while the op around it runs")
    return step.interpreter.values[step.op.result]


@kernel("linalg.generic")
def structured(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    op, count = step.op, input_count(step.op)
    if MemRefType in map(type, op.operand_types):
        raise Unsupported("the interpreter has no memrefs")
    if any(isinstance(argument.type, ShapedType) for argument in op.body.arguments):
        raise Unsupported("its elements are not scalars")
    nest, outputs = IterationSpace(step, operands), operands[count:]
    if 0 in nest.sizes or not outputs:
        return outputs
    for place in range(count):
        nest.read(place, operands[place])
    if any(
        inner.regions or isinstance(value.type, ShapedType) for inner in op.body for value in inner.results
    ):
        # Not all control flow, and no tensor, can differ between the points that run at once.
        with suppress(Unsupported):
            return _at_once(nest, operands, count)
        return in_turn(nest, outputs, range(len(nest.sizes)), may_skip=False)
    return _at_once(nest, operands, count)


def _at_once(nest: IterationSpace, operands: Sequence[Tensor], count: int) -> Sequence[Tensor]:
    """Runs together the loops that reach different elements, and a reduction's too if its order is free."""
    outputs, maps, rank = operands[count:], nest.maps[count:], len(nest.sizes)
    covers = [_covering_loops(map, output.shape) for map, output in zip(maps, outputs)]
    orders = [loops for loops in covers if loops is not None and sorted(loops) == sorted(covers[0] or ())]
    if len(orders) == len(outputs):
        summed = [loop for loop in other_dims(rank, orders[0]) if nest.sizes[loop] > 1]
        results = None
        if not summed:
            for place in range(count, len(operands)):
                nest.read(place, operands[place])
            *ops, end = nest.body
            results = nest.run(ops, end.operands, {})
        elif reductions := find_reductions(nest.body, count):
            largest = max(operand.size for operand in operands)
            results = reduced(nest, reductions, list(map(nest.view, outputs, maps)), summed, largest)
        if results:
            return [nest.stored(x, loops, output.shape) for x, loops, output in zip(results, orders, outputs)]
    apart = set.intersection(*map(_separating_loops, maps))
    return in_turn(nest, outputs, other_dims(rank, list(apart)))


def _separating_loops(map: AffineMap) -> set[int]:
    """Those whose every index reaches other elements, as in `d0` or `d0 * 2 + 1`, but not in `d0 + d1`."""
    uses = (
        [part for part in expr.walk() if isinstance(part, Dim)] for expr in map.results if is_linear(expr)
    )
    return {dims[0].position for dims in uses if len(dims) == 1}
