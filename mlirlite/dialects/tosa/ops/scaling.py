"""Ops that change the scale at which numbers are held: rescaling, and the block-scaled formats."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.types import (
    DYNAMIC,
    F32,
    I16,
    I32,
    UNKNOWN,
    FloatType,
    IntegerType,
    Shape,
    ShapedType,
    TensorType,
    shape_of,
    with_element,
)
from ....verify.checks import Invalid
from ....verify.constraints import BOOL_ATTR
from ..constraints import (
    BLOCK_SIZE,
    INTEGER,
    MULTIPLIER,
    MX_DATA,
    MX_SCALE,
    SHIFT,
    TENSOR,
    WITH_AXES,
    ZERO_POINT,
    Enum,
    like,
    list_of,
    storage_of,
    tensor,
)
from .common import (
    CHOSEN,
    carries_elements,
    common_size,
    each,
    element_like,
    expect_shape,
    lettered_sizes,
    like_input,
    named,
    operator,
    same_shapes,
    tensors_of,
    zero_point,
)

_ROUNDING_MODE = {"rounding_mode": Enum("rounding_mode")}


def _verify_rescale(op: Op) -> None:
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


RESCALE = operator(
    "rescale",
    {"input": TENSOR, "multiplier": list_of(MULTIPLIER), "shift": list_of(SHIFT)}
    | each("input_zp output_zp", ZERO_POINT),
    TENSOR,
    {"scale32": BOOL_ATTR} | _ROUNDING_MODE | each("per_channel input_unsigned output_unsigned", BOOL_ATTR),
    _verify_rescale,
    shape=like_input,
    types=element_like(4),
)


def _verify_apply_scale(op: Op) -> None:
    """It maps over the vectors or tensors among its operands."""
    containers = {type(value.type) for value in op.operands if isinstance(value.type, ShapedType)}
    if containers != ({type(op.result.type)} if isinstance(op.result.type, ShapedType) else set()):
        found = ", ".join(map(str, [*op.operand_types, op.result.type]))
        raise Invalid(f"requires its result and its shaped operands to be of one kind, found {found}")
    same_shapes()(op)


APPLY_SCALE = operator(
    "apply_scale",
    each("value multiplier", like(INTEGER)) | {"shift": like(SHIFT)},
    like(INTEGER),
    _ROUNDING_MODE,
    _verify_apply_scale,
    shape=like_input,
    types=lambda op: [with_element(op.operands[0].type, I32)],
    elementwise=True,
)


# Block-scaled formats.

BLOCK = 32
"""How many elements share a scale in the block-scaled formats."""


def _blocks_in(size: int) -> int:
    if size == DYNAMIC:
        return DYNAMIC
    if size % BLOCK:
        raise Invalid(
            f"requires a last dimension that is a multiple of the block size, {BLOCK}, found {size}"
        )
    return size // BLOCK


def _scales_for(data: Shape | None) -> Shape | None:
    return data and (*data[:-1], DYNAMIC if data[-1] == DYNAMIC else data[-1] // BLOCK)


def _block_scaled(op: Op, data: Value, scale: Value) -> None:
    same_shapes("input_data", "output_data")(op)
    if shape := shape_of(op.operands[0].type):
        _blocks_in(shape[-1])
    expect_shape(scale, _scales_for(shape_of(data.type)), "scales")


CAST_FROM_BLOCK_SCALED = operator(
    "cast_from_block_scaled",
    {"input_data": tensor(MX_DATA, min_rank=1), "input_scale": tensor(MX_SCALE, min_rank=1)},
    {"output_data": WITH_AXES},
    BLOCK_SIZE,
    lambda op: _block_scaled(op, *op.operands),
    shape=like_input,
    types=CHOSEN,
)
CAST_TO_BLOCK_SCALED = operator(
    "cast_to_block_scaled",
    {"input_data": WITH_AXES},
    {"output_data": tensor(MX_DATA, min_rank=1), "output_scale": tensor(MX_SCALE, min_rank=1)},
    BLOCK_SIZE,
    lambda op: _block_scaled(op, *op.results),
    shapes=[like_input, lambda op: _scales_for(like_input(op))],
    types=lambda op: [TensorType(None, UNKNOWN), TensorType(None, FloatType("f8E8M0FNU"))],
)


def _matmul_t_block_scaled_shape(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NHC", "NHS", "DWC", "DWS"), op.operands))
    if DYNAMIC not in (sizes["N"], sizes["D"]) and sizes["D"] not in (1, sizes["N"]):
        raise Invalid(f"expected b to have a batch size of 1 or {sizes['N']}, found {sizes['D']}")
    common_size("the number of blocks", _blocks_in(sizes["C"]), sizes["S"])
    return sizes["N"], sizes["H"], sizes["W"]


def _verify_matmul_t_block_scaled(op: Op) -> None:
    carries_elements("a_data", "b_data")(op)
    expect_shape(op.result, _matmul_t_block_scaled_shape(op))


MATMUL_T_BLOCK_SCALED = operator(
    "matmul_t_block_scaled",
    {
        "a_data": tensor(MX_DATA, 3),
        "a_scale": tensor(MX_SCALE, 3),
        "b_data": tensor(MX_DATA, 3),
        "b_scale": tensor(MX_SCALE, 3),
    },
    {"output_data": tensor(rank=3)},
    BLOCK_SIZE,
    _verify_matmul_t_block_scaled,
    shape=_matmul_t_block_scaled_shape,
    types=tensors_of(F32),
)
