"""Builds arithmetic as it is written: `b.addi(b.extsi(x, I32), 1)`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.definitions import OpDefinition
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Value
from ...ir.types import FloatType, IntegralType, ShapedType, element_of
from ...rewrite.rewriter import Rewriter
from .. import find_definition
from . import DIALECT
from .attributes import FLOAT_PREDICATES, INTEGER_PREDICATES
from .ops import CONSTANT


class ArithBuilder:
    """Has a method for each op of arith and math, which builds the op and returns its result.

    A number among the operands becomes a new constant, of the type of the last value. A type after them is
    the element type of a cast's result. Keywords are attributes.
    """

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter

    def __getattr__(self, name: str) -> Callable[..., Value]:
        return partial(self._build, _definition(name))

    def constant(self, number: float, type: Type) -> Value:
        """A scalar, or a splat of a static type."""
        element = element_of(type)
        value: Attribute
        if isinstance(type, ShapedType):
            value = DenseAttr.of(type, [number])
        elif isinstance(element, FloatType):
            value = FloatAttr.of(number, element)
        else:
            assert isinstance(element, IntegralType)
            value = IntegerAttr(int(number), element)
        return self.rewriter.create(CONSTANT, (), type, {"value": value}).result

    def cmpi(self, predicate: str, lhs: Value | int, rhs: Value | int) -> Value:
        return self._build(_definition("cmpi"), lhs, rhs, predicate=INTEGER_PREDICATES.attrs[predicate])

    def cmpf(self, predicate: str, lhs: Value | float, rhs: Value | float) -> Value:
        return self._build(_definition("cmpf"), lhs, rhs, predicate=FLOAT_PREDICATES.attrs[predicate])

    def _build(self, definition: OpDefinition, *given: Value | float | Type, **attrs: Attribute) -> Value:
        like = next(value.type for value in reversed(given) if isinstance(value, Value))
        operands = [
            operand if isinstance(operand, Value) else self.constant(operand, like)
            for operand in given
            if not isinstance(operand, Type)
        ]
        element = given[-1] if isinstance(given[-1], Type) else None
        return self.rewriter.create(definition, operands, None, attrs, element=element).result


@cache
def _definition(name: str) -> OpDefinition:
    return DIALECT.find(f"arith.{name}") or find_definition(f"math.{name}")
