"""The rewrites of the tensor dialect. An op's rules are tried in the order of these files."""

FILES = (
    "constants",
    "casts",
    "concats",
    "dims",
    "elements",
    "pads",
    "regrouping",
    "reshapes",
    "sizes",
    "slices",
)
