"""Constants, and arithmetic on shapes."""

from __future__ import annotations

from ....ir.definitions import OpDefinition
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.types import I32
from ....verify.constraints import exactly
from ... import FIRST_WITH_TOSA_1
from .. import DIALECT
from ..constraints import (
    ELEMENTS_ATTR,
    INDEX_ELEMENTS_ATTR,
    SHAPE,
    TENSOR,
    WITH_AXES,
    scalar,
)
from ..shapes import results
from ..syntax.operators import const_syntax
from ..types import ShapeType
from ..verify import shapes
from .common import AXIS, each, operator

# Constants.

CONST = DIALECT.op(
    "tosa.const",
    const_syntax,
    {},
    {"output": TENSOR},
    {"values": ELEMENTS_ATTR},
    verify=[shapes.const],
    types=results.const,
    constant="values",
    pure=True,
)
CONST_SHAPE = operator(
    "const_shape",
    {},
    SHAPE,
    {"values": INDEX_ELEMENTS_ATTR},
    shapes.const_shape,
    types=results.const_shape,
    constant="values",
)


def materialize(value: Attribute, type: Type, release: int) -> Op | None:
    if release < FIRST_WITH_TOSA_1 or not ELEMENTS_ATTR.test(value):
        return None
    return (CONST_SHAPE if isinstance(type, ShapeType) else CONST).create((), type, {"values": value})


DIALECT.materialize = materialize

# Arithmetic on shapes.


def _on_shapes(name: str, operands: str = "input1 input2") -> OpDefinition:
    return operator(
        name, each(operands, SHAPE), SHAPE, {}, shapes.elementwise, types=lambda op: op.operand_types[:1]
    )


ADD_SHAPE = _on_shapes("add_shape")
DIV_CEIL_SHAPE = _on_shapes("div_ceil_shape")
DIV_FLOOR_SHAPE = _on_shapes("div_floor_shape")
MAX_SHAPE = _on_shapes("max_shape")
MIN_SHAPE = _on_shapes("min_shape")
MOD_SHAPE = _on_shapes("mod_shape")
MUL_SHAPE = _on_shapes("mul_shape")
SUB_SHAPE = _on_shapes("sub_shape")
EXP2_SHAPE = _on_shapes("exp2_shape", "input")
LOG2_CEIL_SHAPE = _on_shapes("log2_ceil_shape", "input")
LOG2_FLOOR_SHAPE = _on_shapes("log2_floor_shape", "input")

CONCAT_SHAPE = operator(
    "concat_shape", {"input*": SHAPE}, SHAPE, {}, shapes.concat, types=results.concat_shape
)
DIM = operator("dim", {"input1": WITH_AXES}, SHAPE, AXIS, shapes.dim, types=lambda op: [ShapeType(1)])
SLICE_SHAPE = operator(
    "slice_shape",
    {"input": SHAPE} | each("start size", scalar(exactly(I32))),
    SHAPE,
    {},
    shapes.slice,
    types=results.slice_shape,
)
