"""Ops that work on each element alone, and broadcast their operands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from ....ir.attributes import TRUE, FloatAttr, IntegerAttr
from ....ir.definitions import Constraint, OpDefinition, ShapeRule
from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import DYNAMIC, I1, I8, I16, I32, I64, IntegerType, Shape, shape_of
from ....verify.checks import Invalid, has_one_type, same_elements
from ....verify.constraints import BOOL_ATTR
from ..constraints import (
    BOOLEANS,
    FLAG,
    FLOAT,
    NAN_MODE,
    NUMBER_ATTR,
    SHIFT,
    TENSOR,
    ZERO_POINT,
    one_of,
    scalar,
    storage_of,
    tensor,
)
from ..syntax.operators import CLAUSES_SINCE
from .common import (
    CHOSEN,
    carries_elements,
    common_rank,
    each,
    element_like,
    expect_shape,
    like_input,
    numbers_in,
    operator,
    same_element,
    same_shapes,
    tensors_of,
    zero_points,
)


def broadcast_sizes(*shapes: Shape) -> Shape:
    """Their last axes line up."""
    result = []
    for sizes in zip_longest(*map(reversed, shapes), fillvalue=1):
        larger = set(sizes) - {1, DYNAMIC}
        if len(larger) > 1:
            raise Invalid(f"has operands that do not broadcast: {' and '.join(map(show, shapes))}")
        result.append(larger.pop() if larger else min(sizes))
    return tuple(reversed(result))


def broadcast_shape(operands: Sequence[Value]) -> Shape | None:
    """What the ranked operands broadcast to."""
    shapes = [shape for operand in operands if (shape := shape_of(operand.type)) is not None]
    return broadcast_sizes(*shapes) if shapes else None


def broadcast(op: Op) -> Shape | None:
    operands = [value for name, value in zip(op.definition.operands, op.operands) if name != "shift"]
    common_rank(*operands)
    return None if any(shape_of(value.type) is None for value in operands) else broadcast_shape(operands)


def _broadcasts(op: Op) -> None:
    if not has_one_type(op):
        common_rank(*op.operands, op.result)
        expect_shape(op.result, broadcast_shape(op.operands))


def _elementwise(*arguments: Any, shape: ShapeRule = like_input, **traits: Any) -> OpDefinition:
    return operator(*arguments, shape=shape, elementwise=True, broadcasts="sizes", **traits)


def _unary(name: str, type: Constraint = TENSOR, operand: str = "input1") -> OpDefinition:
    return _elementwise(name, {operand: type}, type, {}, same_shapes(), same_elements)


def _binary(
    name: str, type: Constraint = TENSOR, attributes: Mapping[str, Constraint] = {}, commutative: bool = False
) -> OpDefinition:
    return _elementwise(
        name,
        each("input1 input2", type),
        type,
        attributes,
        _broadcasts,
        same_elements,
        shape=broadcast,
        commutative=commutative,
    )


def _comparison(name: str, commutative: bool = False) -> OpDefinition:
    return _elementwise(
        name,
        each("input1 input2", TENSOR),
        BOOLEANS,
        {},
        _broadcasts,
        same_element("input1", "input2"),
        shape=broadcast,
        types=tensors_of(I1),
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


def _verify_clamp(op: Op) -> None:
    element, low, high = storage_of(op.result.element), op.attrs["min_val"], op.attrs["max_val"]
    assert isinstance(low, IntegerAttr | FloatAttr) and isinstance(high, IntegerAttr | FloatAttr)
    if low.type is not element or high.type is not element:
        raise Invalid(f"requires min_val and max_val of type {element}, found {low.type} and {high.type}")
    if not low.value <= high.value:
        problem = "min_val <= max_val" + (", and neither NaN" if isinstance(low, FloatAttr) else "")
        raise Invalid(f"requires {problem}, found {low} and {high}")


CLAMP = _elementwise(
    "clamp",
    {"input": TENSOR},
    TENSOR,
    each("min_val max_val", NUMBER_ATTR) | NAN_MODE,
    same_shapes(),
    same_elements,
    _verify_clamp,
)


def _verify_mul(op: Op) -> None:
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


MUL = _elementwise(
    "mul",
    each("input1 input2", TENSOR) | {"shift": scalar(SHIFT)},
    TENSOR,
    {},
    _verify_mul,
    shape=broadcast,
    types=element_like(0, {I8: I32, I16: I32}),
)


def _verify_table(op: Op) -> None:
    source, result = op.operands[0], op.result
    common_rank(source, result)
    for size, result_size in zip(shape_of(source.type) or (), shape_of(result.type) or ()):
        if result_size not in (size, DYNAMIC):
            raise Invalid(f"expected a result of shape {show(source.shape)}, found {result.type}")


TABLE = _elementwise(
    "table",
    {"input1": TENSOR, "table": tensor(rank=1)},
    TENSOR,
    {},
    _verify_table,
    types=element_like(1, {I16: I32}),
)
NEGATE = _elementwise(
    "negate",
    {"input1": TENSOR} | each("input1_zp output_zp", ZERO_POINT),
    TENSOR,
    {},
    carries_elements("input1"),
    same_shapes("input1", "output"),
    zero_points("input1", "output"),
)
SELECT = _elementwise(
    "select",
    {"input1": BOOLEANS} | each("input2 input3", TENSOR),
    TENSOR,
    {},
    _broadcasts,
    carries_elements("input2"),
    carries_elements("input3"),
    shape=broadcast,
    types=element_like(1),
)
IDENTITY = _elementwise("identity", {"input1": TENSOR}, TENSOR)
CAST = _elementwise("cast", {"input": TENSOR}, TENSOR, {"input_unsigned": FLAG}, same_shapes(), types=CHOSEN)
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
    types=CHOSEN,
    elementwise=True,
)
