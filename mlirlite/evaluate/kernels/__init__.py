"""What each op computes: one file for each dialect and subject, which registers its kernels by op name."""

from __future__ import annotations

from ...dialects import LAST_BEFORE_TOSA_1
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
from .tosa_older import OLDER_KERNELS


def find_kernel(op: Op) -> Kernel:
    until = op.definition.until
    is_older = until and until <= LAST_BEFORE_TOSA_1 and op.name.startswith("tosa.")
    kernels = OLDER_KERNELS if is_older else KERNELS
    if not op.definition.dialect or op.name not in kernels:
        raise Unsupported("the interpreter does not know what it computes")
    return kernels[op.name]
