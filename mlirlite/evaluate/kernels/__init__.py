"""What each op computes: one file for each dialect and subject, which registers its kernels by op name."""

from __future__ import annotations

from ...ir.ops import Op
from ..stops import Unsupported
from . import (  # noqa: F401
    affine,
    arith_casts,
    arith_floats,
    arith_integers,
    common,
    func,
    linalg,
    tensor_elements,
    tensor_layout,
    tosa_control,
    tosa_conversions,
    tosa_elementwise,
    tosa_images,
    tosa_layout,
    tosa_products,
    tosa_reductions,
    tosa_shapes,
)
from .step import KERNELS, Kernel


def find_kernel(op: Op) -> Kernel:
    if not op.definition.dialect or op.name not in KERNELS:
        raise Unsupported("the interpreter does not know what it computes")
    if op.definition.until and op.name.startswith("tosa.") and op.name != "tosa.concat":
        raise Unsupported(f"the interpreter lacks this form, of LLVM {op.definition.until} and earlier")
    return KERNELS[op.name]
