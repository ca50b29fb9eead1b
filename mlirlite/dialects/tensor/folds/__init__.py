"""The rewrites of the tensor dialect. An op's rules are tried in the order in which they are imported."""

from . import constants  # isort: skip
from . import casts, concats, dims, elements, pads, regrouping, reshapes, sizes, slices

__all__ = [
    "casts",
    "concats",
    "constants",
    "dims",
    "elements",
    "pads",
    "regrouping",
    "reshapes",
    "sizes",
    "slices",
]
