"""Finds the ops that scale or shift floats by constants, and the chains that they form."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.dense import DenseAttr, ResourceAttr
from ...ir.ops import Op, Value
from ...ir.program import Program
from ...ir.types import BF16, F16, F32, F64, I1, UNKNOWN, FloatType, IntegerType, shape_of
from ..interfaces import (
    ARITHMETIC,
    BROADCASTS,
    CONCATS,
    CONTRACTIONS,
    LAYOUT_OPS,
    RESAMPLINGS,
    SLICES,
    ArithmeticKind,
    Broadcast,
    described,
)
from ..layout.chains import is_movable

_MAX_RANK = 16
_LONGEST_CHAIN = 8
_NEAR = 32


class ScaleOrShift(NamedTuple):
    op: Op
    kind: ArithmeticKind
    x: Value
    constant: Broadcast | None
    """None for a negation."""
    is_reversed: bool = False
    """Whether it is `constant - x`."""

    @property
    def is_shift(self) -> bool:
        return self.kind in ("add", "sub")


def is_known(value: Value, program: Program) -> bool:
    constant = value.constant
    return isinstance(constant, DenseAttr | ResourceAttr | FloatAttr) and not program.is_absent(constant)


def splat_number(value: Value) -> float | None:
    """That of a constant scalar, or of a splat."""
    constant = value.constant
    if (
        isinstance(constant, DenseAttr)
        and constant.is_splat
        and isinstance(value.element, IntegerType | FloatType)
    ):
        constant = constant.splat_attr
    return constant.value if isinstance(constant, FloatAttr | IntegerAttr) else None


def is_zero(value: Value) -> bool:
    return splat_number(value) == 0


def holds_integers(value: Value) -> bool:
    """Quantized ones count, and a mask's booleans do not."""
    return not isinstance(value.element, FloatType) and value.element not in (I1, UNKNOWN)


def constant_behind(operand: Broadcast, program: Program) -> Broadcast | None:
    """The constant of which an operand is a broadcast."""
    for _ in range(_LONGEST_CHAIN):
        if is_known(operand.value, program):
            return operand
        if not (inner := described(operand.value.op, BROADCASTS)):
            break
        outer = operand.dimensions
        operand = Broadcast(inner.value, [None if at is None else outer[at] for at in inner.dimensions])
    return None


def is_suited(value: Value) -> bool:
    """Whether the algebra can work on it."""
    return is_movable(value) and value.element in (F16, BF16, F32, F64) and len(value.shape) <= _MAX_RANK


def is_in_place(operand: Broadcast, result: Value) -> bool:
    """Whether each of its elements goes to the same place in the result."""
    axes = enumerate(zip(operand.dimensions, result.shape))
    return operand.value.type is result.type and all(to == axis or size == 1 for axis, (to, size) in axes)


def scale_or_shift(op: Op | None, program: Program) -> ScaleOrShift | None:
    if not op or op.definition.family not in ARITHMETIC:
        return None
    if any(program.is_absent(x.constant) for x in op.operands) or not (
        arithmetic := described(op, ARITHMETIC)
    ):
        return None
    kind, operands = arithmetic
    constants = [constant_behind(operand, program) for operand in operands]
    if constants.count(None) != 1 or not is_suited(op.result):
        return None
    at = constants.index(None)
    if not is_in_place(operands[at], op.result) or (kind == "div" and at):
        return None
    if constant := next(filter(None, constants), None):
        sizes = zip(shape_of(constant.value.type) or (), constant.dimensions)
        if any(size != 1 and (axis is None or size != op.result.shape[axis]) for size, axis in sizes):
            return None  # It may spread a dynamic size of 1.
        if constant.value.element is not op.result.element:
            return None
    return ScaleOrShift(op, kind, operands[at].value, constant, kind == "sub" and at == 1)


def chain_from(op: Op, program: Program) -> list[ScaleOrShift]:
    """It ends at a value that has other users. One that dequantizes is empty, so that it keeps its bits."""
    chain: list[ScaleOrShift] = []
    step = scale_or_shift(op, program)
    if step and _dequantizes(step.x):
        return []
    while step and len(chain) < _LONGEST_CHAIN:
        chain.append(step)
        step = step_after(step.op.result, program)
    return chain


def step_after(value: Value, program: Program) -> ScaleOrShift | None:
    """Its one user, if that scales or shifts it, rather than only overwrite it."""
    step = scale_or_shift(next(iter(value.users)), program) if value.has_one_use else None
    return step if step and step.x is value and step.op.block is value.block else None


def _dequantizes(value: Value) -> bool:
    """Whether only arithmetic and layout ops stand between it and a cast from integers."""
    sources = [value.op]
    for op in islice(sources, _NEAR):
        if arithmetic := described(op, ARITHMETIC):
            sources += [operand.value.op for operand in arithmetic.operands]
        elif op and op.definition.family in LAYOUT_OPS:
            sources.append(op.operands[0].op)
        elif op and any(map(_casts_from_integers, op.walk())):
            return True
    return False


def _casts_from_integers(op: Op) -> bool:
    is_cast = op.definition.elementwise and len(op.operands) == 1
    return is_cast and holds_integers(op.operands[0]) and isinstance(op.result.element, FloatType)


def may_reach_constant(
    ops: Iterable[Op | None], following: Callable[[Op], Iterable[Op | None]], program: Program
) -> bool:
    """A quick test that a scale carried this way may find a constant to go into, which spares NumPy."""
    pending = list(islice(ops, _NEAR))
    for op in filter(None, islice(pending, _NEAR)):
        if contraction := described(op, CONTRACTIONS):
            factors = [op.operands[factor.position] for factor in contraction.factors]
        elif arithmetic := described(op, ARITHMETIC):
            factors = [operand.value for operand in arithmetic.operands] if arithmetic.kind == "mul" else []
        elif any(op.definition.family in table for table in (LAYOUT_OPS, SLICES, RESAMPLINGS, CONCATS)):
            factors = []
        else:
            continue
        if any(program.is_absent(factor.constant) for factor in factors):
            continue
        if (contraction and len(factors) > 1) or any(_may_be_constant(factor) for factor in factors):
            return True
        pending += islice(following(op), _NEAR)
    return False


def _may_be_constant(value: Value) -> bool:
    return value.constant is not None or described(value.op, BROADCASTS) is not None
