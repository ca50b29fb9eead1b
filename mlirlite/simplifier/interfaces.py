"""What a dialect tells `--simplify` about its ops, from its `simplify` module.

Each table goes by an op's definition. A function in one gives None for an op that it does not fit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from ..ir.attributes import IntegerAttr
from ..ir.definitions import OpDefinition
from ..ir.dialect import Dialect
from ..ir.ops import Op, Value
from ..ir.shapes import Permutation
from ..ir.types import Shape
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import RuleSet, Update

SIZES = RuleSet("sizes", part="sizes")
CONSTANTS = RuleSet("fold-constants", part="simplify")
LAYOUT = RuleSet("propagate-layout", part="simplify")
ALGEBRA = RuleSet("fold-algebra", part="simplify")
"""A dialect's own rules go here, as in `@ALGEBRA.of(DIALECT).pattern(...)`."""

Description = TypeVar("Description")
Table = dict[OpDefinition, Callable[[Op], Description | None]]


def described(op: Op | None, table: Table[Description]) -> Description | None:
    describe = table.get(op.definition.family) if op and len(op.results) == 1 else None
    return describe(op) if op and describe else None


# Layout.


class LayoutBuilder(NamedTuple):
    """Builds a dialect's layout ops. A shape has one dynamic size at most, and none unless it says so."""

    transpose: Callable[[Rewriter, Value, Permutation], Value]
    reshape: Callable[[Rewriter, Value, Shape], Value]
    reshapes_dynamic: bool = False
    can_reshape: Callable[[Shape, Shape], bool] = lambda old, new: True
    """Whether one op makes that change."""
    absorbs: Callable[[Value], bool] = lambda value: False
    """Whether moving a value leaves no op behind, as for an empty tensor."""


class LayoutOp(NamedTuple):
    """An op that transposes or reshapes its first operand."""

    builder: LayoutBuilder | None
    """None if its dialect has no transpose."""
    permutation: Callable[[Op], Permutation] | None = None
    """None for a reshape."""


class LayoutAgnostic(NamedTuple):
    """An op that does the same work in any layout. The engine permutes its tensors and their types."""

    permute: Callable[[Op, Permutation, Rewriter], None]
    """Permutes all else that it has for each axis. New ops go before it."""
    data: Callable[[Op], Sequence[int]] = lambda op: [0]
    """The positions of the operands that are permuted; none if this op cannot be."""
    allows: Callable[[Permutation], bool] | None = None
    """For an op that works only in some layouts."""


def permute_axis(op: Op, permutation: Permutation, rewriter: Rewriter) -> None:
    if name := op.definition.axis:
        old = op.attrs.of(name, IntegerAttr)
        rewriter.update(op, Update(attrs={name: IntegerAttr(permutation.index(old.value), old.type)}))


LAYOUT_OPS: dict[OpDefinition, LayoutOp] = {}
LAYOUT_AGNOSTIC: dict[OpDefinition, LayoutAgnostic] = {}
"""An op with the trait `elementwise` or `axis` need not be named."""
PARTLY_AGNOSTIC: dict[OpDefinition, LayoutAgnostic] = {}
"""Ops that allow only some layouts. They join a group only after it has been tried without them."""
TRANSPOSABLE_PRODUCTS: dict[OpDefinition, LayoutAgnostic] = {}
"""Likewise, but they may add up in another order afterwards, so they are left to `--fold-algebra`."""


# Other ops that only move elements.


class Broadcast(NamedTuple):
    """A tensor or a scalar, repeated to the shape of an op's result."""

    value: Value
    dimensions: Sequence[int | None]
    """For each of its axes, the result's. An axis of size 1 may have None."""

    @classmethod
    def aligned(cls, value: Value) -> Broadcast:
        """For a value of the result's rank."""
        return cls(value, range(len(value.shape)))


class Slice(NamedTuple):
    """A box of the first operand, of the same rank and with no stride."""

    starts: Sequence[int]


BROADCASTS: Table[Broadcast] = {}
SLICES: Table[Slice] = {}
RESAMPLINGS: Table[Sequence[int]] = {}
"""Ops that pick, repeat or average the elements of their first operand along these axes, and pad nothing."""
CONCATS: Table[int] = {}
"""Ops that join all their operands along this axis."""
UNINITIALIZED: set[OpDefinition] = set()
"""Ops whose result only gives another its shape."""


# Arithmetic.

ArithmeticKind = Literal["add", "sub", "mul", "div", "neg"]


class Arithmetic(NamedTuple):
    """One operation on each element. Name its ops with `algebra.rules.define_arithmetic`."""

    kind: ArithmeticKind
    operands: Sequence[Broadcast]


Axes = Sequence[Sequence[Hashable]]
"""For each axis of a tensor, the labels of the loops that index it, as for einsum: `"n h w c".split()`.

An axis with several, such as `"gc"`, holds them in row-major order. One that a window slides over has none.
"""


class Operand(NamedTuple):
    position: int
    axes: Axes


class Contraction(NamedTuple):
    """The bias, plus the product of the factors, summed over each label that the result lacks."""

    factors: Sequence[Operand]
    """Two for a convolution or a matmul, either of which may be the weights. One for a sum."""
    result: Axes
    bias: Operand | None = None
    pads: bool = False
    """Whether some of the terms are padding, or holes, in the place of a factor's elements."""
    sizes: Mapping[Hashable, int] = {}
    """Of the labels that index no axis alone."""


class ArithmeticBuilder(NamedTuple):
    """Builds a dialect's ops on a new constant, which comes with the result's axis for each of its own."""

    arithmetic: Callable[[Rewriter, ArithmeticKind, Value, Broadcast, Op], Value]
    """`x + constant` or `x * constant`, in the place of that op, which has the type of `x`."""
    broadcast: Callable[[Rewriter, Broadcast, Value], Value] | None = None
    """The constant in the type of that value, whose place it takes. Needed if a bias may be a broadcast."""
    keeps_rank: bool = False
    """Whether the constant must have the result's rank. Otherwise it has no axis of size 1."""


ARITHMETIC: Table[Arithmetic] = {}
ARITHMETIC_BUILDERS: dict[Dialect | None, ArithmeticBuilder] = {}
CONTRACTIONS: Table[Contraction] = {}
ROUNDINGS: set[OpDefinition] = set()
"""Ops that make much of a last bit, as floor does, or acos at 1. A cast to integers need not be named."""
SINGULARITIES: Table[Value] = {}
"""Ops such as a logarithm, a root or a division, with the operand at whose zero they break down."""
ZERO_PRESERVING: set[OpDefinition] = set()
"""Ops such as abs, maximum or a cast, which hand an exact zero on, or what is left in its place."""
