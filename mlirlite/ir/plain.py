"""An op's parts as the plain Python values that a user's functions take and give."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any

from .attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    scalar_attr,
)
from .definitions import Constraint
from .dense import DenseAttr, ResourceAttr, SparseAttr
from .interned import Attribute
from .ops import Op
from .types import I1, FloatType, IntegralType


def arguments_of(op: Op, operands: Sequence[Any]) -> list[Any]:
    """One for each operand and attribute that its definition names. `operands` stand for the op's own."""
    arguments, start = list[Any](), 0
    for name, group in zip(op.definition.operands, op.definition.operand_groups(op).values()):
        own, start = list(operands[start : start + len(group)]), start + len(group)
        arguments.append(own if name.endswith("*") else own[0] if own else None)
    return arguments + [
        _argument(op.attrs.get(name), kind) for name, kind in op.definition.attributes.items()
    ]


def _argument(attr: Attribute | None, constraint: Constraint) -> Any:
    return next((word for word, case in constraint.cases.items() if case is attr), None) or plain_value(attr)


def plain_value(attr: Attribute | None) -> Any:
    """An attribute that has none stays as it is."""
    match attr:
        case IntegerAttr(type=type) if type is I1:
            return bool(attr.value)
        case DenseArrayAttr(element=FloatType(format=format)):
            return tuple(map(format.to_float, attr.values))
        case DenseArrayAttr():
            return tuple(map(bool, attr.values)) if attr.element is I1 else attr.values
        case ArrayAttr():
            return tuple(map(plain_value, attr.items))
        case DictAttr():
            return {name: plain_value(value) for name, value in attr.items()}
        case DenseAttr() | ResourceAttr() | SparseAttr():
            return attr.to_numpy()
        case SymbolRefAttr():
            return "::".join(attr.path)
    return True if attr is UNIT else getattr(attr, "value", attr)


def attribute_of(value: Any, constraint: Constraint) -> Any:
    """The attribute that a plain value stands for, if the constraint tells. Any other stays as it is."""
    type, kind = constraint.fixed, constraint.kind
    if isinstance(value, str):
        return constraint.cases.get(value) or (StringAttr(value) if kind is StringAttr else value)
    if isinstance(value, bool) and kind is UNIT.__class__:
        return UNIT if value else None
    if not isinstance(type, IntegralType | FloatType):
        return value
    numbers = value if kind is DenseArrayAttr else [value]
    if not isinstance(numbers, list | tuple) or not all(_fits(number, type) for number in numbers):
        return value
    held = [type.format.from_number(float(n)) if isinstance(type, FloatType) else int(n) for n in numbers]
    return DenseArrayAttr(held, type) if kind is DenseArrayAttr else scalar_attr(held[0], type)


def _fits(number: Any, type: IntegralType | FloatType) -> bool:
    if isinstance(type, FloatType):
        return isinstance(number, Real)
    readings = [type.wrap] if type.signedness else [type.signed, type.unsigned]
    return isinstance(number, Integral) and any(read(int(number)) == number for read in readings)
