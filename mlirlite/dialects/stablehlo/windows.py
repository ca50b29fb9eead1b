"""The window that a convolution or a pooling slides over its input."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...ir.dense import DenseAttr
from ...ir.ops import Op
from ...ir.shapes import show
from ...ir.types import DYNAMIC, Shape
from ...verify.checks import Invalid
from .checks import per_axis


class Window(NamedTuple):
    """Each field has a number for each axis that the window moves along."""

    sizes: Shape
    strides: Shape
    low: Shape
    high: Shape
    base_dilations: Shape
    window_dilations: Shape

    def positions(self, shape: Sequence[int]) -> Shape:
        """How many places it takes along each axis of an input."""
        return tuple(map(_positions, shape, *self))


def _positions(length: int, size: int, stride: int, low: int, high: int, base: int, dilation: int) -> int:
    if DYNAMIC in (length, size):
        return DYNAMIC
    padded = low + (length and (length - 1) * base + 1) + high
    return max(0, (padded - (size - 1) * dilation - 1) // stride + 1)


def window_of(op: Op, sizes: Sequence[int], padding: Sequence[int] | None = None) -> Window:
    """From the op's attributes, which may be absent or empty. `padding` is for an op that lacks that one."""
    rank = len(sizes)
    if any(DYNAMIC != size <= 0 for size in sizes):
        raise Invalid(f"expects a window of positive sizes, found {show(sizes)}")
    if padding is None:
        padding = _padding(op, rank)
    is_convolution = "lhs_dilation" in op.definition.attributes
    dilations = ("lhs_dilation", "rhs_dilation") if is_convolution else ("base_dilations", "window_dilations")
    strides, base, window = (_steps(op, name, rank) for name in ("window_strides", *dilations))
    return Window(tuple(sizes), strides, tuple(padding[::2]), tuple(padding[1::2]), base, window)


def _steps(op: Op, name: str, rank: int) -> Shape:
    if name not in op.definition.attributes or name not in op.attrs or not op.attrs.integers(name):
        return (1,) * rank
    if min(steps := per_axis(op, name, rank)) <= 0:
        raise Invalid(f"expects positive numbers in '{name}', found {list(steps)}")
    return steps


def _padding(op: Op, rank: int) -> Sequence[int]:
    if "padding" in op.attrs:
        table = op.attrs.of("padding", DenseAttr)
        if table.type.shape not in ((rank, 2), (0, 2)):
            raise Invalid(f"expects 'padding' of shape [{rank}, 2], found {show(table.type.dims)}")
        if table.type.size:
            return table.values
    return (0, 0) * rank
