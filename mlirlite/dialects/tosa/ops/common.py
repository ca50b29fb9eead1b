"""What the families share: the means to define an op, and the parts of shape rules and checks.

An unranked tensor or a dynamic size agrees with anything.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ....ir.definitions import Constraint, OpDefinition, ShapeRule, TypeRule
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import (
    DYNAMIC,
    I8,
    I16,
    I32,
    UNKNOWN,
    FloatType,
    IntegerType,
    Shape,
    TensorType,
    compatible_shapes,
    shape_of,
)
from ....verify.checks import Check, Invalid, has_one_type
from ....verify.constraints import I32_ATTR
from .. import DIALECT
from ..constraints import I48, SHAPE, storage_of
from ..syntax.operators import GRAMMAR, operator_syntax
from ..types import ShapeType

DIALECT.grammar = GRAMMAR

Named = Mapping[str, Constraint]
AXIS = {"axis": I32_ATTR}


def operator(
    name: str,
    operands: Named,
    results: Constraint | Named,
    attributes: Mapping[str, Constraint] = {},
    *checks: Check,
    shape: ShapeRule | None = None,
    **traits: Any,
) -> OpDefinition:
    """A pure op in the usual form. A lone result is named `output`.

    `shape` is the rule of every result. Their elements are the first operand's, unless `types` is given.
    """
    results = {"output": results} if isinstance(results, Constraint) else results
    if SHAPE in operands.values():
        checks = (known_shapes, *checks)
    traits = {
        "verify": checks,
        "pure": True,
        "shapes": [shape] * len(results) if shape else (),
        "types": LIKE_INPUT,
        "result_names": [*results] if len(results) > 1 else (),
        **traits,
    }
    return DIALECT.op(f"tosa.{name}", operator_syntax, operands, results, attributes, **traits)


def each(names: str, constraint: Constraint) -> dict[str, Constraint]:
    return dict.fromkeys(names.split(), constraint)


def known_shapes(op: Op) -> None:
    """A shape must be known when the program is compiled, so only TOSA's own ops may give one."""
    for number, operand in enumerate(op.operands):
        if isinstance(operand.type, ShapeType) and not (operand.op and operand.op.name.startswith("tosa.")):
            raise Invalid(
                f"requires operand #{number} to come from a TOSA shape op, such as tosa.const_shape"
            )


# The element types of results, which a builder needs. Each is the specification's choice.

WIDER: Mapping[Type, Type] = {I8: I32, I16: I48}


def _tensors(element: Callable[[Op], Type]) -> TypeRule:
    return lambda op: [TensorType(None, element(op))] * len(op.definition.results)


def tensors_of(element: Type) -> TypeRule:
    return _tensors(lambda op: element)


def element_like(operand: int, widened: Mapping[Type, Type] = {}) -> TypeRule:
    """An operand's element type, or what that is `widened` to."""
    return _tensors(lambda op: widened.get(storage_of(element := op.operands[operand].element), element))


LIKE_INPUT = element_like(0)
CHOSEN = tensors_of(UNKNOWN)


# Shapes.

OPEN = -1
"""In a shape operand, a size that is left to be worked out."""


def dims(value: Value, rank: int) -> Shape:
    """The shape of a tensor that has this rank if it has any."""
    return shape_of(value.type) or (DYNAMIC,) * rank


def length(shape: Value) -> int:
    assert isinstance(shape.type, ShapeType)
    return shape.type.rank


def numbers_in(value: Value) -> Sequence[int] | None:
    """The elements of a constant shape or scalar; a float is its bits."""
    constant = value.constant
    if isinstance(constant, DenseAttr) and all(isinstance(n, int) for n in constant.data[:1]):
        return constant.values
    return None


def sizes_in(shape: Value) -> Shape:
    """The numbers of a `!tosa.shape`, each dynamic unless it comes from a constant."""
    concat = shape.defined_by("tosa.concat_shape")
    parts = concat.operands if concat else [shape]
    return tuple(n for part in parts for n in (numbers_in(part) or [DYNAMIC] * length(part))[: length(part)])


def common_size(what: str, *sizes: int) -> int:
    """The size on which all agree."""
    static = [size for size in dict.fromkeys(sizes) if size != DYNAMIC]
    if len(static) > 1:
        raise Invalid(f"requires one size for {what}, found {' and '.join(map(str, static))}")
    return static[0] if static else DYNAMIC


def lettered_sizes(*layouts: tuple[str, Value]) -> dict[str, int]:
    """Each tensor comes with a letter for each of its axes. Gives the size that each letter stands for."""
    sizes: dict[str, int] = {}
    for letters, value in layouts:
        for letter, size in zip(letters, dims(value, len(letters))):
            sizes[letter] = common_size(f"the dimension {letter}", sizes.get(letter, DYNAMIC), size)
    return sizes


def common_rank(*values: Value) -> int | None:
    """The rank of those that have one."""
    ranks = []
    for value in values:
        if (shape := shape_of(value.type)) is not None and len(shape) not in ranks:
            ranks.append(len(shape))
    if len(ranks) > 1:
        raise Invalid(f"requires the same rank for its tensors, found {' and '.join(map(str, ranks))}")
    return ranks[0] if ranks else None


def axis_within(op: Op, rank: int | None) -> int:
    axis = op.attrs.integer("axis")
    if axis < 0:
        raise Invalid(f"requires an axis that is not negative, found {axis}")
    if rank is not None and axis >= rank:
        raise Invalid(f"requires an axis below the rank, {rank}, found {axis}")
    return axis


def at_least(minimum: int, what: str, numbers: Sequence[int]) -> None:
    if any(number < minimum for number in numbers):
        raise Invalid(f"requires every {what} to be at least {minimum}, found {list(numbers)}")


def expect_length(op: Op, name: str, wanted: int | None) -> None:
    if wanted not in (None, length(op.operand(name))):
        raise Invalid(f"expected {wanted} numbers in {name}, found {length(op.operand(name))}")


def like_input(op: Op) -> Shape | None:
    return shape_of(op.operands[0].type)


# Checks.


def named(op: Op, name: str) -> Value:
    """The operand or result of this name."""
    results = list(op.definition.results)
    return op.results[results.index(name)] if name in results else op.operand(name)


def expect_shape(value: Value, shape: Sequence[int] | None, what: str = "a result") -> None:
    if shape is not None and not compatible_shapes(shape_of(value.type), shape):
        raise Invalid(f"expected {what} of shape {show(shape)}, found {value.type}")


def follows(rule: ShapeRule) -> Check:
    return lambda op: expect_shape(op.result, rule(op))


def same_shapes(*names: str) -> Check:
    """For the named operands and results, or for all."""

    def check(op: Op) -> None:
        if has_one_type(op):
            return
        values = [named(op, name) for name in names] or [*op.operands, *op.results]
        shapes = [shape for value in values if (shape := shape_of(value.type)) is not None]
        if not all(compatible_shapes(a, b) for a in shapes for b in shapes):
            which = " and ".join(names) or "all operands and results"
            raise Invalid(f"requires the same shape for {which}, found {', '.join(map(show, shapes))}")

    return check


def same_element(first: str, second: str) -> Check:
    def check(op: Op) -> None:
        a, b = named(op, first).element, named(op, second).element
        if a is not b:
            raise Invalid(f"requires the same element type for {first} and {second}, found {a} and {b}")

    return check


def has_one_scale(element: Type) -> bool:
    """Whether it is quantized per tensor."""
    return getattr(element, "has_one_scale", False)


def may_become(a: Type, b: Type) -> bool:
    """Moved elements keep their type, unless one type is mxint8, or is quantized other than per tensor."""
    return a is b or not all(isinstance(e, IntegerType | FloatType) or has_one_scale(e) for e in (a, b))


def carries_elements(source: str, result: str = "output") -> Check:
    def check(op: Op) -> None:
        if not may_become(named(op, source).element, named(op, result).element):
            same_element(source, result)(op)

    return check


def zero_point(value: Value) -> int:
    """A constant zero point, read as unsigned; 1 for any float but zero; 0 if it is not known."""
    numbers, element = numbers_in(value), value.element
    if numbers and isinstance(element, FloatType):
        return int(not element.format.is_zero(numbers[0]))
    return element.unsigned(numbers[0]) if numbers and isinstance(element, IntegerType) else 0


def zero_points(*tensors: str) -> Check:
    """Each named tensor's zero point has its element type, and is 0 unless that has 8 bits."""

    def check(op: Op) -> None:
        for name in tensors:
            stored, point = storage_of(named(op, name).element), op.operand(f"{name}_zp")
            if point.element is not stored:
                raise Invalid(f"requires {name}_zp to have the element type {stored}, found {point.element}")
            if zero_point(point) and not (isinstance(stored, IntegerType) and stored.width == 8):
                raise Invalid(f"requires {name}_zp to be 0 for {stored}; only 8-bit integers have another")

    return check
