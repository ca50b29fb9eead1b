"""Ops that change how numbers are held: rescaling, and the block-scaled formats."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.types import DYNAMIC, I16, I32, IntegerType, ShapedType, shape_of
from ....verify.checks import Invalid
from ..constraints import storage_of
from ..shapes.elementwise import blocks_in, scales_for
from .common import expect_shape, named, same_shapes, zero_point


def rescale(op: Op) -> None:
    _rescaled_side(op, "input")
    _rescaled_side(op, "output")
    source, multiplier, shift, *_ = op.operands
    wanted = I32 if op.attrs.flag("scale32") else I16
    if multiplier.element is not wanted:
        scale32 = op.attrs["scale32"]
        raise Invalid(f"requires {wanted} multipliers when scale32 is {scale32}, found {multiplier.element}")
    shape, per_channel = shape_of(source.type), op.attrs.flag("per_channel")
    if shape is None:
        return
    if per_channel and not shape:
        raise Invalid("requires an input of rank 1 or more when per_channel is true, found rank 0")
    channels = shape[-1] if per_channel else 1
    for name, value in ("multiplier", multiplier), ("shift", shift):
        if value.shape[0] not in (channels, DYNAMIC):
            count = "a dynamic number of" if channels == DYNAMIC else channels
            raise Invalid(f"expected {count} {name} values, found {value.type}")


def _rescaled_side(op: Op, side: str) -> None:
    stored, point = storage_of(named(op, side).element), op.operand(f"{side}_zp")
    if not isinstance(stored, IntegerType):
        raise Invalid(f"requires an {side} of integers, found {stored}")
    if not isinstance(point.element, IntegerType) or point.element.width != stored.width:
        raise Invalid(f"requires {side}_zp to be an integer of {stored.width} bits, found {point.element}")
    allowed = (0, 32768) if stored.width == 16 and op.attrs.flag(f"{side}_unsigned") else (0,)
    if stored.width != 8 and zero_point(point) not in allowed:
        choices = " or ".join(map(str, allowed))
        raise Invalid(f"requires {side}_zp to be {choices} for this {side}, found {zero_point(point)}")


def apply_scale(op: Op) -> None:
    """It maps over the vectors or tensors among its operands."""
    containers = {type(value.type) for value in op.operands if isinstance(value.type, ShapedType)}
    if containers != ({type(op.result.type)} if isinstance(op.result.type, ShapedType) else set()):
        found = ", ".join(map(str, [*op.operand_types, op.result.type]))
        raise Invalid(f"requires its result and its shaped operands to be of one kind, found {found}")
    same_shapes()(op)


def _block_scaled(op: Op, data: Value, scale: Value) -> None:
    same_shapes("input_data", "output_data")(op)
    if shape := shape_of(op.operands[0].type):
        blocks_in(shape[-1])
    expect_shape(scale, scales_for(shape_of(data.type)), "scales")


def cast_from_block_scaled(op: Op) -> None:
    _block_scaled(op, *op.operands)


def cast_to_block_scaled(op: Op) -> None:
    _block_scaled(op, *op.results)
