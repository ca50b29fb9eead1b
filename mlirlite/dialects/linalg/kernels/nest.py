"""Runs the body of a structured op for many points of its loops at once.

A value in the body is an array with an axis for each loop, of size 1 where it does not depend on that loop.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import Any, NamedTuple

import numpy as np

from ....evaluate.runtime_errors import Undefined, require
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, moved, print_shape, require_rank, strided
from ....ir.affine import Add, AffineExpr, AffineMap, Binary, Dim, Mul
from ....ir.ops import Op, Value
from ....ir.types import Shape
from ..loops import Maps, indexing_maps, is_linear, loop_sizes, other_dims
from ..ops import INDEX
from ..verify import find_misfit

Point = Mapping[int, slice]
"""For some of the loops, the indices to run: most often one. The other loops run whole."""

AT_ONCE = 2**22
"""The most elements of an array in a reduction's body, unless an operand has more."""


class IterationSpace:
    def __init__(self, step: Step, operands: Sequence[Tensor]) -> None:
        self.interpreter = step.interpreter
        self.maps = indexing_maps(step.op)
        self.body = step.op.body
        self.sizes = _loop_sizes(self.maps, tuple([operand.shape for operand in operands]))
        self._sources: dict[Value, Tensor] = {}
        """What the body reads, at every point."""
        for op in self.body:
            if op.definition is INDEX:
                self._sources[op.result] = Tensor(_indices(Dim(op.attrs.integer("dim")), self.sizes))

    def read(self, place: int, operand: Tensor) -> None:
        """Lets the body see an operand that does not change while the loops run."""
        arguments = self.body.arguments
        if place < len(arguments) and arguments[place].users:
            self._sources[arguments[place]] = self.view(operand, self.maps[place])

    def loops_of_sources(self) -> dict[Value, set[int]]:
        return {
            value: {loop for loop, size in enumerate(source.shape) if size > 1}
            for value, source in self._sources.items()
        }

    def points(self, loops: Sequence[int]) -> Iterator[Point]:
        for indices in np.ndindex(*(self.sizes[loop] for loop in loops)):
            yield {loop: slice(index, index + 1) for loop, index in zip(loops, indices)}

    def run(
        self, ops: Sequence[Op], wanted: Iterable[Value], point: Point, given: Mapping[Value, Tensor] = {}
    ) -> list[Tensor]:
        """Runs some of the body's ops, and keeps none of their arrays but those that are wanted."""
        interpreter = self.interpreter
        is_single = sum(span.stop == span.start + 1 for span in point.values()) == len(self.sizes)
        seen = {value: self.at(source, point) for value, source in self._sources.items()} | dict(given)
        interpreter.values.update((value, x.reshape(()) if is_single else x) for value, x in seen.items())
        interpreter.in_lanes = not is_single
        try:
            for op in ops:
                interpreter.run_op(op)
            return [interpreter.values[value] for value in wanted]
        finally:
            interpreter.in_lanes = False
            for value in (*seen, *(result for op in ops for result in op.results)):
                interpreter.values.pop(value, None)

    def at(self, view: Tensor, point: Point) -> Tensor:
        if not point:
            return view
        where = tuple(
            point[loop] if loop in point and size > 1 else slice(None) for loop, size in enumerate(view.shape)
        )
        return view[where]

    def view(self, operand: Tensor, map: AffineMap) -> Tensor:
        """The element at each point. Windows that overlap share their memory."""
        if walk := _linear_walk(map, self.sizes, operand.shape):
            return moved(walk.view, operand)
        indices = _indices_within(map, self.sizes, operand.shape)
        self.interpreter.allow(np.broadcast_shapes(*(index.shape for index in indices)))
        return operand[tuple(indices)]

    def stored(self, values: Tensor, loops: Sequence[int], shape: Shape) -> Tensor:
        """The output of this shape whose dimensions, but for some of size 1, are these loops."""
        spread = tuple([size if loop in loops else 1 for loop, size in enumerate(self.sizes)])
        order = [*loops, *other_dims(len(spread), loops)]
        return moved(lambda array: array.transpose(order).reshape(shape), values.broadcast_to(spread))


@lru_cache(maxsize=1024)
def _loop_sizes(maps: Maps, shapes: tuple[Shape, ...]) -> Shape:
    sizes = loop_sizes(maps, shapes)
    if misfit := find_misfit(maps, shapes, sizes):
        raise Undefined(f"it {misfit}")
    require_rank(list(sizes))
    return tuple(size for _, size in sorted(sizes.items()))


class _Walk(NamedTuple):
    """How loops go through an operand by a linear map."""

    shape: Shape
    corner: Any
    steps: list[list[int]]
    """For each loop, by how much it moves along each axis."""

    def view(self, array: Array) -> Array:
        strides = [sum(map(mul, step, array.strides)) for step in self.steps]
        return strided(array[self.corner], self.shape, strides)


@lru_cache(maxsize=1024)
def _linear_walk(map: AffineMap, sizes: Shape, shape: Shape) -> _Walk | None:
    """The layers of a model share a few of these, and finding one takes longer than most ops."""
    if not all(is_linear(expr) for expr in map.results):
        return None
    indices = _indices_within(map, sizes, shape)
    return _Walk(
        np.broadcast_shapes((1,) * len(sizes), *(index.shape for index in indices)),
        (*(slice(index.flat[0], None) for index in indices), ...),
        [[_step(index, loop) for index in indices] for loop in range(len(sizes))],
    )


def _indices_within(map: AffineMap, sizes: Shape, shape: Shape) -> list[Array]:
    indices = [_indices(expr, sizes) for expr in map.results]
    for index, size in zip(indices, shape):
        require(
            index.min() >= 0 and index.max() < size, f"its loops reach outside the shape {print_shape(shape)}"
        )
    return indices


def _indices(expr: AffineExpr, sizes: Shape) -> Array:
    def value_of(part: AffineExpr) -> Any:
        if isinstance(part, Dim):
            shape = [-1 if loop == part.position else 1 for loop in range(len(sizes))]
            return np.arange(sizes[part.position], dtype=np.int64).reshape(shape)
        if isinstance(part, Binary):
            lhs, rhs = value_of(part.lhs), value_of(part.rhs)
            require(isinstance(part, Add | Mul) or rhs > 0, f"{expr} has a divisor that is not positive")
            return part.compute(lhs, rhs)
        return part.evaluate({})

    return np.array(value_of(expr), ndmin=len(sizes))


def _step(indices: Array, loop: int) -> int:
    """By how much a linear index grows with a loop."""
    return int(indices.take(1, loop).flat[0] - indices.flat[0]) if indices.shape[loop] > 1 else 0
