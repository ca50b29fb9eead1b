"""Ops on batches of matrices: products and Fourier transforms."""

from __future__ import annotations

from collections.abc import Mapping

from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import DYNAMIC, F16, FloatType, IntegerType, Shape, shape_of
from ....syntax.statement import Statement
from ....verify.checks import Invalid, same_elements
from ....verify.constraints import BOOL_ATTR
from ....verify.inference import common_shape
from ... import NEWEST_RELEASE
from ..constraints import LOCAL_BOUND, ZERO_POINT, storage_of, tensor
from .common import (
    WIDER,
    common_size,
    dims,
    each,
    element_like,
    follows,
    has_one_scale,
    lettered_sizes,
    operator,
    same_shapes,
    zero_points,
)
from .elementwise import broadcast_sizes

_3D = tensor(rank=3)
_PRODUCTS: Mapping[Type, Type] = {**WIDER, FloatType("f8E4M3FN"): F16, FloatType("f8E5M2"): F16}


def _matmul_shape(op: Op) -> Shape:
    sizes = lettered_sizes(*zip(("NHC", "NCW"), op.operands))
    return sizes["N"], sizes["H"], sizes["W"]


def _quantized_width(element: Type) -> int | None:
    stored = storage_of(element)
    return stored.width if has_one_scale(element) and isinstance(stored, IntegerType) else None


def _verify_matmul(op: Op) -> None:
    a, b = (operand.element for operand in op.operands[:2])
    if _quantized_width(a) != _quantized_width(b):
        raise Invalid(f"requires a and b to be quantized to one width, or not at all, found {a} and {b}")
    zero_points("a", "b")(op)


MATMUL = operator(
    "matmul",
    each("a b", _3D) | each("a_zp b_zp", ZERO_POINT),
    _3D,
    {},
    _verify_matmul,
    shape=_matmul_shape,
    types=element_like(0, _PRODUCTS),
)


def batched_shape(op: Op, transposed: bool = False) -> Shape | None:
    """For matrices in batches of any rank, which broadcast. `transposed` tells how `b` is given."""
    a, b = (shape_of(operand.type) for operand in op.operands[:2])
    if not (a and b):
        return None
    inner, width = reversed(b[-2:]) if transposed else b[-2:]
    common_size("the dimension C", a[-1], inner)
    return *broadcast_sizes(a[:-2], b[:-2]), a[-2], width


def _broadcasts_batch(statement: Statement) -> bool:
    shapes = [shape_of(type) or () for type in statement.operand_types[:2]]
    batches = {shape[0] for shape in shapes if len(shape) == 3}
    return len(statement.operand_types) == len(MATMUL.operands) and 1 in batches and max(batches) > 1


_MATRICES = tensor(min_rank=2)

# A definition of its own keeps it from the rewrites of matmuls, which take one batch axis for granted.
BROADCASTING_MATMUL = operator(
    "matmul",
    {**MATMUL.operands, **each("a b", _MATRICES)},
    _MATRICES,
    {},
    _verify_matmul,
    follows(batched_shape),
    when=_broadcasts_batch,
    since=NEWEST_RELEASE,
    own_rules=True,
    shape=batched_shape,
    types=MATMUL.types,
)


def _half_spectrum(op: Op) -> Shape:
    batch, height, width = dims(op.operands[0], 3)
    return batch, height, DYNAMIC if width == DYNAMIC else width // 2 + 1


def _verify_fourier(op: Op) -> None:
    same_elements(op)
    if not isinstance(op.result.element, FloatType):
        raise Invalid(f"requires tensors of floats, found {op.result.element}")
    for size in (size for operand in op.operands for size in dims(operand, 3)[1:]):
        if size != DYNAMIC and size.bit_count() != 1:
            raise Invalid(f"requires a height and a width that are powers of two, found {size}")


_SPECTRUM = each("output_real output_imag", _3D)

FFT2D = operator(
    "fft2d",
    each("input_real input_imag", _3D),
    _SPECTRUM,
    {"inverse": BOOL_ATTR} | LOCAL_BOUND,
    same_shapes(),
    _verify_fourier,
    shape=common_shape,
)
RFFT2D = operator(
    "rfft2d",
    {"input_real": _3D},
    _SPECTRUM,
    LOCAL_BOUND,
    same_shapes("output_real", "output_imag"),
    _verify_fourier,
    follows(_half_spectrum),
    shape=_half_spectrum,
)
