"""Windows that slide over an image, whose first axis is the batch and whose last is the channels."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np

from ....evaluate.runtime_errors import require
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, print_shape
from ....ir.types import Shape


def of_rank(rank: int, *tensors: Tensor) -> None:
    for tensor in tensors:
        require(
            len(tensor.shape) == rank, f"expected rank {rank}, found the shape {print_shape(tensor.shape)}"
        )


class Windows:
    """Work goes tap by tap: each place within the window is handled for all windows at once."""

    def __init__(
        self, step: Step, image: Tensor, size: Shape, pads: Sequence[int], strides: Shape, dilations: Shape
    ) -> None:
        require(min(*size, *strides, *dilations) > 0 and min(pads) >= 0, "its window is empty or cropped")
        self._size, self._strides, self._dilations = size, strides, dilations
        self._pads = [(0, 0), *zip(pads[::2], pads[1::2]), (0, 0)]
        padded = [extent + sum(pad) for extent, pad in zip(image.shape, self._pads)]
        step.interpreter.allow(padded)
        self.counts: list[int] = []
        """How many windows there are along each axis."""
        for extent, taps, stride, dilation in zip(padded[1:], size, strides, dilations):
            travel = extent - 1 - (taps - 1) * dilation
            fits = travel >= 0 and (travel % stride == 0 or step.op.definition.lenient)
            require(fits, f"its windows do not end at the edge of the shape {print_shape(image.shape)}")
            self.counts.append(travel // stride + 1)

    @classmethod
    def of(cls, step: Step, image: Tensor, size: Shape) -> Windows:
        dilations = step.attrs.integers("dilation") if "dilation" in step.attrs else (1,) * len(size)
        return cls(step, image, size, step.attrs.integers("pad"), step.attrs.integers("stride"), dilations)

    def taps(self, image: Array, padding: float = 0) -> Iterator[tuple[Shape, Array]]:
        """Each place within the window, and what all the windows see there."""
        padded = np.pad(image, self._pads, constant_values=padding)
        for tap in np.ndindex(self._size):
            starts = [place * dilation for place, dilation in zip(tap, self._dilations)]
            spans = zip(starts, self.counts, self._strides)
            yield tap, padded[:, *(slice(at, at + (n - 1) * by + 1, by) for at, n, by in spans)]

    def total(self, image: Array, term: Callable[[Shape, Array], Array] = lambda tap, seen: seen) -> Array:
        return reduce(np.add, (term(tap, seen) for tap, seen in self.taps(image)))
