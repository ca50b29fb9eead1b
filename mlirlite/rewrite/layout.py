"""What a dialect tells `--propagate-layout`, from its `simplify` module: which of its ops only move
elements, and which can work in any layout. Ops with the trait `elementwise` or `axis` need not be named.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..ir.attributes import IntegerAttr
from ..ir.definitions import OpDefinition
from ..ir.ops import Op, Value
from ..ir.shapes import Order
from ..ir.types import Shape
from .rewriter import Rewriter
from .rules import Update


def permute_axis(op: Op, order: Order, rewriter: Rewriter) -> None:
    if name := op.definition.axis:
        old = op.attrs.of(name, IntegerAttr)
        rewriter.update(op, Update(attrs={name: IntegerAttr(order.index(old.value), old.type)}))


class Mover(NamedTuple):
    """Builds a dialect's moves. A shape has at most one dynamic size, and none unless `reshapes_dynamic`."""

    transpose: Callable[[Rewriter, Value, Order], Value]
    reshape: Callable[[Rewriter, Value, Shape], Value]
    reshapes_dynamic: bool = False
    can_reshape: Callable[[Shape, Shape], bool] = lambda old, new: True
    """Whether one op makes that change."""
    absorbs: Callable[[Value], bool] = lambda value: False
    """Whether moving a value leaves no op behind, as for an empty tensor."""


class Move(NamedTuple):
    """An op that transposes or reshapes its first operand."""

    mover: Mover | None
    """None if its dialect has no transpose."""
    order: Callable[[Op], Order] | None = None
    """None for a reshape."""


class Flexible(NamedTuple):
    """An op that does the same work in any layout. The pass permutes its tensors and their types."""

    permute: Callable[[Op, Order, Rewriter], None]
    """Permutes all else that it has for each axis. New ops go before it."""
    data: Callable[[Op], Sequence[int]] = lambda op: [0]
    """The positions of the operands that are permuted; none if this op cannot be."""
    allows: Callable[[Order], bool] | None = None
    """For an op that works only in some layouts."""


MOVES: dict[OpDefinition, Move] = {}
FLEXIBLE: dict[OpDefinition, Flexible] = {}
PARTLY_FLEXIBLE: dict[OpDefinition, Flexible] = {}
"""Ops that allow only some layouts. They join a group only after it has been tried without them."""
PRODUCTS: dict[OpDefinition, Flexible] = {}
"""Likewise, but they may add up in another order afterwards, so they are left to `--fold-algebra`."""
