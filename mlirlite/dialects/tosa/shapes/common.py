"""What the rules share. An unranked tensor or a dynamic size agrees with anything."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.dense import DenseAttr
from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, Shape, shape_of
from ....verify.checks import Invalid
from ..types import ShapeType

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
    ranks = list(dict.fromkeys(len(shape) for v in values if (shape := shape_of(v.type)) is not None))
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
