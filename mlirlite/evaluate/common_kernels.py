"""Kernels that several dialects register for their own ops."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..ir.types import IntegralType
from .elements import declared_shape, fitted
from .runtime_errors import Unsupported, require
from .step import Step, common_shape
from .tensors import Array, Tensor, either, moved, print_shape


def constant(step: Step) -> Tensor:
    attrs, name = step.op.attrs, step.op.definition.constant
    tensor = step.interpreter.constant(attrs[name])
    if attrs.type_of(name) is step.op.result.type:
        return tensor
    if isinstance(step.target, IntegralType) != (tensor.data.dtype.kind in "iuO"):
        raise Unsupported(f"its elements are not of type {step.target}")
    # Quantized elements are written as signless integers, and the empty shape as one unused number.
    return fitted(
        tensor.data[:0] if declared_shape(step.op.result.type) == (0,) else tensor.data, step.target
    )


def identity(step: Step, source: Tensor) -> Tensor:
    return source


def select(step: Step, condition: Tensor, if_true: Tensor, if_false: Tensor) -> Tensor:
    """Poison in the operand that is not chosen does no harm."""
    if not condition.shape and not step.op.definition.broadcasts:
        chosen = if_true if condition.data else if_false
    else:
        common_shape(step, [condition, if_true, if_false])
        chosen = moved(lambda a, b: _where(condition.stored, a, b), if_true, if_false)
    return Tensor(chosen.stored, either(chosen.undefined, condition.undefined))


def _where(condition: Array, a: Array, b: Array) -> Array:
    if condition.dtype == bool and a.dtype == np.float32:  # Bit by bit, since branches would mispredict.
        true_bits, false_bits = a.view(np.int32), b.view(np.int32)
        return np.asarray(false_bits ^ (true_bits ^ false_bits) * condition).view(np.float32)
    return np.where(condition, a, b)


def concat(step: Step, *inputs: Tensor) -> Tensor:
    axis, rank = step.attrs.integer(step.op.definition.axis or "axis"), len(inputs[0].shape)
    require(-rank <= axis < rank, f"a tensor of rank {rank} has no axis {axis}")
    axis %= rank
    others = {(len(part.shape), part.shape[:axis], part.shape[axis + 1 :]) for part in inputs}
    shapes = " and ".join(dict.fromkeys(print_shape(part.shape) for part in inputs))
    require(len(others) == 1, f"the shapes {shapes} differ off axis {axis}")
    step.interpreter.allow([sum(part.size for part in inputs)])
    return moved(lambda *arrays: np.concatenate(arrays, axis), *inputs)


def while_loop(step: Step, *inputs: Tensor) -> Sequence[Tensor]:
    """The first region gives the condition, and the second the next values."""
    test, body = step.op.regions
    carried: Sequence[Tensor] = inputs
    while step.interpreter.run_region(test, carried)[0].number():
        step.interpreter.count_iteration()
        carried = step.interpreter.run_region(body, carried)
    return carried
