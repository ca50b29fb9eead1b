"""`composite`, and the custom calls whose meaning is known."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ....errors import clipped
from ....evaluate import floats
from ....evaluate.elements import Number
from ....evaluate.runtime_errors import Failed, Unsupported
from ....evaluate.step import Step
from ....evaluate.tensors import Array, Tensor, print_shape
from ....ir.types import ComplexType, FloatType
from ...func.kernels import referred_to
from ..ops.calls import ANNOTATIONS, COMPOSITE, CUSTOM_CALL, assertion_message
from .defining import runs
from .dynamic_calls import DYNAMIC_CALLS

_TOLERANCE = 1e-3
_ULPS = 3


@runs(COMPOSITE)
def composite(step: Step, *inputs: Tensor) -> Sequence[Tensor]:
    return step.interpreter.call(referred_to(step, step.attrs.symbol("decomposition")), inputs)


def _assert_shape(step: Step, holds: Tensor, *sizes: Tensor) -> None:
    if not holds.number():
        raise Failed(assertion_message(step.op, [size.number() for size in sizes]))


def _ordinal(data: Array, type: FloatType) -> Array:
    """Neighbouring floats get neighbouring integers."""
    steps = floats.to_bits(np.abs(data), type).astype(object)
    return np.where(data < 0, -steps, steps)


_NEARNESS: dict[str, Callable[[Array, Array, FloatType], Array]] = {
    "check.expect_eq": lambda a, b, type: a == b,
    "check.expect_almost_eq": lambda a, b, type: np.abs(a - b) <= _TOLERANCE,
    "check.expect_close": lambda a, b, type: np.abs(_ordinal(a, type) - _ordinal(b, type)) <= _ULPS,
}
"""When two finite floats agree."""


def _agree(target: str, a: Array, b: Array, number: Number) -> Array:
    if isinstance(number, ComplexType):
        return _agree(target, a.real, b.real, number.part) & _agree(target, a.imag, b.imag, number.part)
    if not isinstance(number, FloatType):
        return np.asarray(a == b)
    is_near = np.isfinite(a) & np.isfinite(b) & _NEARNESS[target](a, b, number)
    return np.asarray(is_near | (a == b) | (np.isnan(a) & np.isnan(b)))


def _expect(step: Step, target: str, found: Tensor, wanted: Tensor) -> None:
    if found.shape != wanted.shape:
        raise Failed(f"@{target} expected the shape {print_shape(wanted.shape)}, found {list(found.shape)}")
    a, b = found.defined().ravel(), wanted.defined().ravel()
    for at in np.flatnonzero(~_agree(target, a, b, step.source))[:1]:
        place = [int(index) for index in np.unravel_index(at, found.shape)]
        raise Failed(f"@{target} expected {b[at]} for element {place}, found {a[at]}")


@runs(CUSTOM_CALL)
def custom_call(step: Step, *inputs: Tensor) -> Tensor | Sequence[Tensor]:
    target, types = step.attrs.string("call_target_name"), step.op.operand_types
    is_pair = len(types) == 2 and types[0] is types[1]
    if target in DYNAMIC_CALLS:
        return DYNAMIC_CALLS[target](step, *inputs)
    if target in ANNOTATIONS and types == step.op.result_types:
        return inputs
    if target == "shape_assertion" and inputs:
        _assert_shape(step, *inputs)
    elif target in _NEARNESS and is_pair:
        _expect(step, target, *inputs)
    elif target == "check.eq" and is_pair and step.op.results and inputs[0].shape == inputs[1].shape:
        a, b = (x.defined().ravel() for x in inputs)
        return [step.result(np.asarray(_agree("check.expect_almost_eq", a, b, step.source).all()))]
    else:
        raise Unsupported(f"the interpreter does not know what @{clipped(target)} computes")
    return ()
