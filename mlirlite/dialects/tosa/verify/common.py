"""What the checks of several subjects share. An unranked tensor or a dynamic size agrees with anything."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.definitions import ShapeRule
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import FloatType, IntegerType, compatible_shapes, shape_of
from ....verify.checks import Check, Invalid, has_one_type
from ..constraints import storage_of
from ..shapes.common import numbers_in


def named(op: Op, name: str) -> Value:
    """The operand or result of this name."""
    results = list(op.definition.results)
    return op.results[results.index(name)] if name in results else op.operand(name)


def expect_shape(value: Value, shape: Sequence[int] | None, what: str = "a result") -> None:
    if shape is not None and not compatible_shapes(shape_of(value.type), shape):
        raise Invalid(f"expected {what} of shape {show(shape)}, found {value.type}")


def follows(rule: ShapeRule) -> Check:
    return lambda op: expect_shape(op.result, rule(op))


def same_shapes(*names: str) -> Check:
    """For the named operands and results, or for all."""

    def check(op: Op) -> None:
        if has_one_type(op):
            return
        values = [named(op, name) for name in names] or [*op.operands, *op.results]
        shapes = [shape for value in values if (shape := shape_of(value.type)) is not None]
        if not all(compatible_shapes(a, b) for a in shapes for b in shapes):
            which = " and ".join(names) or "all operands and results"
            raise Invalid(f"requires the same shape for {which}, found {', '.join(map(show, shapes))}")

    return check


def same_element(first: str, second: str) -> Check:
    def check(op: Op) -> None:
        a, b = named(op, first).element, named(op, second).element
        if a is not b:
            raise Invalid(f"requires the same element type for {first} and {second}, found {a} and {b}")

    return check


def has_one_scale(element: Type) -> bool:
    """Whether it is quantized per tensor."""
    return getattr(element, "has_one_scale", False)


def may_become(a: Type, b: Type) -> bool:
    """Moved elements keep their type, unless one type is mxint8, or is quantized other than per tensor."""
    return a is b or not all(isinstance(e, IntegerType | FloatType) or has_one_scale(e) for e in (a, b))


def carries_elements(source: str, result: str = "output") -> Check:
    def check(op: Op) -> None:
        if not may_become(named(op, source).element, named(op, result).element):
            same_element(source, result)(op)

    return check


def zero_point(value: Value) -> int:
    """A constant zero point, read as unsigned; 1 for any float but zero; 0 if it is not known."""
    numbers, element = numbers_in(value), value.element
    if numbers and isinstance(element, FloatType):
        return int(not element.format.is_zero(numbers[0]))
    return element.unsigned(numbers[0]) if numbers and isinstance(element, IntegerType) else 0


def zero_points(*tensors: str) -> Check:
    """Each named tensor's zero point has its element type, and is 0 unless that has 8 bits."""

    def check(op: Op) -> None:
        for name in tensors:
            stored, point = storage_of(named(op, name).element), op.operand(f"{name}_zp")
            if point.element is not stored:
                raise Invalid(f"requires {name}_zp to have the element type {stored}, found {point.element}")
            if zero_point(point) and not (isinstance(stored, IntegerType) and stored.width == 8):
                raise Invalid(f"requires {name}_zp to be 0 for {stored}; only 8-bit integers have another")

    return check
