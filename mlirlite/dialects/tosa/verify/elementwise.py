"""Ops that work on each element alone, and broadcast their operands."""

from __future__ import annotations

from ....ir.attributes import FloatAttr, IntegerAttr
from ....ir.ops import Op
from ....ir.shapes import show
from ....ir.types import DYNAMIC, IntegerType, shape_of
from ....verify.checks import Invalid, has_one_type, same_elements
from ..constraints import storage_of
from ..shapes.common import common_rank, numbers_in
from ..shapes.elementwise import broadcast_shape
from .common import (
    carries_elements,
    expect_shape,
    same_element,
    same_shapes,
    zero_points,
)


def broadcasts(op: Op) -> None:
    if not has_one_type(op):
        common_rank(*op.operands, op.result)
        expect_shape(op.result, broadcast_shape(op.operands))


def old_broadcasts(op: Op) -> None:
    """Before TOSA 1.0, ranks may differ, and only the result's last axes must be those of the operands."""
    shape = broadcast_shape(op.operands)
    if shape is not None:
        extra = len(shape_of(op.result.type) or ()) - len(shape)
        expect_shape(op.result, (DYNAMIC,) * extra + shape)


def old_mul(op: Op) -> None:
    """LLVM 20, the first to take the shift as an operand, does not check the sizes."""
    if not op.group("shift"):
        old_broadcasts(op)


UNARY = (same_shapes(), same_elements)
BINARY = (broadcasts, same_elements)
COMPARISON = (broadcasts, same_element("input1", "input2"))
SELECT = (broadcasts, carries_elements("input2"), carries_elements("input3"))
NEGATE = (carries_elements("input1"), same_shapes("input1", "output"), zero_points("input1", "output"))


def clamp(op: Op) -> None:
    element, low, high = storage_of(op.result.element), op.attrs["min_val"], op.attrs["max_val"]
    assert isinstance(low, IntegerAttr | FloatAttr) and isinstance(high, IntegerAttr | FloatAttr)
    if low.type is not element or high.type is not element:
        raise Invalid(f"requires min_val and max_val of type {element}, found {low.type} and {high.type}")
    if not low.value <= high.value:
        problem = "min_val <= max_val" + (", and neither NaN" if isinstance(low, FloatAttr) else "")
        raise Invalid(f"requires {problem}, found {low} and {high}")


def mul(op: Op) -> None:
    a, b, shift = op.operands
    same_element("input1", "input2")(op)
    product = op.result.element
    if not isinstance(product, IntegerType):
        same_element("input1", "output")(op)
        if any(numbers_in(shift) or ()):
            raise Invalid(f"requires a shift of 0 for {product}, found {shift.constant}")
    elif not isinstance(a.element, IntegerType) or a.element.width > product.width:
        raise Invalid(f"requires integer operands no wider than the result's {product}, found {a.element}")
    common_rank(a, b, op.result)
    broadcast_shape([a, b])


def table(op: Op) -> None:
    source, result = op.operands[0], op.result
    common_rank(source, result)
    for size, result_size in zip(shape_of(source.type) or (), shape_of(result.type) or ()):
        if result_size not in (size, DYNAMIC):
            raise Invalid(f"expected a result of shape {show(source.shape)}, found {result.type}")
