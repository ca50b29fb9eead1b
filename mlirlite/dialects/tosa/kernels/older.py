"""TOSA before 1.0, which has attributes for many of today's operands. Each form runs on today's kernel."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ....evaluate import integers
from ....evaluate.runtime_errors import require
from ....evaluate.step import KERNELS, Step, integral, kernel
from ....evaluate.tensors import Tensor, moved
from ....ir.attributes import TRUE, DenseArrayAttr, FloatAttr, IntegerAttr
from ....ir.types import F64
from ..releases.older import leaves_scalars_alone
from ..releases.windows import fitted_border, fitted_out_pad
from ..types import EnumAttr, StructAttr
from .products import convolution
from .windows import of_rank

Upgrade = Callable[..., Sequence[Tensor]]
"""Gives today's operands for an older form's, and adds any attribute that it lacks to the step's."""


def _older(*names: str, now: str | None = None) -> Callable[[Upgrade], Upgrade]:
    def register(upgrade: Upgrade) -> Upgrade:
        def run(step: Step, *operands: Tensor) -> Tensor | Sequence[Tensor]:
            if leaves_scalars_alone(step.op.name) and not operands[0].shape:
                return operands[0]
            return KERNELS[f"tosa.{now}" if now else step.op.name](step, *upgrade(step, *operands))

        kernel(*(f"tosa.{name} before 1.0" for name in names))(run)
        return upgrade

    return register


def _from_attrs(step: Step, *names: str) -> list[Tensor]:
    attrs = step.attrs
    numbers = (attrs.integer(n) if isinstance(attrs[n], IntegerAttr) else attrs.integers(n) for n in names)
    return [Tensor(np.array(each, np.int64)) for each in numbers]


def _zero_points(step: Step, *fields: str) -> list[Tensor]:
    info = step.attrs.get("quantization_info")
    written = info.integers if isinstance(info, StructAttr) else dict.fromkeys(fields, 0)
    require(set(fields) == set(written), f"expected the zero points {' and '.join(fields)}")
    return [Tensor(np.int64(written[field])) for field in fields]


def _unchanged(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    return operands


_older("const", "const_shape", "reverse", "argmax")(_unchanged)
_older("reduce_all", "reduce_any", "reduce_max", "reduce_min", "reduce_sum")(_unchanged)
_older("reduce_prod", now="reduce_product")(_unchanged)
_older("div", "int_div", now="intdiv")(_unchanged)

_older("reshape")(lambda step, x: [x, *_from_attrs(step, "new_shape")])
_older("slice")(lambda step, x: [x, *_from_attrs(step, "start", "size")])
_older("tile")(lambda step, x: [x, *_from_attrs(step, "multiples")])

_older("negate", "avg_pool2d")(lambda step, x: [x, *_zero_points(step, "input_zp", "output_zp")])
_older("matmul")(lambda step, a, b: [a, b, *_zero_points(step, "a_zp", "b_zp")])


@_older("conv2d", "conv3d", "depthwise_conv2d")
def _convolution(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    return *operands, *_zero_points(step, "input_zp", "weight_zp")


@_older("transpose_conv2d")
def _transposed_convolution(step: Step, x: Tensor, weight: Tensor, bias: Tensor) -> Sequence[Tensor]:
    step.attrs |= {"out_pad": fitted_out_pad(step.op, x.shape, weight.shape)}
    return _convolution(step, x, weight, bias)


@_older("resize")
def _resize(step: Step, x: Tensor) -> Sequence[Tensor]:
    step.attrs |= {"border": DenseArrayAttr(fitted_border(step.op, x.shape))}
    return x, *_from_attrs(step, "scale", "offset", "border")


@_older("mul")
def _multiply(step: Step, a: Tensor, b: Tensor, *shift: Tensor) -> Sequence[Tensor]:
    return a, b, *(shift or (_from_attrs(step, "shift") if "shift" in step.attrs else [Tensor(0)]))


@_older("clamp")
def _clamp(step: Step, x: Tensor) -> Sequence[Tensor]:
    for end in ("min", "max"):
        if step.is_float:
            step.attrs |= {f"{end}_val": FloatAttr.of(step.attrs.number(f"{end}_fp"), F64)}
        else:
            bound = integers.saturated(np.array([step.attrs.integer(f"{end}_int")]), integral(step.source))
            step.attrs |= {f"{end}_val": IntegerAttr(int(bound[0]))}
    return [x]


@_older("apply_scale")
def _with_rounding_mode(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    mode = "DOUBLE_ROUND" if step.flag("double_round") else "SINGLE_ROUND"
    step.attrs |= {"rounding_mode": EnumAttr("rounding_mode", mode)}
    return operands


@_older("rescale")
def _rescale(step: Step, x: Tensor) -> Sequence[Tensor]:
    """An unsigned type did what the flags do today."""
    sides = {"input_unsigned": step.source, "output_unsigned": step.target}
    step.attrs |= {flag: TRUE for flag, type in sides.items() if not integral(type).is_signed}
    return _with_rounding_mode(step, x, *_from_attrs(step, "multiplier", "shift", "input_zp", "output_zp"))


@_older("pad")
def _pad(step: Step, x: Tensor, padding: Tensor, *value: Tensor) -> Sequence[Tensor]:
    return x, padding, *(value or [step.result(_zero_points(step, "input_zp")[0].data)])


@_older("transpose")
def _transpose(step: Step, x: Tensor, order: Tensor) -> Sequence[Tensor]:
    step.attrs |= {"perms": DenseArrayAttr(order.numbers())}
    return [x]


@kernel("tosa.fully_connected before 1.0")
def _fully_connected(step: Step, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """A convolution over images of one pixel."""
    of_rank(2, x, weight)
    step.attrs |= {"pad": DenseArrayAttr([0] * 4), "stride": DenseArrayAttr([1, 1])}
    x, weight = (moved(lambda array: array[:, None, None], matrix) for matrix in (x, weight))
    result = convolution(step, x, weight, bias, *_zero_points(step, "input_zp", "weight_zp"))
    return moved(lambda array: array[:, 0, 0], result)
