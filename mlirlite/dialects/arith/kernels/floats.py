"""arith's float arithmetic."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

from ....evaluate import floats
from ....evaluate.runtime_errors import Unsupported
from ....evaluate.step import Step, elementwise, floating
from ....evaluate.tensors import Array
from ..attributes import FLOAT_PREDICATES, fast_math
from .integers import RELATIONS


def hold_to_fastmath(step: Step, *arrays: Array) -> None:
    """Under `nnan` or `ninf`, such an operand or result is poison. The other flags only permit rewrites."""
    flags = fast_math(step.op)
    for flag, test in (("nnan", np.isnan), ("ninf", np.isinf)):
        if flag in flags:
            step.undefine(*map(test, arrays))


def require_nearest_even(step: Step) -> None:
    if step.flag("roundingmode"):
        raise Unsupported("the interpreter rounds arithmetic only to the nearest even")


def arithmetic(compute: Callable[..., Array], *names: str, single: bool = False) -> None:
    @elementwise(*names, single=single)
    def formula(step: Step, *operands: Array) -> Array:
        require_nearest_even(step)
        result = compute(*operands)
        if fast_math(step.op):
            hold_to_fastmath(step, *operands, floats.rounded(result, floating(step.target)))
        return result


_basic = partial(arithmetic, single=True)
_basic(np.negative, "arith.negf")
_basic(np.add, "arith.addf")
_basic(np.subtract, "arith.subf")
_basic(np.multiply, "arith.mulf")
_basic(np.divide, "arith.divf")
_basic(np.fmod, "arith.remf")
_basic(floats.maximum, "arith.maximumf", "arith.maxf")
_basic(floats.minimum, "arith.minimumf", "arith.minf")
_basic(partial(floats.maximum, ignore_nan=True), "arith.maxnumf", "arith.maximumnumf")
_basic(partial(floats.minimum, ignore_nan=True), "arith.minnumf", "arith.minimumnumf")


@elementwise("arith.flush_denormals")
def flush_denormals(step: Step, x: Array) -> Array:
    hold_to_fastmath(step, x)
    type = floating(step.source)
    return np.where(np.abs(x) < floats.smallest(type) * 2**type.format.fraction_bits, x * 0, x)


_ORDERED: dict[str, Callable[[Array, Array], Array]] = {
    **{f"o{name}": relation for name, relation in RELATIONS.items()},
    "one": lambda a, b: (a < b) | (a > b),
    "ord": lambda a, b: (a <= b) | (a > b),
    "false": lambda a, b: np.zeros(a.shape, bool),
}
"""The predicates that no NaN meets."""
_OPPOSITES = {
    "ueq": "one",
    "ugt": "ole",
    "uge": "olt",
    "ult": "oge",
    "ule": "ogt",
    "une": "oeq",
    "uno": "ord",
    "true": "false",
}


@elementwise("arith.cmpf", single=True)
def compare(step: Step, a: Array, b: Array) -> Array:
    hold_to_fastmath(step, a, b)
    predicate = FLOAT_PREDICATES.word(step.attrs["predicate"])
    return ~_ORDERED[_OPPOSITES[predicate]](a, b) if predicate in _OPPOSITES else _ORDERED[predicate](a, b)
