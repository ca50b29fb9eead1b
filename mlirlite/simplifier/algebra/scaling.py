"""A chain of scales and shifts as one `x * scale + shift`, worked out in float64."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from ...evaluate.floats import largest
from ...evaluate.tensors import Array, unbroadcast
from ...ir.interned import Type
from ...ir.ops import Value
from ...ir.program import Program
from ...ir.types import F32, F64, FloatType
from ..constants.arrays import numbers_of
from ..interfaces import Axes, Broadcast
from .guard import MASKING
from .steps import ScaleOrShift

_MILD = 2.0**20
"""A scale beyond this may be meant to overflow, to undo an underflow, or to mask."""
_LOST = 2.0**22
"""Beside a number so many times as large, next to nothing is left of an element."""
_SMALL_TABLE = 2048


class Blocked(Exception):
    """A scale or a shift cannot go this way."""


def require(condition: object) -> None:
    if not condition:
        raise Blocked


class Scaling(NamedTuple):
    """`x * scale`, plus each of the shifts in turn. All have the rank of `x`, and are broadcast to it."""

    scale: Array
    shifts: tuple[Array, ...] = ()

    @classmethod
    def of(
        cls, chain: Sequence[ScaleOrShift], program: Program, rest: Sequence[ScaleOrShift] = ()
    ) -> Scaling:
        """Raises `Blocked` if multiplying it out would do harm, to it or to the rest of the chain."""
        x = chain[0].x
        scaling = cls(np.ones([1] * len(x.shape))).followed_by(chain, program)
        require(fits(scaling.scale, x.element) and scaling.is_balanced(x.element))
        if scaling.shifts and rest:
            require(scaling.followed_by(rest, program).keeps_small_shifts(x.element))
        return scaling

    def followed_by(self, steps: Sequence[ScaleOrShift], program: Program) -> Scaling:
        scaling, most = self, max(_SMALL_TABLE, *(array.size for array in (self.scale, *self.shifts)))
        for step in steps:
            numbers = spread(step.constant, self.scale.ndim, program) if step.constant else np.array(-1.0)
            most = max(most, numbers.size)
            shapes = [array.shape for array in (numbers, scaling.scale, *scaling.shifts)]
            require(prod(np.broadcast_shapes(*shapes)) <= most)  # Or it would grow to an outer product.
            scaling = scaling._then(step, numbers)
        return scaling

    @property
    def shift(self) -> Array:
        return sum(self.shifts, np.zeros([1] * self.scale.ndim))

    @property
    def scales(self) -> bool:
        return bool((self.scale != 1).any())

    def map(self, change: Callable[[Array], Array]) -> Scaling:
        return Scaling(change(self.scale), tuple(map(change, self.shifts)))

    def _then(self, step: ScaleOrShift, numbers: Array) -> Scaling:
        if not step.is_shift:
            factor = 1 / numbers if step.kind == "div" else numbers
            underflows = (self.scale * factor == 0) & (self.scale != 0) & (factor != 0)
            require((np.abs(factor) <= _MILD).all() and not underflows.any())
            return self.map(lambda array: array * factor)
        scale, shifts = self.map(np.negative) if step.is_reversed else self
        shift = -numbers if step.kind == "sub" and not step.is_reversed else numbers
        return Scaling(scale, (*shifts, shift) if shift.any() else shifts)

    def after(self, bias: Array) -> Scaling:
        """That which does to `x` what this does to `x + bias`."""
        return Scaling(self.scale, (bias * self.scale, *self.shifts)) if bias.any() else self

    def is_balanced(self, element: Type) -> bool:
        """Whether no constant dwarfs another, so that the shifts may be added up beforehand.

        A shift may be meant to round `x`, as in `x + 2^23 - 2^23`. A channel that is all but switched off is
        judged by its shift.
        """
        kept = np.maximum(np.abs(self.scale), np.minimum(np.abs(self.shift), 1))
        limit = np.minimum(kept * _half_the_digits(element), MASKING)
        return bool(np.all(sum(map(np.abs, self.shifts)) <= limit)) and self.keeps_small_shifts(element)

    def keeps_small_shifts(self, element: Type) -> bool:
        """`x` may cancel a shift, and leave a later, far smaller one to count, as in `1 - p + 1e-9`."""
        earlier = np.zeros(())
        for size in map(np.abs, self.shifts):
            is_lost = (size > 0) & (earlier > size * _LOST)
            if is_lost.any() or earlier.max() > size.max() * _half_the_digits(element):
                return False
            earlier = earlier + size
        return True


def _half_the_digits(element: Type) -> float:
    assert isinstance(element, FloatType)
    return float(2 ** (element.format.fraction_bits / 2 + 1))


def known_numbers(constant: Value, program: Program) -> Array:
    """A splat is one element."""
    if (numbers := numbers_of(constant, program)) is None:
        raise Blocked
    return unbroadcast(numbers)


def spread(constant: Broadcast, rank: int, program: Program) -> Array:
    """Its numbers, with an axis for each of the result's."""
    numbers = known_numbers(constant.value, program)
    return relabelled(numbers, labels_of(constant), identity_labels(rank))


def labels_of(operand: Broadcast) -> Axes:
    return [() if axis is None else (axis,) for axis in operand.dimensions]


def identity_labels(rank: int) -> Axes:
    return [(axis,) for axis in range(rank)]


def relabelled(array: Array, old: Axes, new: Axes, sizes: Mapping[Hashable, int] = {}) -> Array:
    """An array that is broadcast to a tensor with the `old` axes, for one with the `new`.

    Raises `Blocked` if it varies along a label that those lack. `sizes` are of the labels that share an axis.
    """
    varying: dict[Hashable, int] = {}
    for labels, size in zip(old, array.shape):
        if size > 1:
            own = {label: sizes[label] if len(labels) > 1 else size for label in labels}
            require(prod(own.values()) == size and not own.keys() & varying.keys())
            varying |= {label: count for label, count in own.items() if count > 1}
    order = [label for labels in new for label in labels]
    require(all(order.count(label) == 1 for label in varying))
    array = array.reshape([*varying.values()]).transpose([[*varying].index(x) for x in order if x in varying])
    whole = [
        [varying.get(label) or sizes[label] if varying.keys() & {*labels} else 1 for label in labels]
        for labels in new
    ]
    array = array.reshape([varying.get(label, 1) for label in order])
    return np.broadcast_to(array, [n for axis in whole for n in axis]).reshape([*map(prod, whole)])


def require_headroom(scale: Array, element: Type) -> None:
    """For a scale that passes other arithmetic, whose results then have another size than they had."""
    require(element in (F32, F64) and ((np.abs(scale) >= 1 / _MILD) & (np.abs(scale) <= _MILD)).all())


def fits(numbers: Array, element: Type) -> bool:
    """Whether none overflows the type, nor is so small in it that it loses digits."""
    assert isinstance(element, FloatType)
    sizes, least = np.abs(numbers), element.format.to_float(1 << element.format.fraction_bits)
    return bool(((sizes <= largest(element)) & ((sizes >= least) | (sizes == 0))).all())
