"""TOSA's elementwise operators. Where the specification calls a result unpredictable, it is undefined."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ....evaluate import common_kernels, floats, integers
from ....evaluate.elements import Number
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, elementwise, floating, integral, kernel
from ....evaluate.tensors import Array, Tensor
from ....ir.types import IntegralType
from ...arith.kernels.integers import Binary, read, shift_amounts
from ..types import IGNORE


def ignores_nan(step: Step) -> bool:
    return step.attrs.get("nan_mode") is IGNORE


def within_range(step: Step, exact: Array) -> Array:
    """An integer result that does not fit its type is unpredictable."""
    if isinstance(step.target, IntegralType):
        step.undefine(integers.outside(exact, step.target))
    return exact


def zero_point(type: Number, point: Tensor | int) -> int:
    number: int = point.number() if isinstance(point, Tensor) else point
    is_byte = isinstance(type, IntegralType) and type.width == 8
    require(is_byte or number == 0, f"a zero point of {type} must be 0, found {number}")
    return number


def _on_floats(name: str, compute: Callable[..., Array]) -> None:
    @elementwise(f"tosa.{name}")
    def formula(step: Step, *operands: Array) -> Array:
        floating(step.source)
        return compute(*operands)


def _on_integers(name: str, compute: Callable[..., Array]) -> None:
    @elementwise(f"tosa.{name}")
    def formula(step: Step, *operands: Array) -> Array:
        integral(step.source)
        return compute(*operands)


_on_floats("ceil", np.ceil)
_on_floats("floor", np.floor)
_on_floats("cos", np.cos)
_on_floats("sin", np.sin)
_on_floats("exp", np.exp)
_on_floats("log", np.log)
_on_floats("tanh", np.tanh)
_on_floats("erf", floats.erf)
_on_floats("reciprocal", np.reciprocal)
_on_floats("rsqrt", lambda x: 1 / np.sqrt(x))
_on_floats("sigmoid", lambda x: 1 / (1 + np.exp(-x)))

for _kind in ("bitwise", "logical"):
    _on_integers(f"{_kind}_not", np.invert)
    _on_integers(f"{_kind}_and", np.bitwise_and)
    _on_integers(f"{_kind}_or", np.bitwise_or)
    _on_integers(f"{_kind}_xor", np.bitwise_xor)

elementwise("tosa.equal", single=True)(lambda step, a, b: a == b)
elementwise("tosa.greater", single=True)(lambda step, a, b: a > b)
elementwise("tosa.greater_equal", single=True)(lambda step, a, b: a >= b)
elementwise("tosa.maximum", single=True)(lambda step, a, b: floats.maximum(a, b, ignores_nan(step)))
elementwise("tosa.minimum", single=True)(lambda step, a, b: floats.minimum(a, b, ignores_nan(step)))


def _checked(name: str, compute: Binary, wraps: Callable[[Array, Array, Array], Array]) -> None:
    @elementwise(f"tosa.{name}", single=True)
    def formula(step: Step, a: Array, b: Array) -> Array:
        result = compute(a, b)
        if not step.is_float:
            step.undefine(wraps(a, b, integers.wrapped(result, integral(step.target))))
        return result


_checked("add", np.add, integers.sum_wraps)
_checked("sub", np.subtract, integers.difference_wraps)


@elementwise("tosa.pow")
def power(step: Step, base: Array, exponent: Array) -> Array:
    """The specification wants no negative base. Exporters write `x ** 3` all the same, so that is let by."""
    floating(step.source)
    is_product = step.op.operands[1].constant is not None and (exponent == np.floor(exponent))
    step.undefine((base < 0) & np.logical_not(is_product), (base == 0) & (exponent <= 0))
    step.undefine(~np.isfinite(base), ~np.isfinite(exponent))
    return np.asarray(np.power(base, exponent))


@elementwise("tosa.abs", single=True)
def absolute(step: Step, x: Array) -> Array:
    if not step.is_float:
        step.undefine(integers.wrapped(np.abs(x), integral(step.target)) < 0)
    return np.abs(x)


@elementwise("tosa.negate", parameters=2, single=True)
def negate(step: Step, x: Array, input_zp: int, output_zp: int) -> Array:
    """Integers are negated in 32 bits or more, and then saturate."""
    input_zp, output_zp = zero_point(step.source, input_zp), zero_point(step.target, output_zp)
    if step.is_float:
        return -x
    exact = input_zp - integers.with_room(x, step.source.width + 2) + output_zp
    if step.source.width >= 32:
        return within_range(step, exact)
    return integers.saturated(exact, integral(step.target))


@elementwise("tosa.mul", parameters=1, single=True)
def multiply(step: Step, a: Array, b: Array, shift: int) -> Array:
    """Without a shift, an integer product wraps."""
    if not shift:
        return a * b if step.is_float else integers.with_room(a, step.target.width) * b
    require(
        not step.is_float and step.source.width == 32 and 0 < shift < 64,
        f"it cannot shift {step.source} by {shift}",
    )
    product = integers.with_room(a, 2 * step.source.width) * b
    return within_range(step, ((product >> (shift - 1)) + 1) >> 1)


@elementwise("tosa.intdiv")
def divide(step: Step, a: Array, b: Array) -> Array:
    step.undefine(b == 0, (a == integral(step.source).limits()[0]) & (b == -1))
    return integers.divide_toward_zero(a, np.where(b == 0, 1, b))


@elementwise("tosa.clamp", single=True)
def clamp(step: Step, x: Array) -> Array:
    lowest, highest = (step.interpreter.constant(step.attrs[end]).single for end in ("min_val", "max_val"))
    if not step.is_float:  # The bounds of unsigned elements are written as signless.
        lowest, highest = (integers.wrapped(end, integral(step.source)) for end in (lowest, highest))
    return floats.minimum(floats.maximum(x, lowest, ignores_nan(step)), highest)


@elementwise("tosa.clz")
def count_leading_zeros(step: Step, x: Array) -> Array:
    return integral(step.source).width - integers.bit_length(read(step, False, x)[0])


@elementwise("tosa.logical_left_shift", "tosa.logical_right_shift")
def logical_shift(step: Step, a: Array, b: Array) -> Array:
    integral(step.source)
    (a,), b = read(step, False, a), shift_amounts(step, b)
    return a << b if step.op.name == "tosa.logical_left_shift" else a >> b


@elementwise("tosa.arithmetic_right_shift")
def arithmetic_shift(step: Step, a: Array, b: Array) -> Array:
    integral(step.source)
    b = shift_amounts(step, b).astype(a.dtype)
    last_out = np.where(b > 0, a >> (np.maximum(b, 1) - 1) & 1, 0)
    return (a >> b) + last_out if step.flag("round") else a >> b


@kernel("tosa.table")
def look_up(step: Step, x: Tensor, table: Tensor) -> Tensor:
    """An 8-bit input picks an entry. A 16-bit one interpolates between two, with 7 bits of fraction."""
    width = integral(step.source).width
    is_known = (width, table.data.size) in ((8, 256), (16, 513))
    require(is_known, f"a table of {table.data.size} entries does not suit an input of {step.source}")
    position = x.data - integral(step.source).limits()[0]
    if width == 8:
        step.undefine(x.undefined, table.mask[position])
        return step.result(table.data[position])
    entry, fraction = position >> 7, position & 127
    base, slope = table.data[entry], table.data[entry + 1] - table.data[entry]
    step.undefine(
        x.undefined, table.mask[entry], table.mask[entry + 1], (slope < -(2**15)) | (slope >= 2**15)
    )
    return step.result((base << 7) + slope * fraction)


kernel("tosa.select")(common_kernels.select)
