"""Windows that slide over an image, whose first axis is the batch and whose last is the channels."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np

from ....evaluate.runtime_errors import require
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, print_shape, sliding_windows
from ....ir.types import Shape


def of_rank(rank: int, *tensors: Tensor) -> None:
    for tensor in tensors:
        require(
            len(tensor.shape) == rank, f"expected rank {rank}, found the shape {print_shape(tensor.shape)}"
        )


class Windows:
    """A tap is a place within the window, which can be handled for all windows at once."""

    def __init__(
        self, step: Step, image: Tensor, size: Shape, pads: Sequence[int], strides: Shape, dilations: Shape
    ) -> None:
        require(min(*size, *strides, *dilations) > 0 and min(pads) >= 0, "its window is empty or cropped")
        self._size, self._strides, self._dilations = size, strides, dilations
        self._pads = [(0, 0), *zip(pads[::2], pads[1::2]), (0, 0)]
        padded = [extent + sum(pad) for extent, pad in zip(image.shape, self._pads)]
        step.interpreter.allow(padded)
        self._area = padded[1:-1]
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

    def view(self, image: Array, padding: float = 0) -> Array:
        """Its axes are the batch, those of the windows, those within a window, and the channels."""
        padded = image
        if any(map(any, self._pads)):  # Not by `np.pad`, which would change the order in memory.
            padded = np.full_like(image, padding, shape=[len(image), *self._area, image.shape[-1]])
            padded[*(slice(low, low + size) for (low, _), size in zip(self._pads, image.shape))] = image
        windows = sliding_windows(np.moveaxis(padded, -1, 1), self._size, self._strides, self._dilations)
        return np.moveaxis(windows, 1, -1)

    def taps(self, image: Array, padding: float = 0) -> Iterator[tuple[Shape, Array]]:
        """Each place within the window, and what all the windows see there."""
        windows = self.view(image, padding)
        return ((tap, windows[..., *tap, :]) for tap in np.ndindex(self._size))

    def total(self, image: Array) -> Array:
        return reduce(np.add, (seen for _, seen in self.taps(image)))
