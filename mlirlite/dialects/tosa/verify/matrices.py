"""Ops on batches of matrices: products and Fourier transforms."""

from __future__ import annotations

from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import DYNAMIC, FloatType, IntegerType, shape_of
from ....verify.checks import Invalid, same_elements
from ..constraints import storage_of
from .common import (
    carries_elements,
    common_size,
    dims,
    expect_shape,
    has_one_scale,
    lettered_sizes,
    same_shapes,
    zero_points,
)
from .conversions import blocks_in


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
    a, a_scale, b, b_scale = op.operands
    sizes = lettered_sizes(("NHC", a), ("NHS", a_scale), ("DWC", b), ("DWS", b_scale))
    if DYNAMIC not in (sizes["N"], sizes["D"]) and sizes["D"] not in (1, sizes["N"]):
        raise Invalid(f"expected b to have a batch size of 1 or {sizes['N']}, found {sizes['D']}")
    common_size("the number of blocks", blocks_in(sizes["C"]), sizes["S"])
    expect_shape(op.result, [sizes["N"], sizes["H"], sizes["W"]])


def _fourier(op: Op) -> None:
    same_elements(op)
    if not isinstance(op.result.element, FloatType):
        raise Invalid(f"requires tensors of floats, found {op.result.element}")
    for size in (size for operand in op.operands for size in dims(operand, 3)[1:]):
        if size != DYNAMIC and size.bit_count() != 1:
            raise Invalid(f"requires a height and a width that are powers of two, found {size}")


def _half_spectrum(op: Op) -> None:
    if shape := shape_of(op.operands[0].type):
        batch, height, width = shape
        expect_shape(op.result, [batch, height, DYNAMIC if width == DYNAMIC else width // 2 + 1])


FFT = (same_shapes(), _fourier)
REAL_FFT = (same_shapes("output_real", "output_imag"), _fourier, _half_spectrum)
