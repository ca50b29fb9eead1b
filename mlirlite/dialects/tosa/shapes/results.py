"""The types of results but for their shapes, which a builder needs: each is the specification's choice."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ....ir.definitions import TypeRule
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import F16, I8, I16, I32, UNKNOWN, FloatType, TensorType
from ..constraints import I48, storage_of
from ..types import ShapeType
from .common import length, numbers_in

_WIDER: Mapping[Type, Type] = {I8: I32, I16: I48}
_PRODUCTS: Mapping[Type, Type] = {**_WIDER, FloatType("f8E4M3FN"): F16, FloatType("f8E5M2"): F16}


def _tensors(element: Callable[[Op], Type]) -> TypeRule:
    return lambda op: [TensorType(None, element(op))] * len(op.definition.results)


def of(element: Type) -> TypeRule:
    return _tensors(lambda op: element)


def like(operand: int, widened: Mapping[Type, Type] = {}) -> TypeRule:
    """An operand's element type, or what that is `widened` to."""
    return _tensors(lambda op: widened.get(storage_of(element := op.operands[operand].element), element))


LIKE_INPUT = like(0)
CHOSEN = of(UNKNOWN)
MUL = like(0, {I8: I32, I16: I32})
MATMUL = like(0, _PRODUCTS)
TABLE = like(1, {I16: I32})


def resize(op: Op) -> list[Type]:
    return list(like(0, _WIDER if op.attrs.string("mode") == "BILINEAR" else {})(op))


def const(op: Op) -> list[Type]:
    return [op.attrs.elements("values").type]


def const_shape(op: Op) -> list[Type]:
    return [ShapeType(op.attrs.elements("values").type.size)]


def concat_shape(op: Op) -> list[Type]:
    return [ShapeType(sum(map(length, op.operands)))]


def slice_shape(op: Op) -> list[Type]:
    size = numbers_in(op.operands[2])
    return [ShapeType(size[0]) if size else UNKNOWN]
