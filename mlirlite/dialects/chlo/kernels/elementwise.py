"""CHLO's functions of each element, and its forms of StableHLO's ops that broadcast."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate import floats
from ....evaluate.elements import complex_of
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import KERNELS, Step, floating, integral, kernel
from ....evaluate.tensors import Array, Tensor, print_shape
from ...stablehlo.kernels.defining import elementwise
from ...stablehlo.kernels.elementwise import Function, computes
from .. import DIALECT
from ..ops import aligned_shapes
from . import special

_OPS = {name.removeprefix("chlo."): definition for name, definition in DIALECT.ops.items()}


def _asin_acos_kernel(z: Array) -> Array:
    """The real and the imaginary part that `asin` and `acos` are both made from."""
    return complex_of((np.sqrt(1 - z) * np.sqrt(1 + z)).real, np.abs(np.arcsin(z).imag))


def _of_reals(function: Function) -> Function:
    def apply(*arrays: Array) -> Array:
        if arrays[0].dtype.kind != "f":
            raise Unsupported("it is defined only on floats")
        return np.asarray(function(*arrays))

    return apply


_FUNCTIONS: dict[str, Function] = {
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("cos", "cosh", "sin", "sinh", "tan", "tanh")},
    **{name: getattr(np, name) for name in ("conj", "cosh", "sinh", "square", "tan")},
    **{name: getattr(special, name) for name in ("digamma", "erf_inv", "erfc", "lgamma", "zeta")},
    "_asin_acos_kernel": _asin_acos_kernel,
    "bessel_i1e": _of_reals(special.bessel_i1e),
    "erf": floats.erf,
    "is_inf": np.isinf,
    "is_neg_inf": np.isneginf,
    "is_pos_inf": np.isposinf,
    "polygamma": _of_reals(special.polygamma),
}
for _name, _function in _FUNCTIONS.items():
    computes(_OPS[_name], _function)


@elementwise(_OPS["next_after"])
def next_after(step: Step, x: Array, toward: Array) -> Array:
    type = floating(step.source)
    bits = floats.to_bits(np.abs(x), type)
    size = floats.from_bits(np.where((toward > x) == (x > 0), bits + 1, bits - 1), type)
    moved = np.where(x == 0, np.copysign(floats.smallest(type), toward), np.copysign(size, x))
    return np.select([np.isnan(x) | np.isnan(toward), x == toward], [np.nan, toward], moved)


@elementwise(_OPS["mulhi"])
def high_product(step: Step, a: Array, b: Array) -> Array:
    width = integral(step.source).width
    return np.asarray((a if width < 32 else a.astype(object)) * b >> width)


@kernel(*(f"chlo.{name}" for name in _OPS if name.startswith("broadcast_")))
def broadcasting(step: Step, *operands: Tensor) -> Tensor | Sequence[Tensor]:
    aligned = list(map(Tensor.reshape, operands, aligned_shapes(step.op, *(x.shape for x in operands))))
    fits = all(len({1, *sizes}) <= 2 for sizes in zip(*(x.shape for x in aligned)))
    require(fits, f"the shapes {' and '.join(print_shape(x.shape) for x in operands)} do not broadcast")
    step.interpreter.allow(shape := np.broadcast_shapes(*(x.shape for x in aligned)))
    name = step.op.name.removeprefix("chlo.broadcast_")
    plain = KERNELS[f"chlo.{name}" if name in _OPS else f"stablehlo.{name}"]
    return plain(step, *(x.broadcast_to(shape) for x in aligned))
