"""The multiply-adds of TOSA's convolutions and matrix products."""

from __future__ import annotations

from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, Shape, shape_of

_WEIGHT_AXES = {
    "tosa.conv2d": slice(1, None),
    "tosa.conv3d": slice(1, None),
    "tosa.fully_connected": slice(1, None),
    "tosa.depthwise_conv2d": slice(2),
}
"""Those that each element of the result sums over."""


def product_sizes(op: Op) -> Shape | None:
    """Sizes whose product is the op's multiply-adds; None if it is no sum of products."""
    if op.name in _WEIGHT_AXES:
        return (*_sizes(op.result), *_sizes(op.operands[1])[_WEIGHT_AXES[op.name]])
    if op.name == "tosa.transpose_conv2d":  # Each element of the input meets a window of each output channel.
        return (*_sizes(op.operands[0]), *_sizes(op.operands[1])[:-1])
    if op.name.startswith("tosa.matmul"):
        return (*_sizes(op.result), *_sizes(op.operands[0])[-1:])
    return None


def _sizes(value: Value) -> Shape:
    return shape_of(value.type) or (DYNAMIC, DYNAMIC)
