"""Folds weight-sized constants with NumPy, for the ops and types where it gives the very same bits."""

from __future__ import annotations

import numpy as np

from ....ir.arrays import dtype_of, from_array, to_array
from ....ir.dense import DenseAttr
from ....ir.ops import Op
from ....ir.types import BF16, F16, F32, F64, I8, I16, I32, I64, INDEX
from .. import ops

_TYPES = {I8, I16, I32, I64, INDEX, F16, BF16, F32, F64}

_UFUNCS: dict[object, np.ufunc] = {
    ops.ADDI: np.add,
    ops.SUBI: np.subtract,
    ops.MULI: np.multiply,
    ops.ANDI: np.bitwise_and,
    ops.ORI: np.bitwise_or,
    ops.XORI: np.bitwise_xor,
    ops.MAXSI: np.maximum,
    ops.MINSI: np.minimum,
    ops.ADDF: np.add,
    ops.SUBF: np.subtract,
    ops.MULF: np.multiply,
    ops.DIVF: np.divide,
    ops.NEGF: np.negative,
}
_CASTS = (ops.EXTSI, ops.TRUNCI, ops.INDEX_CAST, ops.SITOFP, ops.EXTF, ops.TRUNCF)


def fold_with_numpy(op: Op) -> DenseAttr | None:
    """None leaves the decision to the exact arithmetic."""
    if op.definition not in _UFUNCS and op.definition not in _CASTS:
        return None
    constants = [value.constant for value in op.operands if isinstance(value.constant, DenseAttr)]
    if len(constants) < len(op.operands) or any(value.element not in _TYPES for value in op.operands):
        return None
    # ml_dtypes converts an integer to bf16 by way of f32, which rounds twice.
    if op.result.element not in _TYPES or (op.definition is ops.SITOFP and op.result.element is BF16):
        return None
    arrays = [to_array(constant) for constant in constants]
    with np.errstate(all="ignore"):
        if op.definition in _UFUNCS:
            result = _UFUNCS[op.definition](*arrays)
        else:
            result = arrays[0].astype(dtype_of(op.result.element))
        if op.definition is ops.TRUNCF and (result.astype(arrays[0].dtype) != arrays[0]).any():
            return None
        # The bits of a NaN depend on the processor.
        return None if np.isnan(result).any() else from_array(op.result.shaped, result)
