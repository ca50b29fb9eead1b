"""Ops over images and matrices."""

from __future__ import annotations

from ....ir.definitions import OpDefinition, ShapeRule
from ....ir.types import F32
from ....verify.checks import Check
from ....verify.constraints import BOOL_ATTR
from ....verify.inference import common_shape
from ..constraints import (
    ACCUMULATOR,
    BLOCK_SIZE,
    FLAG,
    MX_DATA,
    MX_SCALE,
    NAN_MODE,
    ZERO_POINT,
    Enum,
    shape,
    sizes,
    tensor,
)
from ..shapes import results
from ..shapes import windows as rules
from ..verify import matrices, shapes, windows
from .common import Named, each, operator

_3D, _4D = tensor(rank=3), tensor(rank=4)
_LOCAL_BOUND = {"local_bound": FLAG}


def _convolution(name: str, axes: int, window: Named, check: Check, rule: ShapeRule) -> OpDefinition:
    image = tensor(rank=axes + 2)
    operands = {"input": image, "weight": image, "bias": tensor(rank=1)} | each(
        "input_zp weight_zp", ZERO_POINT
    )
    return operator(
        name,
        operands,
        image,
        {**window, "acc_type": ACCUMULATOR, **_LOCAL_BOUND},
        check,
        windows.convolution_accumulator,
        shape=rule,
        types=results.like(2),
    )


def _dilated(axes: int) -> Named:
    return {"pad": sizes(2 * axes)} | each("stride dilation", sizes(axes))


CONV2D = _convolution("conv2d", 2, _dilated(2), windows.convolution, rules.convolution)
CONV3D = _convolution("conv3d", 3, _dilated(3), windows.convolution, rules.convolution)
DEPTHWISE_CONV2D = _convolution(
    "depthwise_conv2d", 2, _dilated(2), windows.depthwise_convolution, rules.depthwise_convolution
)
TRANSPOSE_CONV2D = _convolution(
    "transpose_conv2d",
    2,
    {"out_pad": sizes(4), "stride": sizes(2)},
    windows.transposed_convolution,
    rules.transposed_convolution,
)

_POOL = each("kernel stride", sizes(2)) | {"pad": sizes(4)}

AVG_POOL2D = operator(
    "avg_pool2d",
    {"input": _4D} | each("input_zp output_zp", ZERO_POINT),
    _4D,
    _POOL | {"acc_type": ACCUMULATOR},
    *windows.AVERAGE_POOL,
    shape=rules.pool,
)
MAX_POOL2D = operator(
    "max_pool2d", {"input": _4D}, _4D, _POOL | NAN_MODE, *windows.MAX_POOL, shape=rules.pool
)
RESIZE = operator(
    "resize",
    {"input": _4D, "scale": shape(4)} | each("offset border", shape(2)),
    _4D,
    {"mode": Enum("resize_mode")},
    shapes.known_shapes,
    windows.resize,
    shape=rules.resize,
    types=results.resize,
)

_SPECTRUM = each("output_real output_imag", _3D)

FFT2D = operator(
    "fft2d",
    each("input_real input_imag", _3D),
    _SPECTRUM,
    {"inverse": BOOL_ATTR} | _LOCAL_BOUND,
    *matrices.FFT,
    shape=common_shape,
)
RFFT2D = operator(
    "rfft2d", {"input_real": _3D}, _SPECTRUM, _LOCAL_BOUND, *matrices.REAL_FFT, shape=rules.half_spectrum
)

MATMUL = operator(
    "matmul",
    each("a b", _3D) | each("a_zp b_zp", ZERO_POINT),
    _3D,
    {},
    matrices.matmul,
    shape=rules.matmul,
    types=results.MATMUL,
)
MATMUL_T_BLOCK_SCALED = operator(
    "matmul_t_block_scaled",
    {
        "a_data": tensor(MX_DATA, 3),
        "a_scale": tensor(MX_SCALE, 3),
        "b_data": tensor(MX_DATA, 3),
        "b_scale": tensor(MX_SCALE, 3),
    },
    {"output_data": _3D},
    BLOCK_SIZE,
    matrices.matmul_t_block_scaled,
    shape=rules.matmul_t_block_scaled,
    types=results.of(F32),
)
