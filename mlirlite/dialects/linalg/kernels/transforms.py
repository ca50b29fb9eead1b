"""Softmax, and the three steps of a Winograd convolution."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ....evaluate.runtime_errors import Undefined, Unsupported, require
from ....evaluate.step import Step, floating, kernel
from ....evaluate.tensors import Array, Tensor, print_shape
from ....verify.checks import Invalid
from ..transforms import winograd_shape, winograd_sizes


@kernel("linalg.softmax")
def softmax(step: Step, source: Tensor, dest: Tensor) -> Tensor:
    floating(step.source)
    require(source.shape == dest.shape, f"the output does not have the shape {print_shape(source.shape)}")
    axis = step.attrs.integer("dimension")
    step.undefine(source.mask.any(axis, keepdims=True))
    powers = np.exp((x := source.data) - x.max(axis, keepdims=True, initial=-np.inf))
    return step.result(powers / powers.sum(axis, keepdims=True))


# For each size of tile and filter: the matrices G, Bᵀ and Aᵀ, scaled as MLIR's lowering has them, each as a
# factor and rows. A convolution of a tile d with a filter g is Aᵀ (G g Gᵀ ⊙ Bᵀ d B) A.
_MATRICES = {
    (2, 3): {
        "filter": "1/2: -2 0 0, 1 -1 1, 1 1 1, 0 0 2",
        "input": "1: -1 0 1 0, 0 -1 1 0, 0 1 1 0, 0 -1 0 1",
        "output": "1: 1 1 1 0, 0 -1 1 1",
    },
    (4, 3): {
        "filter": "1/12: 12 0 0, -4 4 -4, -4 -4 -4, 1 -2 4, 1 2 4, 0 0 12",
        "input": "1/16: 4 0 -5 0 1 0, 0 4 -4 -1 1 0, 0 -4 -4 1 1 0, 0 4 -2 -4 2 0,"
        " 0 -4 -2 4 2 0, 0 4 0 -5 0 1",
        "output": "4: 1 2 2 1 1 0, 0 -2 2 -2 2 0, 0 2 2 4 4 0, 0 -2 2 -8 8 4",
    },
    (2, 5): {
        "filter": "1/60: 60 0 0 0 0, 10 -10 10 -10 10, -10 -10 -10 -10 -10,"
        " -16 8 -4 2 -1, 1 2 4 8 16, 0 0 0 0 60",
        "input": "1/16: 2 3 -4 -3 2 0, 0 2 1 -5 2 0, 0 -2 -5 -1 2 0, 0 4 -2 -4 2 0,"
        " 0 -2 -4 2 4 0, 0 2 3 -4 -3 2",
        "output": "8: 1 2 2 4 2 0, 0 -2 2 -2 4 1",
    },
}


def _matrices(step: Step, part: str, source: Tensor, dest: Tensor) -> list[Array]:
    """For the height and the width. Along an axis where tiles have size 1, nothing is transformed."""
    floating(step.source)
    if (sizes := winograd_sizes(step.op)) not in _MATRICES:
        raise Unsupported(f"it is not defined for tiles of {sizes[0]} and filters of {sizes[1]}")
    try:
        wanted = winograd_shape(step.op, source.shape, dest.shape)
    except Invalid as fault:
        raise Undefined(f"it {fault}") from None
    require(wanted == dest.shape, f"the output does not have the shape {print_shape(wanted)}")
    factor, rows = _MATRICES[sizes][part].split(":")
    matrix = np.array([row.split() for row in rows.split(",")], float) * float(Fraction(factor))
    tile = (source if part == "output" else dest).shape[:2]
    return [matrix if side > 1 else np.ones((1, 1)) for side in tile]


def _linear(step: Step, transform: Callable[..., Array], source: Tensor, matrices: list[Array]) -> Array:
    if source.undefined is not None:
        step.undefine(transform(source.mask * 1.0, *map(np.ones_like, matrices)) > 0)
    return transform(source.data, *matrices)


@kernel("linalg.winograd_filter_transform")
def filter_transform(step: Step, filter: Tensor, dest: Tensor) -> Tensor:
    def transform(g: Array, down: Array, across: Array) -> Array:
        return np.asarray(np.einsum("ih,jw,fhwc->ijcf", down, across, g, optimize=True))

    return step.result(_linear(step, transform, filter, _matrices(step, "filter", filter, dest)))


@kernel("linalg.winograd_input_transform")
def input_transform(step: Step, image: Tensor, dest: Tensor) -> Tensor:
    matrices = _matrices(step, "input", image, dest)
    rows, columns = (winograd_sizes(step.op)[0] if side > 1 else 1 for side in dest.shape[:2])

    def transform(d: Array, down: Array, across: Array) -> Array:
        tiles = sliding_window_view(d, dest.shape[:2], (1, 2))[:, ::rows, ::columns]
        return np.asarray(np.einsum("ih,jw,nyxchw->ijyxnc", down, across, tiles, optimize=True))

    return step.result(_linear(step, transform, image, matrices)) if dest.size else dest


@kernel("linalg.winograd_output_transform")
def output_transform(step: Step, tiles: Tensor, dest: Tensor) -> Tensor:
    """It adds to its output, as a convolution does."""

    def transform(m: Array, down: Array, across: Array) -> Array:
        return np.reshape(np.einsum("ih,jw,hwyxnf->nyixjf", down, across, m, optimize=True), dest.shape)

    step.undefine(dest.undefined)
    return step.result(_linear(step, transform, tiles, _matrices(step, "output", tiles, dest)) + dest.data)
