"""Changes to the constants that take a scale and a shift. All of them are made, or none."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from ....evaluate.floats import largest
from ....evaluate.folding import compact, numbers_of
from ....evaluate.tensors import Array
from ....ir.ops import Op, Value
from ....ir.program import Program
from ....ir.types import FloatType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ....rewrite.weights import TINY, are_cheap, bytes_of, can_be_remade, release, weight
from ..ops.elementwise import MUL
from .affine import create_constant, fits, rounds_away
from .links import is_known


class Blocked(Exception):
    """There is no constant to take a scale or a shift."""


def require(condition: bool) -> None:
    if not condition:
        raise Blocked


def known_numbers(constant: Value, program: Program) -> Array:
    if not is_known(constant, program) or (values := numbers_of(constant, program)) is None:
        raise Blocked
    return values


class Change(NamedTuple):
    """An op's constant operand `c` becomes `c * scale + shift`."""

    op: Op
    position: int
    scale: Array
    shift: Array = np.zeros(())

    @property
    def constant(self) -> Value:
        return self.op.operands[self.position]

    @property
    def type(self) -> TensorType:
        shape = np.broadcast_shapes(self.constant.shape, self.scale.shape, self.shift.shape)
        return TensorType(shape, self.constant.element)

    def check(self, rewriter: Rewriter) -> None:
        """That it would not make the model heavier. Only a list for each channel may be written out."""
        old = self.constant
        require(is_known(old, rewriter.program) and can_be_remade(old, rewriter))
        require(old.element is self.op.result.element)
        may_grow = self.op.definition.elementwise or len(old.shape) == 1
        require(may_grow or self.type.shape == old.shape)
        sizes = (self.scale.size, self.shift.size)
        if max(sizes) > 1 and prod(self.type.dims) > max(sizes):
            size = bytes_of(self.type)
            is_cheap = size <= TINY if self.op.definition.elementwise else are_cheap(size, len(old.users))
            require(is_cheap or size <= weight(old.constant))

    def values(self, program: Program) -> Array:
        element, values = self.constant.element, compact(known_numbers(self.constant, program))
        assert isinstance(element, FloatType)
        if self.op.definition.family is MUL:
            require(fits(values * self.scale, element))
        elif self.shift.any() or values.ndim == 1:
            scaled = values * self.scale
            values = scaled + self.shift
            require(not self.shift.any() or not rounds_away(np.abs(scaled), self.scale, values, element))
            require(bool((np.abs(values) <= largest(element)).all()))
            return np.asarray(values)
        within = tuple(axis for axis, size in enumerate(self.scale.shape) if size == 1)
        greatest = np.maximum(values.max(within, keepdims=True), -values.min(within, keepdims=True))
        require(fits(greatest * self.scale, element))
        return np.asarray(values * self.scale)


def make(wanted: Iterable[Change], models: Sequence[Value], rewriter: Rewriter) -> bool:
    """A constant that takes a shift gets the form of the heaviest of itself and the `models`."""
    try:
        with np.errstate(all="ignore"):
            changes = [change for change in wanted if (change.scale != 1).any() or change.shift.any()]
            for change in changes:
                change.check(rewriter)
            arrays = [change.values(rewriter.program) for change in changes]
    except Blocked:
        return False
    for change, values in zip(changes, arrays):
        old, operands = change.constant, list(change.op.operands)
        with rewriter.before(change.op):
            like = [*models, old] if change.shift.any() else [old]
            operands[change.position] = create_constant(rewriter, values, change.type, like)
        rewriter.update(change.op, Update(operands))
        release(old, rewriter)
    return True
