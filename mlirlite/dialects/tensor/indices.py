"""Lists such as `[0, %n, 4]`, in which each entry is known either now or at run time.

An op holds the list `sizes` in two halves: the attribute `static_sizes` has the numbers, with `DYNAMIC`
in each place that the next operand of the group `sizes` fills.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from ...ir.attributes import DenseArrayAttr, IntegerAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, INDEX, Shape
from ...rewrite.rewriter import Rewriter
from ...verify.checks import Invalid

Index = int | Value

Operand = TypeVar("Operand")
"""A value, or its name while it is being read."""


def join(static: Iterable[int], dynamic: Iterable[Value]) -> list[Index]:
    values = iter(dynamic)
    return [next(values) if number == DYNAMIC else number for number in static]


def as_value(rewriter: Rewriter, index: Index) -> Value:
    """A number becomes a new constant."""
    if isinstance(index, Value):
        return index
    return rewriter.create("arith.constant", (), INDEX, {"value": IntegerAttr(index, INDEX)}).result


def static_half(indices: Iterable[object]) -> Shape:
    return tuple([index if isinstance(index, int) else DYNAMIC for index in indices])


def dynamic_half(indices: Iterable[int | Operand]) -> list[Operand]:
    return [index for index in indices if not isinstance(index, int)]


def split(**lists: Sequence[int | Operand]) -> tuple[list[list[Operand]], dict[str, Attribute]]:
    """The operand groups and the attributes that hold these lists."""
    groups = [dynamic_half(indices) for indices in lists.values()]
    return groups, {f"static_{name}": DenseArrayAttr(static_half(indices)) for name, indices in lists.items()}


def static_list(op: Op, name: str) -> Shape:
    numbers: Shape = op.attrs.integers(f"static_{name}")
    return numbers


def index_list(op: Op, name: str) -> list[Index]:
    return join(static_list(op, name), op.group(name))


def check_index_list(op: Op, name: str, length: int) -> None:
    numbers = static_list(op, name)
    if len(numbers) != length:
        raise Invalid(f"expected {length} values in '{name}', found {len(numbers)}")
    if (wanted := numbers.count(DYNAMIC)) != len(op.group(name)):
        raise Invalid(f"expected {wanted} dynamic values in '{name}', found {len(op.group(name))}")


def known(index: Index, minimum: int = DYNAMIC + 1) -> Index:
    """The number that a constant stands for, unless it is below `minimum`; any other index as it is."""
    constant = None if isinstance(index, int) else index.constant
    return constant.value if isinstance(constant, IntegerAttr) and constant.value >= minimum else index


def known_list(op: Op, name: str, minimum: int = DYNAMIC + 1) -> list[Index]:
    return [known(index, minimum) for index in index_list(op, name)]
