"""Finds chains of ops that scale or shift floats by constants."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ....ir.dense import DenseAttr, ResourceAttr
from ....ir.ops import Op, Value
from ....ir.program import Program
from ....ir.types import BF16, F16, F32, F64, I1, FloatType, TensorType
from ..canonicalize.constants import is_zero
from ..ops.elementwise import ADD, CAST, CEIL, CLAMP, FLOOR, MAXIMUM, MINIMUM, MUL, NEGATE, SUB
from ..ops.layout import CONCAT, REDUCE_SUM, RESHAPE, SLICE, TRANSPOSE
from ..ops.matrices import MATMUL
from ..ops.windows import AVG_POOL2D, CONV2D, CONV3D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D

LINKS = (ADD, SUB, MUL, NEGATE)
CONVOLUTIONS = (CONV2D, CONV3D, DEPTHWISE_CONV2D, TRANSPOSE_CONV2D)
CARRIERS = (*CONVOLUTIONS, MATMUL, RESHAPE, TRANSPOSE, CONCAT, SLICE, AVG_POOL2D, REDUCE_SUM, ADD, SUB, MUL)
"""The ops that can take a scale, or pass one on."""
_NEAR = 32


class Link(NamedTuple):
    """An op that adds, subtracts or multiplies by a constant, or negates."""

    op: Op
    x: Value
    constant: Value | None


def is_known(value: Value, program: Program) -> bool:
    return isinstance(value.constant, DenseAttr | ResourceAttr) and not program.is_absent(value.constant)


def link_of(op: Op, program: Program) -> Link | None:
    if op.definition.family not in LINKS:
        return None
    if op.definition.family is not NEGATE and not any(is_known(x, program) for x in op.operands[:2]):
        return None
    type, count = op.result.type, 1 if op.definition.family is NEGATE else 2
    if not isinstance(type, TensorType) or type.shape is None or type.element not in (F16, BF16, F32, F64):
        return None
    variables = [operand for operand in op.operands[:count] if not is_known(operand, program)]
    if len(variables) != 1 or variables[0].type is not type or not all(map(is_zero, op.operands[count:])):
        return None
    constant = next((operand for operand in op.operands[:count] if operand is not variables[0]), None)
    if constant and any(size not in (1, whole) for size, whole in zip(constant.shape, type.shape)):
        return None  # It may spread a dynamic size of 1.
    return Link(op, variables[0], constant)


def chain_from(link: Link | None, program: Program) -> Iterator[Link]:
    """It ends at a value that has other users. One that quantizes is empty, so that it keeps its bits."""
    if link and is_quantizing(link):
        return
    while link:
        yield link
        result = link.op.result
        user = next(iter(result.users)) if result.has_one_use else None
        link = link_of(user, program) if user and user.block is link.op.block else None


def is_quantizing(link: Link) -> bool:
    """Whether it scales integers that were just cast, or floats about to be rounded."""
    sources, users = [link.x.op], list(islice(link.op.result.users, _NEAR))
    for op in islice(sources, _NEAR):
        if op and op.definition.family is CAST and _is_integer(op.operands[0]):
            return True
        if op and op.definition.family in (*LINKS, RESHAPE, TRANSPOSE):
            sources += [x.op for x in op.operands[:2] if x.constant is None]
    for user in islice(users, _NEAR):
        family = user.definition.family
        if family in (FLOOR, CEIL) or (family is CAST and _is_integer(user.result)):
            return True
        if family in (*LINKS, RESHAPE, TRANSPOSE, CLAMP, MAXIMUM, MINIMUM):
            users += islice(user.result.users, _NEAR)
    return False


def _is_integer(value: Value) -> bool:
    """Quantized ones count, and a mask's booleans do not."""
    return not isinstance(value.element, FloatType) and value.element is not I1


def leads_to_weights(
    ops: Iterable[Op | None], following: Callable[[Op], Iterable[Op | None]], program: Program
) -> bool:
    """A quick test that a scale carried this way may find a constant to go into."""
    pending = list(islice(ops, _NEAR))
    for op in islice(pending, _NEAR):
        if op and op.definition.family in CARRIERS:
            family = op.definition.family
            if family not in (RESHAPE, SLICE, AVG_POOL2D) and any(
                is_known(x, program) for x in op.operands[:2]
            ):
                return True
            if family not in CONVOLUTIONS:
                pending += islice(following(op), _NEAR)
    return False
