"""TOSA's arithmetic on `!tosa.shape` values."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ....evaluate import common_kernels, integers
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Array, Tensor
from ....ir.types import INDEX
from .reductions import axis_of


def _on_sizes(name: str, compute: Callable[..., Array], domain: Callable[..., Array] | None = None) -> None:
    @kernel(f"tosa.{name}_shape")
    def apply(step: Step, *shapes: Tensor) -> Tensor:
        require(len({shape.shape for shape in shapes}) == 1, "the shapes differ in rank")
        sizes = [shape.defined().astype(object) for shape in shapes]
        require(domain is None or domain(*sizes), "a size is outside the range that it accepts")
        exact = compute(*sizes)
        require(~integers.outside(exact, INDEX), "a size overflows")
        return step.result(exact)


def _divisible(a: Array, b: Array) -> Array:
    return (a >= 0) & (b > 0)


_on_sizes("add", np.add)
_on_sizes("sub", np.subtract)
_on_sizes("mul", np.multiply)
_on_sizes("max", np.maximum)
_on_sizes("min", np.minimum)
_on_sizes("mod", np.mod, _divisible)
_on_sizes("div_floor", np.floor_divide, _divisible)
_on_sizes("div_ceil", lambda a, b: -(-a // b), _divisible)
_on_sizes("exp2", lambda a: 1 << a, lambda a: (a >= 0) & (a < 63))
_on_sizes("log2_floor", lambda a: integers.bit_length(a) - 1, lambda a: a > 0)
_on_sizes("log2_ceil", lambda a: integers.bit_length(a - 1), lambda a: a > 0)


@kernel("tosa.dim")
def dim(step: Step, x: Tensor) -> Tensor:
    return Tensor(np.array([x.shape[axis_of(step, x)]], np.int64))


@kernel("tosa.concat_shape")
def concat_shape(step: Step, *shapes: Tensor) -> Tensor:
    return Tensor(np.array([size for shape in shapes for size in shape.numbers()], np.int64))


@kernel("tosa.slice_shape")
def slice_shape(step: Step, shape: Tensor, start: Tensor, size: Tensor) -> Tensor:
    first, end = start.number(), start.number() + size.number()
    require(0 <= first < end <= shape.data.size, f"the slice leaves a shape of rank {shape.data.size}")
    return Tensor(shape.defined()[first:end])


kernel("tosa.const", "tosa.const_shape")(common_kernels.constant)
