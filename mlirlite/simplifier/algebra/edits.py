"""The changes to the constants that take a scale and a shift. All of them are made, or none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...evaluate.floats import largest
from ...evaluate.tensors import Array
from ...ir.ops import Op, Value
from ...ir.program import Program
from ...ir.types import FloatType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from ..budget import Budget, bytes_of, is_splat, release, weight
from ..constants.arrays import create_broadcast, create_constant, stored_numbers, without_repeats
from ..constants.evaluable import inputs_of
from ..interfaces import ARITHMETIC_BUILDERS, ArithmeticKind
from .scaling import Blocked, fits, require
from .steps import ScaleOrShift, scale_or_shift


class ScaledWeights(NamedTuple):
    """A constant operand is multiplied by a scale, and keeps its shape."""

    op: Op
    position: int
    scale: Array

    def dropped(self) -> list[Value]:
        return [self.op.operands[self.position]]

    def check(self, program: Program) -> int:
        """Gives the bytes of the new constant."""
        [old] = self.dropped()
        require(all(size in (1, whole) for size, whole in zip(self.scale.shape, old.shape, strict=True)))
        require(self.scale.size == 1 or not is_splat(old.constant))
        if (numbers := stored_numbers(old, program)) is None:
            raise Blocked
        within = tuple(axis for axis, size in enumerate(self.scale.shape) if size == 1)
        ends = (end(within, keepdims=True).astype(np.float64) for end in (numbers.max, numbers.min))
        require(fits(np.maximum(*map(np.abs, ends)) * self.scale, old.element))
        return 0 if is_splat(old.constant) else bytes_of(old.type)

    def make(self, model: Value, rewriter: Rewriter) -> None:
        [old] = self.dropped()
        numbers = stored_numbers(old, rewriter.program)
        assert numbers is not None
        scaled = np.empty_like(numbers)  # The product is rounded as it goes, so it is never whole in float64.
        np.multiply(numbers, self.scale, scaled, dtype=np.float64, casting="unsafe")
        with rewriter.before(self.op):
            _set_operand(self.op, self.position, create_constant(rewriter, scaled, old.shaped, old), rewriter)


class NewBias(NamedTuple):
    """An operand becomes these numbers: a list for each channel, or a broadcast of them to its type."""

    op: Op
    position: int
    numbers: Array

    def dropped(self) -> list[Value]:
        return [self.op.operands[self.position]]

    def check(self, program: Program) -> int:
        [old] = self.dropped()
        require(old.element is self.op.result.element)
        return _checked_bytes(self.numbers, old)

    def make(self, model: Value, rewriter: Rewriter) -> None:
        [old], builder = self.dropped(), ARITHMETIC_BUILDERS[self.op.definition.dialect]
        with rewriter.before(self.op):
            if self.numbers.shape == old.shape or (old.shape == (1,) and self.numbers.ndim == 1):
                new = create_constant(
                    rewriter, self.numbers, old.shaped.with_shape(self.numbers.shape), model
                )
            elif self.numbers.size == 1 and old.shaped.is_static:
                new = create_constant(rewriter, self.numbers, old.shaped, model)
            else:
                assert builder.broadcast
                constant = create_broadcast(rewriter, self.numbers, old.element, model, builder)
                new = builder.broadcast(rewriter, constant, old)
        _set_operand(self.op, self.position, new, rewriter)


class NewStep(NamedTuple):
    """A chain becomes one addition or multiplication by these numbers, or goes if they do nothing."""

    chain: Sequence[ScaleOrShift]
    kind: ArithmeticKind
    numbers: Array

    def dropped(self) -> list[Value]:
        return [value for step in self.chain for value in inputs_of(step.op) if value is not step.x]

    def check(self, program: Program) -> int:
        require(self.chain[-1].op.result.users)
        require(self.kind == "add" or fits(self.numbers, self.chain[0].x.element))
        return _checked_bytes(self.numbers, self.chain[0].x)

    def make(self, model: Value, rewriter: Rewriter) -> None:
        first, last = scale_or_shift(self.chain[0].op, rewriter.program), self.chain[-1].op
        assert first  # Another edit may have replaced its `x`.
        new, builder = first.x, ARITHMETIC_BUILDERS[last.definition.dialect]
        if (self.numbers != (self.kind == "mul")).any():
            with rewriter.before(last):
                constant = create_broadcast(rewriter, self.numbers, new.element, model, builder)
                new = builder.arithmetic(rewriter, self.kind, new, constant, last)
        if new.name is None:
            new.name = last.result.name
        rewriter.replace_uses(last.result, new)
        release(last.result, rewriter)


Edit = ScaledWeights | NewBias | NewStep


def make_all(edits: Sequence[Edit], rewriter: Rewriter) -> None:
    """Raises `Blocked`, with nothing changed, if a number would not fit its type or the budget."""
    budget, made = Budget.of(rewriter), sum(edit.check(rewriter.program) for edit in edits)
    steps = [step for edit in edits if isinstance(edit, NewStep) for step in edit.chain]
    changed = [*(edit.op for edit in edits if not isinstance(edit, NewStep)), *(step.op for step in steps)]
    require(budget.allows(made - budget.freed([x for edit in edits for x in edit.dropped()], changed)))
    constants = [step.constant.value for step in steps if step.constant]
    model = max(constants, key=lambda value: weight(value.constant), default=steps[0].x)
    if model.op and model.op.definition.constant:
        model = model.op.clone({}).result  # New constants take its form, and the first edit may erase it.
    for edit in edits:
        edit.make(model, rewriter)


def _checked_bytes(numbers: Array, like: Value) -> int:
    assert isinstance(like.element, FloatType)
    require((np.abs(numbers) <= largest(like.element)).all())
    return 0 if without_repeats(numbers).size == 1 else numbers.size * bytes_of(like.element)


def _set_operand(op: Op, position: int, new: Value, rewriter: Rewriter) -> None:
    old = op.operands[position]
    rewriter.update(op, Update([*op.operands[:position], new, *op.operands[position + 1 :]]))
    release(old, rewriter)
