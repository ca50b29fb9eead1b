"""Constants, and arithmetic on shapes."""

from __future__ import annotations

from ....ir.definitions import OpDefinition
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.types import I32, UNKNOWN, TensorType, shape_of, with_element
from ....verify.checks import Invalid, require
from ....verify.constraints import exactly
from ... import FIRST_WITH_TOSA_1
from .. import DIALECT
from ..constraints import ELEMENTS_ATTR, INDEX_ELEMENTS_ATTR, SHAPE, TENSOR, WITH_AXES, scalar, storage_of
from ..syntax.operators import const_syntax
from ..types import ShapeType
from .common import AXIS, axis_within, common_rank, each, length, numbers_in, operator


def _expect_result_length(op: Op, wanted: int) -> None:
    if length(op.result) != wanted:
        raise Invalid(f"expected the result type {ShapeType(wanted)}, found {op.result.type}")


# Constants.


def verify_const(op: Op) -> None:
    held, result = op.attrs.elements(op.definition.constant).type, op.result
    fits = isinstance(held, TensorType) and held.element in (result.element, storage_of(result.element))
    if not fits or held.shape != (shape_of(result.type) or ()):
        stored = with_element(result.type, storage_of(result.element))
        kind = "element" if stored is result.type else "storage"
        raise Invalid(f"requires values of the result's shape and {kind} type, {stored}, found {held}")


CONST = DIALECT.op(
    "tosa.const",
    const_syntax,
    {},
    {"output": TENSOR},
    {"values": ELEMENTS_ATTR},
    verify=[verify_const],
    types=lambda op: [op.attrs.elements("values").type],
    constant="values",
    pure=True,
)


def _verify_const_shape(op: Op) -> None:
    held = op.attrs.elements("values").type
    if held.rank != 1:
        raise Invalid(f"requires values of rank 1, found {held}")
    if (held.size, length(op.result)) != (1, 0):  # An empty shape may hold one number, which means nothing.
        _expect_result_length(op, held.size)


CONST_SHAPE = operator(
    "const_shape",
    {},
    SHAPE,
    {"values": INDEX_ELEMENTS_ATTR},
    _verify_const_shape,
    types=lambda op: [ShapeType(op.attrs.elements("values").type.size)],
    constant="values",
)


def materialize(value: Attribute, type: Type, release: int) -> Op | None:
    if release < FIRST_WITH_TOSA_1 or not ELEMENTS_ATTR.test(value):
        return None
    return (CONST_SHAPE if isinstance(type, ShapeType) else CONST).create((), type, {"values": value})


DIALECT.materialize = materialize


# Arithmetic on shapes.


def _same_lengths(op: Op) -> None:
    for operand in op.operands:
        _expect_result_length(op, length(operand))


def _on_shapes(name: str, operands: str = "input1 input2") -> OpDefinition:
    return operator(
        name, each(operands, SHAPE), SHAPE, {}, _same_lengths, types=lambda op: op.operand_types[:1]
    )


for _name in "add", "div_ceil", "div_floor", "max", "min", "mod", "mul", "sub":
    _on_shapes(f"{_name}_shape")
for _name in "exp2", "log2_ceil", "log2_floor":
    _on_shapes(f"{_name}_shape", "input")


def _verify_concat(op: Op) -> None:
    _expect_result_length(op, sum(map(length, op.operands)))


CONCAT_SHAPE = operator(
    "concat_shape",
    {"input*": SHAPE},
    SHAPE,
    {},
    _verify_concat,
    types=lambda op: [ShapeType(sum(map(length, op.operands)))],
)


def _verify_dim(op: Op) -> None:
    _expect_result_length(op, 1)
    if rank := common_rank(op.operands[0]):
        axis_within(op, rank)


DIM = operator("dim", {"input1": WITH_AXES}, SHAPE, AXIS, _verify_dim, types=lambda op: [ShapeType(1)])


def _slice_types(op: Op) -> list[Type]:
    size = numbers_in(op.operands[2])
    return [ShapeType(size[0]) if size else UNKNOWN]


def _verify_slice(op: Op) -> None:
    shape, starts, sizes = op.operands[0], numbers_in(op.operands[1]), numbers_in(op.operands[2])
    if starts and starts[0] < 0:
        raise Invalid(f"requires a start that is not negative, found {starts[0]}")
    if not sizes:
        return
    require(sizes[0] > 0, f"requires a positive size, found {sizes[0]}")
    _expect_result_length(op, sizes[0])
    if starts and starts[0] + sizes[0] > length(shape):
        raise Invalid(f"cannot take {sizes[0]} numbers from position {starts[0]} of {shape.type}")


SLICE_SHAPE = operator(
    "slice_shape",
    {"input": SHAPE} | each("start size", scalar(exactly(I32))),
    SHAPE,
    {},
    _verify_slice,
    types=_slice_types,
)
