"""The custom calls that JAX writes where a symbolic size would be an op's attribute.

No verifier has seen their operands, so each checks its own.
"""

from __future__ import annotations

from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import Kernel, Step
from ....evaluate.tensors import Tensor
from ....ir.attributes import SymbolRefAttr
from ....ir.symbols import signature
from ....ir.types import FunctionType, TensorType
from ...func.kernels import referred_to
from ..attributes import RNG_ALGORITHM
from ..constraints import INTEGERS, TENSOR
from ..ops.numerics import RANDOM_WORDS
from ..windows import Window
from .random import random_bits
from .reducer import Reducer, Values
from .reductions import pooled
from .sorting import top_k


def _require_form(step: Step, tensors: int, integers: int, results: int) -> None:
    """It takes so many tensors, and then so many of integers."""
    types = step.op.operand_types
    fits = tensors > 0 and (len(types), len(step.op.results)) == (tensors + integers, results)
    if not (fits and all(map(TENSOR.test, types)) and all(map(INTEGERS.test, types[tensors:]))):
        raise Unsupported("it does not have the operands and results that JAX gives it")


def _reduce_window(step: Step, *operands: Tensor) -> Values:
    count, attrs = len(step.op.results), step.attrs
    _require_form(step, 2 * count, 5, count)
    inputs, starts, shape = operands[:count], operands[count : 2 * count], operands[0].shape
    sizes, strides, base, dilations, padding = (tuple(x.numbers()) for x in operands[-5:])
    window = Window(sizes, strides, padding[::2], padding[1::2], base, dilations)
    fits = [x.shape for x in (*inputs, *starts)] == [shape] * count + [()] * count
    fits &= set(map(len, window)) == {len(shape)} and min(sizes + strides + base + dilations, default=1) > 0
    require(fits, "its window does not fit its inputs")
    names = attrs.array("called_computations", SymbolRefAttr) if "called_computations" in attrs else ()
    function = referred_to(step, names[0].path[0]) if names else None
    scalars = tuple(TensorType((), value.element) for value in step.op.operands[:count])
    if not (function and function.name == "func.func" and len(function.regions[0].blocks) == 1):
        raise Unsupported("it names no function to reduce with")
    if signature(function) is not FunctionType(scalars * 2, scalars):
        raise Unsupported("its function does not combine elements of its inputs")
    return pooled(step, Reducer(step, function.regions[0]), window, inputs, starts)


def _top_k(step: Step, *operands: Tensor) -> Values:
    _require_form(step, 1, 1, 2)
    x, k = operands[0], operands[1].number()
    require(bool(x.shape) and 0 <= k <= x.shape[-1], f"its last axis does not have {k} elements")
    return top_k(step, x, k)


def _random_bits(step: Step, *operands: Tensor) -> Values:
    _require_form(step, 1, 1, 2)
    has_algorithm = RNG_ALGORITHM.constraint.test(step.attrs.get("rng_algorithm"))
    if not (has_algorithm and all(map(RANDOM_WORDS.test, [step.op.operands[0].type, *step.op.result_types]))):
        raise Unsupported("it names no algorithm, or has a type that holds no random bits")
    return random_bits(step, *operands)


DYNAMIC_CALLS: dict[str, Kernel] = {
    "stablehlo.dynamic_reduce_window": _reduce_window,
    "stablehlo.dynamic_top_k": _top_k,
    "stablehlo.dynamic_rng_bit_generator": _random_bits,
}
