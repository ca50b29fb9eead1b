"""Constraints on types and attributes that several dialects use."""

from __future__ import annotations

from collections.abc import Mapping

from ..ir import types
from ..ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
)
from ..ir.definitions import Constraint
from ..ir.interned import Attribute, Type
from ..ir.types import FloatType, IntegralType


def instance_of(kind: type, description: str) -> Constraint:
    return Constraint(description, lambda item: isinstance(item, kind), kind=kind)


def exactly(wanted: Type) -> Constraint:
    return Constraint(str(wanted), lambda found: found is wanted, fixed=wanted)


def tensor_of(element: Constraint) -> Constraint:
    return ANY_TENSOR.where(f"a tensor of {element.description}", lambda tensor: element.test(tensor.element))


def integer_attr(type: IntegralType) -> Constraint:
    return _of_numbers(f"an {type} integer", IntegerAttr, "type", type)


def float_attr(type: FloatType) -> Constraint:
    return _of_numbers(f"an {type} float", FloatAttr, "type", type)


def dense_array_attr(element: IntegralType | FloatType) -> Constraint:
    return _of_numbers(f"an array<{element}>", DenseArrayAttr, "element", element)


def _of_numbers(description: str, kind: type, field: str, fixed: Type) -> Constraint:
    return Constraint(
        description,
        lambda attr: isinstance(attr, kind) and getattr(attr, field) is fixed,
        kind=kind,
        fixed=fixed,
    )


def enum_attr(cases: Mapping[str, Attribute]) -> Constraint:
    """A format writes such an attribute as its keyword."""
    return Constraint(f"one of {', '.join(cases)}", lambda attr: attr in cases.values(), cases=cases)


def array_attr(item: Constraint) -> Constraint:
    array = instance_of(ArrayAttr, "a list")
    return array.where(f"a list, each item {item.description}", lambda attr: all(map(item.test, attr.items)))


ANY = Constraint("anything", lambda item: True)

INDEX_TYPE = exactly(types.INDEX)
ANY_TENSOR = instance_of(types.TensorType, "a tensor")
RANKED_TENSOR = ANY_TENSOR.where("a ranked tensor", lambda tensor: tensor.shape is not None)

UNIT_ATTR = Constraint("a unit attribute", lambda attr: attr is UNIT, kind=type(UNIT))
BOOL_ATTR = integer_attr(types.I1).where("true or false", ANY.test)
I32_ATTR = integer_attr(types.I32)
I64_ATTR = integer_attr(types.I64)
I64_ARRAY_ATTR = dense_array_attr(types.I64)
STRING_ATTR = instance_of(StringAttr, "a string")
DICTIONARY_ATTR = instance_of(DictAttr, "a dictionary")
FLAT_SYMBOL_ATTR = instance_of(SymbolRefAttr, "a symbol").where("an @name", lambda attr: len(attr.path) == 1)
