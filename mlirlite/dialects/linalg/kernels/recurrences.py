"""Bodies whose points must run in order, as each may read what the one before it wrote."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np

from ....evaluate.runtime_errors import Undefined
from ....evaluate.tensors import Array, Tensor
from ..loops import other_dims
from .nest import AT_ONCE, IterationSpace, Point


def in_turn(
    nest: IterationSpace, outputs: Sequence[Tensor], loops: Sequence[int], may_skip: bool = True
) -> list[Tensor]:
    """Runs these loops index by index, and the others at once."""
    state = _Outputs(nest, outputs)
    inner = max((loop for loop in loops if nest.sizes[loop] > 1), default=None)
    lanes = prod(nest.sizes[loop] for loop in other_dims(len(nest.sizes), loops))
    is_reduced = inner is not None and all(place.shape[inner] == 1 for place in state.places)
    # With many lanes, nearly every index would change one of them.
    if may_skip and inner is not None and is_reduced and lanes < nest.sizes[inner]:
        for point in nest.points([loop for loop in loops if loop != inner]):
            _search(nest, state, point, inner, max(AT_ONCE // lanes, 1))
    else:
        for point in nest.points(loops):
            state.write(point, state.yielded(point, state.read(point)))
    return [Tensor(*store).reshape(output.shape) for store, output in zip(state.stores, outputs)]


class _Outputs:
    def __init__(self, nest: IterationSpace, outputs: Sequence[Tensor]) -> None:
        count = len(nest.maps) - len(outputs)
        self.stores = [(output.data.flatten(), output.mask.flatten()) for output in outputs]
        self.places = [
            nest.view(Tensor(np.arange(output.size).reshape(output.shape)), map)
            for output, map in zip(outputs, nest.maps[count:])
        ]
        """For each output, where in its store each point reads and writes."""
        self._nest = nest
        self._arguments = nest.body.arguments[count:]
        *self._ops, self._end = nest.body

    def read(self, point: Point) -> list[Tensor]:
        here = (self._nest.at(place, point).data for place in self.places)
        return [Tensor(data[where], mask[where]) for (data, mask), where in zip(self.stores, here)]

    def yielded(self, point: Point, old: list[Tensor]) -> list[Tensor]:
        self._nest.interpreter.count_iteration()
        return self._nest.run(self._ops, self._end.operands, point, dict(zip(self._arguments, old)))

    def write(self, point: Point, values: list[Tensor]) -> None:
        for (data, mask), place, value in zip(self.stores, self.places, values):
            where = self._nest.at(place, point).data
            data[where], mask[where] = value.data, value.mask


def _search(nest: IterationSpace, state: _Outputs, point: Point, loop: int, longest: int) -> None:
    """Runs a loop that seldom changes the outputs, as an argmax does.

    It runs a stretch of indices at once, as if none of them changed anything, and goes on after the first
    that does. The stretches grow while that guess holds.
    """
    start, length, size = 0, 1, nest.sizes[loop]
    while start < size:
        length, old = min(length, longest, size - start), state.read(point)
        try:
            new = state.yielded({**point, loop: slice(start, start + length)}, old)
        except Undefined:
            if length == 1:
                raise
            length = 1  # The fault may come of the guess.
            continue
        changes = [at for pair in zip(old, new) for at in _changing_indices(*pair, loop)[:1]]
        last = min(changes, default=length - 1)
        state.write(point, [nest.at(value, {loop: slice(last, last + 1)}) for value in new])
        start += last + 1
        length = max(last, 1) if changes else 2 * length


def _changing_indices(old: Tensor, new: Tensor, loop: int) -> list[int]:
    differs = (_bits(old.data) != _bits(new.data)) | (old.mask != new.mask)
    indices: list[int] = np.flatnonzero(differs.any(tuple(other_dims(differs.ndim, [loop])))).tolist()
    return indices


def _bits(data: Array) -> Array:
    """So that a NaN equals itself, and 0.0 is not -0.0."""
    return data.view(np.int64) if data.dtype == np.float64 else data
