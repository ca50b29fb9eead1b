"""The words in which a user says what an op's operands, results and attributes must be."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import reduce
from typing import Any

from ..errors import MlirError, clipped, suggestion
from ..ir.argument_checks import mistake
from ..ir.attributes import ArrayAttr, OpaqueAttr, TypeAttr
from ..ir.definitions import Constraint
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute, Type
from ..ir.plain import attribute_of
from ..ir.types import FloatType, IntegralType, MemRefType
from ..verify import constraints
from ..verify.constraints import ANY, instance_of
from .module import parse_attribute, parse_type

TypeSpec = str | Type | Sequence[str | Type] | Callable[[Type], object]
AttributeSpec = str | Type | Sequence[str] | Mapping[str, str] | Callable[[Attribute], object]

_TYPES = {
    "any": ANY,
    "tensor": constraints.ANY_TENSOR,
    "memref": instance_of(MemRefType, "a memref"),
    "integer": instance_of(IntegralType, "an integer"),
    "float": instance_of(FloatType, "a float"),
}
_ELEMENTS = DenseAttr, ResourceAttr, SparseAttr
_ATTRIBUTES = {
    "any": ANY,
    "bool": constraints.BOOL_ATTR,
    "string": constraints.STRING_ATTR,
    "unit": constraints.UNIT_ATTR,
    "symbol": constraints.FLAT_SYMBOL_ATTR,
    "type": instance_of(TypeAttr, "a type"),
    "array": instance_of(ArrayAttr, "a list"),
    "dictionary": constraints.DICTIONARY_ATTR,
    "elements": Constraint("a tensor's elements", lambda attr: isinstance(attr, _ELEMENTS), kind=DenseAttr),
}


def value_constraints(names: Sequence[str] | Mapping[str, TypeSpec]) -> dict[str, Constraint]:
    if (
        isinstance(names, str)
        or not isinstance(names, Collection)
        or not all(isinstance(n, str) for n in names)
    ):
        raise mistake("a list of names", names)
    specs = names if isinstance(names, Mapping) else dict.fromkeys(names, "any")
    if len(specs) < len(names):
        raise MlirError(f"a name stands twice in {list(names)}")
    return {name: _type_constraint(spec) for name, spec in specs.items()}


def _type_constraint(spec: TypeSpec) -> Constraint:
    if isinstance(spec, str):
        return _TYPES.get(spec) or constraints.exactly(_type(spec, "type", _TYPES))
    if isinstance(spec, Sequence) and spec:
        return reduce(operator.or_, map(_type_constraint, spec))
    return constraints.exactly(spec) if isinstance(spec, Type) else _tested_by(spec)


def _type(text: str, what: str, words: Mapping[str, Constraint]) -> Type:
    try:
        return parse_type(text)
    except MlirError:
        hint = suggestion(text, words) or f"; give a type's text, or one of {', '.join(words)}"
        raise MlirError(f"'{clipped(text)}' is no kind of {what}{hint}") from None


def _tested_by(test: Any) -> Constraint:
    if isinstance(test, type) and issubclass(test, Type | Attribute):
        return Constraint(f"a {test.__name__}", lambda item: isinstance(item, test))
    if not callable(test) or isinstance(test, type):
        raise mistake('a word such as "i64", or a function that tests', test)
    summary = (test.__doc__ or "").strip().partition("\n")[0]
    return Constraint(summary or f"accepted by {getattr(test, '__name__', 'its test')}", test)


def attribute_constraints(
    dialect: str, specs: Mapping[str, AttributeSpec], defaults: Mapping[str, Any]
) -> dict[str, Constraint]:
    found = {}
    for marked, spec in specs.items():
        name = marked.removesuffix("?")
        constraint = _attribute_constraint(dialect, name, spec)
        if name in defaults:
            constraint = constraint.optional(_default(name, constraint, defaults[name]))
        elif name != marked or constraint is constraints.UNIT_ATTR:
            constraint = constraint.optional()
        found[name] = constraint
    for name in defaults.keys() - found.keys():
        raise MlirError(f"there is a default for '{name}', which is no attribute{suggestion(name, found)}")
    return found


def _attribute_constraint(dialect: str, name: str, spec: AttributeSpec) -> Constraint:
    if isinstance(spec, list | tuple | Mapping):
        if not spec or not all(isinstance(word, str) and word.isidentifier() for word in spec):
            raise mistake(f"the keywords of the enum '{name}'", spec)
        if isinstance(spec, Mapping):
            return constraints.enum_attr({word: parse_attribute(text) for word, text in spec.items()})
        return constraints.enum_attr({word: OpaqueAttr(f"#{dialect}<{name} {word}>") for word in spec})
    if not isinstance(spec, str | Type):
        return _tested_by(spec)
    spec = str(spec)
    if spec in _ATTRIBUTES:
        return _ATTRIBUTES[spec]
    array = re.fullmatch(r"array<(.*)>", spec)
    number = _type(array[1] if array else spec, "attribute", _ATTRIBUTES)
    if not isinstance(number, IntegralType | FloatType):
        raise MlirError(f"the attribute '{name}' cannot be a {number}; for a tensor's, say \"elements\"")
    if array:
        return constraints.dense_array_attr(number)
    return (
        constraints.float_attr(number) if isinstance(number, FloatType) else constraints.integer_attr(number)
    )


def _default(name: str, constraint: Constraint, value: Any) -> Attribute:
    attr = attribute_of(value, constraint)
    if not isinstance(attr, Attribute) or not constraint.test(attr):
        raise MlirError(
            f"the default of '{name}' must be {constraint.description}, not {clipped(repr(value))}"
        )
    return attr
