"""Reads and builds the constants that TOSA's rewrites work with. A float is its bit pattern."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.packing import is_number
from ....ir.types import FloatType, IntegerType
from ..constraints import storage_of


def splat_of(value: Value) -> int | None:
    """The number that fills a constant, or None."""
    if not isinstance(constant := value.constant, DenseAttr) or not isinstance(number := constant.splat, int):
        return None
    stored = storage_of(value.element)
    if isinstance(stored, IntegerType):
        return stored.wrap(number)
    return number if isinstance(stored, FloatType) else None


def is_zero(value: Value) -> bool:
    """Whether it is a constant filled with 0, 0.0 or -0.0."""
    number = splat_of(value)
    if number is None:
        return False
    element = value.element
    return element.format.is_zero(number) if isinstance(element, FloatType) else number == 0


def filled_with(op: Op, number: int | None) -> DenseAttr | None:
    """The constant for a result that is all `number`, if there is a number and the type allows it."""
    if number is None or not (type := op.result.shaped).is_static or not is_number(type.element):
        return None
    return DenseAttr(type, [number])


def sizes_of(shape: Value) -> Sequence[int] | None:
    """The numbers in a constant `!tosa.shape`, or None."""
    constant = shape.constant
    return constant.values if isinstance(constant, DenseAttr) else None


def is_all(shape: Value, size: int) -> bool:
    """Whether a `!tosa.shape` is a constant that holds only this number."""
    constant = shape.constant
    return isinstance(constant, DenseAttr) and constant.splat == size
