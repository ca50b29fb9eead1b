"""Ops that work on each element alone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ....ir.attributes import TRUE
from ....ir.definitions import Constraint, OpDefinition, ShapeRule
from ....ir.types import I1, I32, I64, UNKNOWN, FloatType, TensorType, with_element
from ....verify.constraints import BOOL_ATTR
from ..constraints import (
    BLOCK_SIZE,
    BOOLEANS,
    FLAG,
    FLOAT,
    INTEGER,
    MULTIPLIER,
    MX_DATA,
    MX_SCALE,
    NAN_MODE,
    NUMBER_ATTR,
    SHIFT,
    TENSOR,
    WITH_AXES,
    ZERO_POINT,
    Enum,
    like,
    list_of,
    one_of,
    scalar,
    tensor,
)
from ..shapes import results
from ..shapes.elementwise import broadcast, like_input, scales
from ..syntax.operators import CLAUSES_SINCE
from ..verify import conversions, elementwise
from ..verify.common import same_shapes
from .common import each, operator

_ROUNDING_MODE = {"rounding_mode": Enum("rounding_mode")}

# Elementwise ops.


def _elementwise(*arguments: Any, shape: ShapeRule = like_input, **traits: Any) -> OpDefinition:
    return operator(*arguments, shape=shape, elementwise=True, broadcasts="sizes", **traits)


def _unary(name: str, type: Constraint = TENSOR, operand: str = "input1") -> OpDefinition:
    return _elementwise(name, {operand: type}, type, {}, *elementwise.UNARY)


def _binary(
    name: str, type: Constraint = TENSOR, attributes: Mapping[str, Constraint] = {}, commutative: bool = False
) -> OpDefinition:
    return _elementwise(
        name,
        each("input1 input2", type),
        type,
        attributes,
        *elementwise.BINARY,
        shape=broadcast,
        commutative=commutative,
    )


def _comparison(name: str, commutative: bool = False) -> OpDefinition:
    return _elementwise(
        name,
        each("input1 input2", TENSOR),
        BOOLEANS,
        {},
        *elementwise.COMPARISON,
        shape=broadcast,
        types=results.of(I1),
        commutative=commutative,
    )


ABS = _unary("abs")
BITWISE_NOT = _unary("bitwise_not")
CEIL = _unary("ceil")
CLZ = _unary("clz")
COS = _unary("cos", tensor(FLOAT))
EXP = _unary("exp")
FLOOR = _unary("floor")
LOG = _unary("log")
LOGICAL_NOT = _unary("logical_not", BOOLEANS)
RECIPROCAL = _unary("reciprocal")
RSQRT = _unary("rsqrt")
SIN = _unary("sin", tensor(FLOAT))
ERF = _unary("erf", operand="input")
SIGMOID = _unary("sigmoid", operand="input")
TANH = _unary("tanh", operand="input")
CLAMP = _elementwise(
    "clamp",
    {"input": TENSOR},
    TENSOR,
    each("min_val max_val", NUMBER_ATTR) | NAN_MODE,
    *elementwise.UNARY,
    elementwise.clamp,
)

ADD = _binary("add", commutative=True)
ARITHMETIC_RIGHT_SHIFT = _binary("arithmetic_right_shift", attributes={"round": BOOL_ATTR})
BITWISE_AND = _binary("bitwise_and", commutative=True)
BITWISE_OR = _binary("bitwise_or", commutative=True)
BITWISE_XOR = _binary("bitwise_xor", commutative=True)
INTDIV = _binary("intdiv", tensor(one_of(I32, I64)))
LOGICAL_AND = _binary("logical_and", BOOLEANS, commutative=True)
LOGICAL_OR = _binary("logical_or", BOOLEANS, commutative=True)
LOGICAL_XOR = _binary("logical_xor", BOOLEANS, commutative=True)
LOGICAL_LEFT_SHIFT = _binary("logical_left_shift")
LOGICAL_RIGHT_SHIFT = _binary("logical_right_shift")
MAXIMUM = _binary("maximum", attributes=NAN_MODE, commutative=True)
MINIMUM = _binary("minimum", attributes=NAN_MODE, commutative=True)
POW = _binary("pow")
SUB = _binary("sub")

EQUAL = _comparison("equal", commutative=True)
GREATER = _comparison("greater")
GREATER_EQUAL = _comparison("greater_equal")

MUL = _elementwise(
    "mul",
    each("input1 input2", TENSOR) | {"shift": scalar(SHIFT)},
    TENSOR,
    {},
    elementwise.mul,
    shape=broadcast,
    types=results.MUL,
)
NEGATE = _elementwise(
    "negate", {"input1": TENSOR} | each("input1_zp output_zp", ZERO_POINT), TENSOR, {}, *elementwise.NEGATE
)
SELECT = _elementwise(
    "select",
    {"input1": BOOLEANS} | each("input2 input3", TENSOR),
    TENSOR,
    {},
    *elementwise.SELECT,
    shape=broadcast,
    types=results.like(1),
)
TABLE = _elementwise(
    "table", {"input1": TENSOR, "table": tensor(rank=1)}, TENSOR, {}, elementwise.table, types=results.TABLE
)
IDENTITY = _elementwise("identity", {"input1": TENSOR}, TENSOR)

# Conversions.

CAST = _elementwise(
    "cast", {"input": TENSOR}, TENSOR, {"input_unsigned": FLAG}, same_shapes(), types=results.CHOSEN
)
# A definition of its own keeps it from the rewrites of casts, which take integers for signed.
UNSIGNED_CAST = operator(
    "cast",
    CAST.operands,
    TENSOR,
    CAST.attributes,
    *CAST.verify,
    when=lambda statement: statement.attrs.get("input_unsigned") is TRUE,
    since=CLAUSES_SINCE,
    own_rules=True,
    shape=like_input,
    types=results.CHOSEN,
    elementwise=True,
)
RESCALE = operator(
    "rescale",
    {"input": TENSOR, "multiplier": list_of(MULTIPLIER), "shift": list_of(SHIFT)}
    | each("input_zp output_zp", ZERO_POINT),
    TENSOR,
    {"scale32": BOOL_ATTR} | _ROUNDING_MODE | each("per_channel input_unsigned output_unsigned", BOOL_ATTR),
    conversions.rescale,
    shape=like_input,
    types=results.like(4),
)
APPLY_SCALE = operator(
    "apply_scale",
    each("value multiplier", like(INTEGER)) | {"shift": like(SHIFT)},
    like(INTEGER),
    _ROUNDING_MODE,
    conversions.apply_scale,
    shape=like_input,
    types=lambda op: [with_element(op.operands[0].type, I32)],
    elementwise=True,
)
CAST_FROM_BLOCK_SCALED = operator(
    "cast_from_block_scaled",
    {"input_data": tensor(MX_DATA, min_rank=1), "input_scale": tensor(MX_SCALE, min_rank=1)},
    {"output_data": WITH_AXES},
    BLOCK_SIZE,
    conversions.cast_from_block_scaled,
    shape=like_input,
    types=results.CHOSEN,
)
CAST_TO_BLOCK_SCALED = operator(
    "cast_to_block_scaled",
    {"input_data": WITH_AXES},
    {"output_data": tensor(MX_DATA, min_rank=1), "output_scale": tensor(MX_SCALE, min_rank=1)},
    BLOCK_SIZE,
    conversions.cast_to_block_scaled,
    shapes=[like_input, scales],
    types=lambda op: [TensorType(None, UNKNOWN), TensorType(None, FloatType("f8E8M0FNU"))],
)
