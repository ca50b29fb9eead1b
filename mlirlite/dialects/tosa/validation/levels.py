"""The limits of level 8k. Level `none` has no others than the types'."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....errors import clipped
from ....ir.ops import Op
from ....ir.types import DYNAMIC, ShapedType, shape_of
from ..ops.common import numbers_in
from ..syntax.control import variable_type
from ..types import ShapeType

MAX_RANK = 6
MAX_BYTES = 2**31 - 1
MAX_WINDOW = 8192
"""For a kernel, a stride, a dilation or a window's padding."""
MAX_SCALE = 256
MAX_NESTING = 5
MAX_LIST = 64
MAX_SHAPE_LENGTH = 16

_KERNEL_AXES = {
    "tosa.conv2d": slice(1, 3),
    "tosa.conv3d": slice(1, 4),
    "tosa.depthwise_conv2d": slice(0, 2),
    "tosa.transpose_conv2d": slice(1, 3),
}
"""Of the weight."""
_OF_ANY_RANK = ("tosa.cond_if", "tosa.while_loop", "tosa.custom")


def limited_tensors(op: Op) -> list[ShapedType]:
    if op.name in ("tosa.yield", "tosa.apply_scale"):
        return []
    types = [variable_type(op)] if op.name == "tosa.variable" else [*op.operand_types, *op.result_types]
    return [type for type in dict.fromkeys(types) if isinstance(type, ShapedType)]


def excesses(op: Op) -> Iterator[str]:
    for what, amounts, limit in _measures(op):
        if (amount := max(amounts, default=0)) > limit:
            yield f"{what} is {clipped(amount)}, and level 8k allows {limit}"


def _measures(op: Op) -> Iterator[tuple[str, Sequence[int], int]]:
    """Each amount that is limited, with its limit."""
    tensors = [type for type in limited_tensors(op) if type.shape is not None]
    limits_rank = tensors[:1] if op.name == "tosa.cond_if" else [] if op.name in _OF_ANY_RANK else tensors
    yield "the rank of a tensor", [type.rank for type in limits_rank], MAX_RANK
    yield "a tensor's size in bytes", [_bytes(type) for type in tensors if type.is_static], MAX_BYTES
    for name in "kernel", "stride", "dilation", "pad", "out_pad":
        if name in op.definition.attributes:
            yield f"its '{name}'", op.attrs.integers(name), MAX_WINDOW
    if op.name in _KERNEL_AXES:
        sizes = (shape_of(op.operands[1].type) or ())[_KERNEL_AXES[op.name]]
        steps = op.attrs.integers("dilation") if "dilation" in op.definition.attributes else (1, 1)
        yield (
            "the span of its kernel",
            [n * step for n, step in zip(sizes, steps) if n != DYNAMIC],
            MAX_WINDOW,
        )
    elif op.name in ("tosa.fft2d", "tosa.rfft2d"):
        yield "its height or width", (shape_of(op.operands[0].type) or ())[1:], MAX_WINDOW
    elif op.name == "tosa.resize" and (scale := numbers_in(op.operand("scale"))):
        yield "its scale", [up // down for up, down in zip(scale[::2], scale[1::2]) if down], MAX_SCALE
    elif op.name.endswith("_shape") and op.operands:
        types = (*op.operand_types, *op.result_types)
        yield "the length of a shape", [t.rank for t in types if isinstance(t, ShapeType)], MAX_SHAPE_LENGTH
    if op.name != "tosa.yield":
        lengths = [*map(len, op.definition.operand_groups(op).values()), len(op.results)]
        yield "the number of its inputs or results", lengths, MAX_LIST
    if op.regions:
        yield "its depth of nesting", [_depth(op)], MAX_NESTING


def _bytes(type: ShapedType) -> int:
    return type.size * max(1, getattr(type.element, "width", 8) // 8)


def _depth(op: Op) -> int:
    """1 for an op that stands directly in its function."""
    parent = op.parent
    return 1 + _depth(parent) if parent and op.name not in ("func.func", "builtin.module") else 0
