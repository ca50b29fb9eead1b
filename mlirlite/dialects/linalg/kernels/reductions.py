"""Bodies of the form `out = combine(out, term)`, whose terms may be combined in any order.

Floats are rounded once, after the whole sum, as TOSA's are. A sum of products is a matrix product.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import prod
from typing import NamedTuple

import numpy as np

from ....evaluate.contractions import contract
from ....evaluate.elements import fitted, number_type
from ....evaluate.step import Step, find_kernel
from ....evaluate.tensors import Tensor, either, moved
from ....ir.ops import Block, Op, Value
from ....ir.types import Shape
from .nest import AT_ONCE, IterationSpace

_PRODUCTS = {"arith.addf": "arith.mulf", "arith.addi": "arith.muli"}
"""For each sum."""
_COMBINERS = {
    *_PRODUCTS,
    *_PRODUCTS.values(),
    *(f"arith.{name}i" for name in ("and", "or", "xor", "maxs", "mins", "maxu", "minu")),
    *(f"arith.{side}{name}f" for side in ("max", "min") for name in ("imum", "num", "")),
}


class Reduction(NamedTuple):
    combiner: Op
    factors: Sequence[Value]
    """The term, or for a sum of products its two factors."""
    product: Op | None = None


def find_reductions(body: Block, input_count: int) -> list[Reduction] | None:
    """One for each output, if all have that form."""
    found = []
    for out, value in zip(body.arguments[input_count:], body.terminator.operands):
        combiner = value.defined_by(*_COMBINERS)
        if not combiner or out not in combiner.operands or not (out.has_one_use and value.has_one_use):
            return None
        if "roundingmode" in combiner.attrs:
            return None
        [term] = (operand for operand in combiner.operands if operand is not out)
        product = term.defined_by(_PRODUCTS.get(combiner.name, ""))
        if product and product.block is body and term.has_one_use:
            found.append(Reduction(combiner, product.operands, product))
        else:
            found.append(Reduction(combiner, [term]))
    return found


def reduced(
    nest: IterationSpace,
    reductions: list[Reduction],
    starts: list[Tensor],
    summed: list[int],
    largest_operand: int,
) -> list[Tensor]:
    """Each output's elements, with an axis for each loop."""
    skipped = {op for reduction in reductions for op in (reduction.combiner, reduction.product)}
    ops = [op for op in nest.body if op not in skipped][:-1]
    factors = [factor for reduction in reductions for factor in reduction.factors]
    stepped = _loops_to_step(nest, ops, factors, summed, max(largest_operand, AT_ONCE))
    spread = tuple(
        size if loop in summed and loop not in stepped else 1 for loop, size in enumerate(nest.sizes)
    )
    totals = starts
    for point in nest.points(stepped):
        values = dict(zip(factors, nest.run(ops, factors, point)))
        totals = [
            _accumulated(nest, combiner, total, [_spread(values[factor], spread) for factor in own], summed)
            for (combiner, own, _), total in zip(reductions, totals)
        ]
    types = (number_type(reduction.combiner.result.type) for reduction in reductions)
    return [fitted(total.single, type, total.undefined) for total, type in zip(totals, types)]


def _loops_to_step(
    nest: IterationSpace, ops: list[Op], factors: list[Value], summed: list[int], limit: int
) -> list[int]:
    """The shortest of the summed loops, as many as it takes for no array to pass the limit."""
    loops = nest.loops_of_sources()
    for op in ops:
        used = {loop for inner in op.walk() for value in inner.operands for loop in loops.get(value, ())}
        loops.update((result, used) for result in op.results if result not in loops)
    arrays = [*loops.values(), *(loops.get(factor, set()).union(summed) for factor in factors)]
    stepped: list[int] = []
    for loop in sorted(summed, key=nest.sizes.__getitem__):
        if all(prod(nest.sizes[axis] for axis in array.difference(stepped)) <= limit for array in arrays):
            break
        stepped.append(loop)
    return stepped


def _spread(factor: Tensor, shape: Shape) -> Tensor:
    return factor.broadcast_to(np.broadcast_shapes(factor.shape, shape))


def _accumulated(
    nest: IterationSpace, combiner: Op, total: Tensor, factors: list[Tensor], summed: list[int]
) -> Tensor:
    axes = tuple(summed)
    if combiner.name in _PRODUCTS:
        if len(factors) == 2 and (nest.interpreter.fast or _are_reused(*factors)):
            part = contract(*nest.interpreter.factors(*factors), summed)
        else:
            # Rounded, as they would be by an op of their own. The order of NumPy's sum depends on the layout.
            terms = fitted(
                reduce(np.multiply, (x.single for x in factors)), number_type(combiner.result.type)
            )
            part = np.ascontiguousarray(terms.data).sum(axes, keepdims=True)
        masks = (x.mask.any(axes, keepdims=True) for x in factors if x.undefined is not None)
        return Tensor(part + total.single, either(total.undefined, *masks))
    kernel = find_kernel(combiner.definition)
    assert kernel

    def combine(a: Tensor, b: Tensor) -> Tensor:
        results = kernel(Step(nest.interpreter, combiner), a, b)
        return results if isinstance(results, Tensor) else results[0]

    [terms] = factors
    for axis in axes:
        while (count := terms.shape[axis]) > 1:
            low, high, odd = (_cut(terms, axis, count // 2, piece) for piece in range(3))
            terms = _joined(combine(low, high), odd, axis)
    return combine(total, terms)


def _are_reused(a: Tensor, b: Tensor) -> bool:
    """Whether there are more products than elements in either."""
    return prod(np.broadcast_shapes(a.shape, b.shape)) > max(a.size, b.size)


def _cut(terms: Tensor, axis: int, length: int, piece: int) -> Tensor:
    """The first or second half, or what is left after those."""
    return moved(lambda array: np.split(array, [length, 2 * length], axis)[piece], terms)


def _joined(first: Tensor, second: Tensor, axis: int) -> Tensor:
    return moved(lambda *parts: np.concatenate(parts, axis), first, second)
