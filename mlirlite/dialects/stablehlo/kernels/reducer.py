"""Applies a region that combines two values into one, to whole arrays.

A short run of values is combined in order. The specification allows any grouping, so a long one is not.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

import numpy as np

from ....evaluate.elements import fitted, number_type
from ....evaluate.lanes import run_elementwise
from ....evaluate.runtime_errors import Unsupported
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, moved, unbroadcast, written
from ....ir.ops import Region, Value
from ....ir.types import I1
from ..ops import elementwise as ops
from ..ops.reductions import applied_by
from ..quantization import quantized
from .casting import converted

Values = Sequence[Tensor]
"""A tensor for each input of the op, all of one shape."""

IN_ORDER = 32
"""The longest short run."""

_UFUNCS: dict[object, np.ufunc] = {
    ops.ADD: np.add,
    ops.MULTIPLY: np.multiply,
    ops.MAXIMUM: np.maximum,
    ops.MINIMUM: np.minimum,
    ops.AND: np.bitwise_and,
    ops.OR: np.bitwise_or,
    ops.XOR: np.bitwise_xor,
}


def part(values: Values, where: object) -> Values:
    return [x[where] for x in values]


def _joined(pieces: Iterable[Values], axis: int) -> Values:
    return [moved(lambda *arrays: np.concatenate(arrays, axis), *column) for column in zip(*pieces)]


class Reducer:
    def __init__(self, step: Step, region: Region) -> None:
        self._step, self._region, self._results = step, region, region.blocks[0].terminator.operands
        if any(result.shape for result in self._results):
            raise Unsupported("its region does not combine scalars")

    def promoted(self, values: Values, sources: Sequence[Value]) -> Values:
        """In the types that the region computes in."""
        return [converted(x, old.element, new.element) for x, old, new in zip(values, sources, self._results)]

    def combine(self, old: Values, new: Values) -> Values:
        return run_elementwise(self._step.interpreter, self._region, [*old, *new])

    def _ufunc(self, *tensors: Tensor) -> np.ufunc | None:
        """NumPy's own for the region, if that gives the same on these. It rounds only at the end."""
        op = applied_by(self._region)
        if not op or quantized(op.result) or any(x.undefined is not None for x in tensors):
            return None
        ufunc = _UFUNCS.get(op.definition)
        if ufunc in (np.maximum, np.minimum) and any(_has_other_order(x.single) for x in tensors):
            return None
        return np.bitwise_or if ufunc is np.add and op.result.element is I1 else ufunc

    def _rounded(self, data: Array) -> Values:
        return [fitted(data, number_type(self._results[0].type))]

    def fold(self, starts: Values, rows: Values) -> Values:
        """Reduces the last axis."""
        *shape, count = rows[0].shape
        if count > IN_ORDER and (ufunc := self._ufunc(*starts, *rows)):
            # Contiguous, since the order in which NumPy adds depends on the layout.
            data = np.ascontiguousarray(rows[0].data)
            return self._rounded(ufunc.reduce(data, -1, initial=starts[0].data[()]))
        while (count := rows[0].shape[-1]) > IN_ORDER:
            pairs = self.combine(part(rows, np.s_[..., : count - 1 : 2]), part(rows, np.s_[..., 1::2]))
            rows = _joined([pairs, part(rows, np.s_[..., count - count % 2 :])], -1)
        first: Values = [start.broadcast_to(shape) for start in starts]
        return reduce(self.combine, (part(rows, np.s_[..., at]) for at in range(count)), first)

    def fold_windows(
        self, starts: Values, images: Values, sizes: Sequence[int], dilations: Sequence[int]
    ) -> Values:
        """Reduces the window at every place where one fits, in steps that each double its length."""
        ufunc = self._ufunc(*starts, *images)

        def combine(old: Values, new: Values) -> Values:
            return [Tensor(ufunc(old[0].data, new[0].data))] if ufunc else self.combine(old, new)

        def extend(left: Values, right: Values, axis: int, offset: int) -> Values:
            before = (slice(None),) * axis
            right = part(right, (*before, slice(offset, None)))
            return combine(part(left, (*before, slice(right[0].shape[axis]))), right)

        for axis in reversed(range(len(sizes))):
            runs, length = images, 1
            for digit in f"{sizes[axis]:b}"[1:]:
                runs, length = extend(runs, runs, axis, length * dilations[axis]), 2 * length
                if digit == "1":
                    runs, length = extend(runs, images, axis, length * dilations[axis]), length + 1
            images = runs
        totals = combine(starts, images)
        return self._rounded(totals[0].data) if ufunc else totals

    def scatter(self, inputs: Values, places: Array, updates: Values) -> Values:
        """Combines each update, in order, into the element at its place. Places count through all axes."""
        shape = inputs[0].shape
        inputs = [x.reshape([x.size]) for x in inputs]
        order = np.argsort(places, kind="stable")
        firsts = np.flatnonzero(np.diff(places[order], prepend=-1))
        counts = np.diff(firsts, append=len(places))
        if counts.max(initial=0) > IN_ORDER and (ufunc := self._ufunc(*inputs, *updates)):
            ufunc.at(totals := inputs[0].data.copy(), places, updates[0].data)
            return self._rounded(totals.reshape(shape))
        # Each round gives every place its next update. With the busiest first, those left are a prefix.
        firsts = firsts[np.argsort(-counts)]
        targets = places[order[firsts]]
        active, done = part(inputs, targets), []
        for turn, left in enumerate(len(firsts) - np.cumsum(np.bincount(counts))[:-1]):
            done.append([moved(np.copy, x) for x in part(active, np.s_[left:])])
            active = self.combine(part(active, np.s_[:left]), part(updates, order[firsts[:left] + turn]))
        news = _joined([active, *reversed(done)], 0)
        return [written(x, targets, new).reshape(shape) for x, new in zip(inputs, news)]


def _has_other_order(data: Array) -> bool:
    """Whether NumPy's maximum may differ: it takes -0.0 for 0.0, and has its own rule for complex NaNs."""
    data = unbroadcast(data)
    return data.dtype.kind == "c" or (data.dtype.kind == "f" and bool(np.signbit(data[data == 0]).any()))
