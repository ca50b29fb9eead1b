"""The ops that apply an affine map."""

from __future__ import annotations

from functools import reduce

import numpy as np

from ...evaluate.integers import product_wraps, sum_wraps
from ...evaluate.runtime_errors import require
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Array, Tensor, either
from ...ir.affine import Add, AffineExpr, AffineMap, CeilDiv, Constant, Dim, FloorDiv, Mod, Mul, Symbol


@kernel("affine.apply", "affine.min", "affine.max")
def apply(step: Step, *operands: Tensor) -> Tensor:
    """Affine expressions are simplified as if on unbounded integers, so an overflow is poison."""
    map = step.attrs.of("map", AffineMap)
    inputs, overflows = [operand.data for operand in operands], []

    def value_of(expr: AffineExpr) -> Array:
        match expr:
            case Constant(value):
                return np.array(value, np.int64)
            case Dim(position):
                return inputs[position]
            case Symbol(position):
                return inputs[map.dims :][position]
            case Add(lhs, rhs):
                a, b = value_of(lhs), value_of(rhs)
                overflows.append(sum_wraps(a, b, a + b))
                return np.asarray(a + b)
            case Mul(lhs, rhs):
                a, b = value_of(lhs), value_of(rhs)
                overflows.append(product_wraps(a, b, a * b))
                return np.asarray(a * b)
        assert isinstance(expr, FloorDiv | CeilDiv | Mod)
        a, b = value_of(expr.lhs), value_of(expr.rhs)
        require(b > 0, f"the right side of '{expr.operator}' is not positive")
        return np.asarray(
            a % b if isinstance(expr, Mod) else a // b + (isinstance(expr, CeilDiv) & (a % b > 0))
        )

    data = reduce(
        np.maximum if step.op.name == "affine.max" else np.minimum, [value_of(x) for x in map.results]
    )
    shape = np.broadcast_shapes(*(operand.shape for operand in operands))
    return Tensor(np.broadcast_to(data, shape), either(*overflows, *(x.undefined for x in operands)))
