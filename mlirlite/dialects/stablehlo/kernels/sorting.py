"""Sorts, which are always stable."""

from __future__ import annotations

import numpy as np

from ....evaluate.lanes import run_elementwise
from ....evaluate.sorting import sorted_order, taken
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, moved
from ..ops.reductions import SORT, sorted_axis
from .casting import total_order
from .defining import runs


def _ascending(keys: Array) -> Array:
    return np.argsort(keys, stable=True)


def _descending(keys: Array) -> Array:
    return _ascending(-keys if keys.dtype.kind in "fc" else ~keys)


def top_k(step: Step, x: Tensor, k: int) -> list[Tensor]:
    """The greatest elements along the last axis, and their positions. Floats are in their total order."""
    order = _descending(total_order(x.defined()))[..., :k]
    return [taken(x, order), step.result(order, 1)]


@runs(SORT)
def sort(step: Step, *inputs: Tensor) -> list[Tensor]:
    axis = sorted_axis(step.op)
    rows = [moved(lambda array: array.swapaxes(axis, -1), x) for x in inputs]

    def precedes(first: Array, second: Array) -> Array:
        pairs = [taken(x, positions) for x in rows for positions in (first, second)]
        return np.asarray(run_elementwise(step.interpreter, step.op.regions[0], pairs)[0].defined() != 0)

    def is_sorted(order: Array) -> bool:
        first, second = order[..., :-1], order[..., 1:]
        forward, backward = precedes(first, second), precedes(second, first)
        return bool(np.where(forward == backward, first < second, forward).all())

    # Most comparators order the first input one way or the other, which is quick to try and to check.
    keys = rows[0].data
    guesses = (guess(keys) for guess in (_ascending, _descending))
    order = next(filter(is_sorted, guesses), None)
    order = sorted_order(precedes, keys.shape) if order is None else order
    return [moved(lambda array: array.swapaxes(axis, -1), taken(x, order)) for x in rows]
