"""Ops on batches of matrices: products and Fourier transforms."""

from __future__ import annotations

from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import DYNAMIC, FloatType, IntegerType
from ....verify.checks import Invalid, same_elements
from ..constraints import storage_of
from ..shapes import windows as rules
from ..shapes.common import dims
from .common import carries_elements, expect_shape, follows, has_one_scale, same_shapes, zero_points


def _quantized_width(element: Type) -> int | None:
    stored = storage_of(element)
    return stored.width if has_one_scale(element) and isinstance(stored, IntegerType) else None


def matmul(op: Op) -> None:
    a, b = (operand.element for operand in op.operands[:2])
    if _quantized_width(a) != _quantized_width(b):
        raise Invalid(f"requires a and b to be quantized to one width, or not at all, found {a} and {b}")
    zero_points("a", "b")(op)


def matmul_t_block_scaled(op: Op) -> None:
    carries_elements("a_data", "b_data")(op)
    expect_shape(op.result, rules.matmul_t_block_scaled(op))


def _fourier(op: Op) -> None:
    same_elements(op)
    if not isinstance(op.result.element, FloatType):
        raise Invalid(f"requires tensors of floats, found {op.result.element}")
    for size in (size for operand in op.operands for size in dims(operand, 3)[1:]):
        if size != DYNAMIC and size.bit_count() != 1:
            raise Invalid(f"requires a height and a width that are powers of two, found {size}")


FFT = (same_shapes(), _fourier)
REAL_FFT = (same_shapes("output_real", "output_imag"), _fourier, follows(rules.half_spectrum))
