"""Constants, and the ops that compute a `!tosa.shape`."""

from __future__ import annotations

from ....ir.ops import Op
from ....ir.types import IntegerType, TensorType, shape_of, with_element
from ....verify.checks import Invalid, require
from ..constraints import storage_of
from ..shapes.common import axis_within, common_rank, length, numbers_in
from ..types import ShapeType


def _expect_length(op: Op, wanted: int) -> None:
    if length(op.result) != wanted:
        raise Invalid(f"expected the result type {ShapeType(wanted)}, found {op.result.type}")


def known_shapes(op: Op) -> None:
    """A shape must be known when the program is compiled, so only TOSA's own ops may give one."""
    for number, operand in enumerate(op.operands):
        if isinstance(operand.type, ShapeType) and not (operand.op and operand.op.name.startswith("tosa.")):
            raise Invalid(
                f"requires operand #{number} to come from a TOSA shape op, such as tosa.const_shape"
            )


def const(op: Op) -> None:
    held, result = op.attrs.elements(op.definition.constant).type, op.result
    fits = isinstance(held, TensorType) and held.element in (result.element, storage_of(result.element))
    if not fits or held.shape != (shape_of(result.type) or ()):
        stored = with_element(result.type, storage_of(result.element))
        kind = "element" if stored is result.type else "storage"
        raise Invalid(f"requires values of the result's shape and {kind} type, {stored}, found {held}")


def old_const(op: Op) -> None:
    """Before TOSA 1.0, any integers may stand for other integers, or for a quantized type."""
    held, result = op.attrs.elements(op.definition.constant).type, op.result
    integers = all(isinstance(storage_of(element), IntegerType) for element in (held.element, result.element))
    if not integers or held.shape != shape_of(result.type):
        const(op)


def const_shape(op: Op) -> None:
    held = op.attrs.elements("values").type
    if held.rank != 1:
        raise Invalid(f"requires values of rank 1, found {held}")
    if (held.size, length(op.result)) != (1, 0):  # An empty shape may hold one number, which means nothing.
        _expect_length(op, held.size)


def elementwise(op: Op) -> None:
    for operand in op.operands:
        _expect_length(op, length(operand))


def concat(op: Op) -> None:
    _expect_length(op, sum(map(length, op.operands)))


def dim(op: Op) -> None:
    _expect_length(op, 1)
    if rank := common_rank(op.operands[0]):
        axis_within(op, rank)


def slice(op: Op) -> None:
    shape, starts, sizes = op.operands[0], numbers_in(op.operands[1]), numbers_in(op.operands[2])
    if starts and starts[0] < 0:
        raise Invalid(f"requires a start that is not negative, found {starts[0]}")
    if not sizes:
        return
    require(sizes[0] > 0, f"requires a positive size, found {sizes[0]}")
    _expect_length(op, sizes[0])
    if starts and starts[0] + sizes[0] > length(shape):
        raise Invalid(f"cannot take {sizes[0]} numbers from position {starts[0]} of {shape.type}")
