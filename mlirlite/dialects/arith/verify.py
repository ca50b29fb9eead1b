"""The types that arith ops take, and the checks on how an op's types relate."""

from __future__ import annotations

from itertools import combinations

from ...errors import clipped
from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.definitions import Constraint
from ...ir.dense import DenseAttr, ListedAttr, ResourceAttr, SparseAttr
from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.types import (
    I1,
    INDEX,
    FloatType,
    IntegerType,
    IntegralType,
    MemRefType,
    ShapedType,
    TensorType,
    VectorType,
    compatible_shapes,
    may_be_equal,
    shape_of,
    with_element,
)
from ...verify.checks import Invalid, require


def _like(description: str, *elements: Constraint, memref: bool = False) -> Constraint:
    """Such an element, or a vector or tensor of them; with `memref`, also a ranked memref."""

    def test(type: Type) -> bool:
        if isinstance(type, MemRefType) and (not memref or type.shape is None):
            return False
        element = type.element if isinstance(type, ShapedType) else type
        return any(constraint.test(element) for constraint in elements)

    return Constraint(description, test)


_SIGNLESS = Constraint(
    "a signless integer", lambda type: isinstance(type, IntegerType) and not type.signedness
)
_INDEX = Constraint("index", lambda type: type is INDEX)
_FLOAT = Constraint("a float", lambda type: isinstance(type, FloatType))

BOOLEAN = _like("bool-like", Constraint("i1", lambda type: type is I1))
INTEGER = _like("signless-integer-like", _SIGNLESS, _INDEX)
FIXED_WIDTH = _like("signless-fixed-width-integer-like", _SIGNLESS)
FLOAT = _like("floating-point-like", _FLOAT)
INDEX_CASTABLE = _like("signless-integer-like or memref of signless-integer", _SIGNLESS, _INDEX, memref=True)
BITCASTABLE = _like("signless-integer-or-float-like or a memref of those", _SIGNLESS, _FLOAT, memref=True)

CONSTANT_VALUE = Constraint(
    "an integer, float or elements attribute",
    lambda attr: isinstance(
        attr, IntegerAttr | FloatAttr | DenseAttr | SparseAttr | ResourceAttr | ListedAttr
    ),
)


def width_of(value: Value) -> int:
    """The width of a number, or of the numbers in a container."""
    element = value.element
    assert isinstance(element, IntegralType | FloatType)
    return element.width


def constant(op: Op) -> None:
    value, held, type = op.attrs["value"], op.attrs.type_of("value"), op.result.type
    if held is not type:
        raise Invalid(f"has the type {clipped(type)}, but its value has {clipped(held)}")
    if isinstance(type, IntegerType):
        require(not type.signedness, f"integer return type must be signless, found {type}")
    if isinstance(type, VectorType) and type.scalable:
        require(
            isinstance(value, DenseAttr) and value.is_splat, "can fill a scalable vector only with a splat"
        )


def elementwise(op: Op) -> None:
    """Scalars give scalars, and all containers are of one kind and shape."""
    operands, results = (
        [type for type in types if isinstance(type, (TensorType, VectorType))]
        for types in (op.operand_types, op.result_types)
    )
    if len(results) != (len(op.results) if operands else 0):
        raise Invalid(f"must give scalars for scalars and containers for containers, found {_types(op)}")
    if not all(_same_form(a, b) for a, b in combinations(operands + results, 2)):
        raise Invalid(f"requires the same shape for all operands and results, found {_types(op)}")


def same_shapes(op: Op) -> None:
    """Unlike `elementwise`, it lets no scalar stand beside a container."""
    if len({isinstance(operand.type, ShapedType) for operand in op.operands}) > 1:
        raise Invalid(f"requires the same shape for all operands and results, found {_types(op)}")
    elementwise(op)


def _same_form(a: Type, b: Type) -> bool:
    if isinstance(a, VectorType) and isinstance(b, VectorType) and a.scalable != b.scalable:
        return False
    shapes = shape_of(a), shape_of(b)
    return type(a) is type(b) and shapes.count(None) != 1 and compatible_shapes(*shapes)


def result_like_first_operand(op: Op) -> None:
    require_identical(op, op.operands[0], op.result)


def same_encodings(op: Op) -> None:
    types = (*op.operand_types, *op.result_types)
    if len({type.encoding for type in types if isinstance(type, TensorType) and type.shape is not None}) > 1:
        raise Invalid(f"requires the same encoding for all operands and results, found {_types(op)}")


def extended(op: Op) -> None:
    """Both operands and the result proper, which a carry bit is not, have one type."""
    results = op.results if op.definition.results.get("high") else op.results[:1]
    require_identical(op, *op.operands, *results)


def comparison(op: Op) -> None:
    require_identical(op, *op.operands)
    _require_mask(op.result, op.operands[0], "result")


def select(op: Op) -> None:
    condition, *choices = op.operands
    require_identical(op, *choices, op.result)
    if condition.type is not I1:
        _require_mask(condition, op.result, "condition")


def require_identical(op: Op, *values: Value) -> None:
    if len(types := {value.type for value in values}) > 1 and not may_be_equal([*types][:1], [*types][1:]):
        raise Invalid(f"requires values of the same type, found {_types(op)}")


def _require_mask(mask: Value, masked: Value, role: str) -> None:
    wanted = with_element(masked.type, I1)
    if mask.type is not wanted:
        raise Invalid(f"expected the {role} to have the type {wanted}, found {mask.type}")


def keeps_shape(op: Op) -> None:
    """A cast changes the element type alone. Only a memref's sizes may become more or less dynamic."""
    source, target = op.operands[0].type, op.result.type
    if isinstance(source, MemRefType):
        same = _same_form(source, target)
    else:
        same = with_element(source, I1) is with_element(target, I1)
    _require_cast(op, same, "the shape and encoding must stay the same")
    _require_cast(op, not isinstance(source, TensorType) or source.shape is not None, "both must be ranked")


def widens(op: Op) -> None:
    _require_cast(op, width_of(op.operands[0]) < width_of(op.result), "the result must be wider")


def narrows(op: Op) -> None:
    _require_cast(op, width_of(op.operands[0]) > width_of(op.result), "the result must be narrower")


def keeps_width(op: Op) -> None:
    _require_cast(op, width_of(op.operands[0]) == width_of(op.result), "the widths must be equal")


def changes_type(op: Op) -> None:
    _require_cast(op, op.operands[0].type is not op.result.type, "the types must differ")


def involves_index(op: Op) -> None:
    crosses = (op.operands[0].element is INDEX) != (op.result.element is INDEX)
    _require_cast(op, crosses, "exactly one must be index")


def _require_cast(op: Op, holds: bool, rule: str) -> None:
    if not holds:
        source, target = clipped(op.operands[0].type), clipped(op.result.type)
        raise Invalid(f"operand type '{source}' and result type '{target}' are cast incompatible: {rule}")


def _types(op: Op) -> str:
    return ", ".join(clipped(value.type) for value in (*op.operands, *op.results))
