"""arith's conversions."""

from __future__ import annotations

import numpy as np

from ....evaluate import floats, integers
from ....evaluate.elements import from_bits
from ....evaluate.step import Step, elementwise, floating
from ....evaluate.tensors import Array
from ....ir.floats import Rounding
from ....ir.types import FloatType
from .floats import hold_to_fastmath
from .integers import promised_signs, read


def _integer_operand(step: Step, x: Array, is_signed: bool) -> Array:
    if "nonNeg" in step.attrs:
        step.undefine(read(step, True, x)[0] < 0)
    return read(step, is_signed, x)[0]


@elementwise("arith.extsi", "arith.extui", "arith.index_cast", "arith.index_castui")
def extend(step: Step, x: Array) -> Array:
    return _integer_operand(step, x, not (step.op.definition.kernel or step.op.name).endswith("ui"))


@elementwise("arith.trunci")
def truncate(step: Step, x: Array) -> Array:
    for sign in promised_signs(step):
        step.undefine(integers.low_bits(x, step.target.width, sign) != read(step, sign, x)[0])
    return x


_EXPONENT = FloatType("f8E8M0FNU")


def _exponent_of(x: Array) -> Array:
    """LLVM's one lowering of a plain `truncf` to this type keeps the exponent's bits."""
    return floats.rounded(np.abs(x), _EXPONENT, Rounding.TOWARD_ZERO)


@elementwise("arith.extf", "arith.truncf", "arith.convertf")
def convert_float(step: Step, x: Array) -> Array:
    rounding = Rounding(step.attrs.integer("roundingmode") if "roundingmode" in step.attrs else 0)
    keeps_exponent = step.target is _EXPONENT and "roundingmode" not in step.attrs
    result = _exponent_of(x) if keeps_exponent else floats.rounded(x, floating(step.target), rounding)
    hold_to_fastmath(step, x, result)
    return result


@elementwise("arith.scaling_extf", "arith.scaling_truncf")
def convert_scaled(step: Step, x: Array, scale: Array) -> Array:
    """Only the scale's exponent counts."""
    scale = _exponent_of(scale)
    if step.op.name == "arith.scaling_extf":
        return convert_float(step, x * floats.rounded(scale, floating(step.target)))
    source = floating(step.source)
    return convert_float(step, floats.rounded(x / floats.rounded(scale, source), source))


@elementwise("arith.sitofp", "arith.uitofp")
def integer_to_float(step: Step, x: Array) -> Array:
    return floats.from_integers(
        _integer_operand(step, x, step.op.name == "arith.sitofp"), floating(step.target)
    )


@elementwise("arith.fptosi", "arith.fptoui")
def float_to_integer(step: Step, x: Array) -> Array:
    is_signed, width, whole = step.op.name == "arith.fptosi", step.target.width, np.trunc(x)
    bound = np.ldexp(1.0, width - is_signed)
    fits = np.isfinite(whole) & (whole >= (-bound if is_signed else 0)) & (whole < bound)
    step.undefine(~fits)
    return integers.from_whole_floats(np.where(fits, whole, 0), width, is_signed)


@elementwise("arith.bitcast", "tensor.bitcast")
def bitcast(step: Step, x: Array) -> Array:
    """Any NaN stands for any other, so its bits are undefined, unless the type has only one."""
    source = step.source
    if isinstance(source, FloatType) and source is not step.target:
        if not str(source).endswith(("FNUZ", "FNU")):
            step.undefine(np.isnan(x))
        return from_bits(floats.to_bits(x, source), step.target)
    return x if source is step.target else from_bits(x, step.target)
