"""The checks that the constraints of many ops come down to. Each raises `Invalid`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Sized

from ...ir.dense import DenseAttr
from ...ir.interned import Type
from ...ir.ops import Op, Region, Value
from ...ir.shapes import most_known, show
from ...ir.types import DYNAMIC, IntegralType, Shape, TensorType, compatible_shapes, shape_of
from ...verify.checks import Invalid
from .types import all_compatible, compatible_elements, may_have_shape

MAX_RANK = 2**16
"""An operand that lists sizes is not spread out beyond this."""


def agree(a: int, b: int) -> bool:
    """Whether two sizes may be equal."""
    return a == b or DYNAMIC in (a, b)


def listed(types: Iterable[Type]) -> str:
    return f"({', '.join(map(str, types))})"


def require_count(what: str, items: Sized, count: int) -> None:
    if len(items) != count:
        raise Invalid(f"expects the number of {what} to be {count}, found {len(items)}")


def require_some(what: str, items: Sized) -> None:
    if not items:
        raise Invalid(f"expects at least one {what}")


def per_axis(op: Op, name: str, rank: int) -> tuple[int, ...]:
    """An attribute that has a number for each axis."""
    require_count(f"entries in '{name}'", numbers := op.attrs.integers(name), rank)
    return numbers


def require_axes(name: str, axes: Sequence[int], rank: int, ascending: bool = False) -> None:
    """They are axes of a tensor of that rank, and none is there twice."""
    if not all(0 <= axis < rank for axis in axes):
        raise Invalid(f"expects {name} within [0, {rank}), found {list(axes)}")
    if len(set(axes)) < len(axes):
        raise Invalid(f"expects no repeats in {name}, found {list(axes)}")
    if ascending and sorted(axes) != list(axes):
        raise Invalid(f"expects {name} in ascending order, found {list(axes)}")


def axis_of(op: Op, name: str, rank: int) -> int:
    if not 0 <= (axis := op.attrs.integer(name)) < rank:
        raise Invalid(f"expects '{name}' within [0, {rank}), found {axis}")
    return axis


def require_within(what: str, sizes: Sequence[int], shape: Shape) -> None:
    """The sizes of a slice are those of a part of the tensor."""
    require_count(what, sizes, len(shape))
    for size, whole in zip(sizes, shape):
        if size != DYNAMIC and (size < 0 or DYNAMIC != whole < size):
            raise Invalid(f"expects {what} within the shape {show(shape)}, found {show(sizes)}")


def require_shape(what: str, found: Sequence[int] | None, wanted: Sequence[int] | None) -> None:
    if not compatible_shapes(found, wanted):
        raise Invalid(f"expects {what} of shape {show(wanted or ())}, found {show(found or ())}")


def one_shape(what: str, values: Sequence[Value]) -> Shape | None:
    """What is known of the shape that they all have."""
    types = dict.fromkeys(value.type for value in values)
    shape = most_known(*map(shape_of, types))
    if len(types) > 1 and not all(isinstance(t, TensorType) and may_have_shape(t, shape) for t in types):
        raise Invalid(f"expects {what} of one shape, found {listed(types)}")
    return shape


def one_element(what: str, values: Sequence[Value], exactly: bool = False) -> None:
    """Unless `exactly`, each may have a scale and zero point of its own."""
    elements = list(dict.fromkeys(value.element for value in values))
    if len(elements) > 1 and (exactly or not all(map(compatible_elements, elements, elements[1:]))):
        raise Invalid(f"expects {what} of one element type, found {listed(elements)}")


def keeps_element(op: Op) -> None:
    """For an op that only moves the elements of its first operand."""
    one_element("an operand and a result", [op.operands[0], op.result], exactly=True)


def require_types(what: str, values: Sequence[Value], wanted: Sequence[Type]) -> None:
    found = [value.type for value in values]
    if not all_compatible(found, wanted):
        raise Invalid(f"expects {what} {listed(wanted)}, found {listed(found)}")


def returned(region: Region) -> tuple[Value, ...]:
    """What a region gives. It is checked here, since an op is verified before its regions are."""
    if len(region.blocks) != 1:
        raise Invalid(f"expects a region of one block, found {len(region.blocks)}")
    last = region.blocks[0].last
    if not last or last.name not in ("stablehlo.return", "mhlo.return"):
        raise Invalid("expects a region that ends in 'stablehlo.return'")
    return last.operands


def require_signature(what: str, region: Region, takes: Sequence[Type], gives: Sequence[Type]) -> None:
    results = returned(region)
    require_types(f"{what} to take", region.blocks[0].arguments, takes)
    require_types(f"{what} to return", results, gives)


def known_integers(value: Value) -> tuple[int, ...] | None:
    """The numbers of an operand that lists sizes or indices, if it is a constant."""
    attr = value.constant
    if isinstance(attr, DenseAttr) and isinstance(attr.type.element, IntegralType):
        return tuple(attr.values) if attr.type.size <= MAX_RANK else None
    return None
