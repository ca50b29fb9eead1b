"""TOSA's control flow and variables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate.elements import number_type, uninitialized
from ....evaluate.step import Step, kernel
from ....evaluate.stops import Unsupported, require
from ....evaluate.tensors import Tensor, spell_shape
from ....ir.ops import Op
from ....ir.types import DYNAMIC, compatible_shapes
from ...func.kernels import referred_to


@kernel("tosa.cond_if")
def branch(step: Step, condition: Tensor, *inputs: Tensor) -> Sequence[Tensor]:
    """A branch without arguments uses the values around it."""
    region = step.op.regions[0 if condition.number() else 1]
    takes_inputs = region.blocks and region.blocks[0].arguments
    return step.interpreter.run_region(region, inputs if takes_inputs else ())


@kernel("tosa.while_loop")
def loop(step: Step, *inputs: Tensor) -> Sequence[Tensor]:
    test, body = step.op.regions
    carried: Sequence[Tensor] = inputs
    while step.interpreter.run_region(test, carried)[0].number():
        step.interpreter.count_iteration()
        carried = step.interpreter.run_region(body, carried)
    return carried


def _variable(step: Step) -> Op:
    variable = referred_to(step, step.attrs.string("name"))
    if variable.name != "tosa.variable":
        raise Unsupported(f"@{step.attrs.string('name')} is no variable")
    return variable


@kernel("tosa.variable_read")
def read_variable(step: Step) -> Tensor:
    """Each run starts from the initial values."""
    variable, interpreter = _variable(step), step.interpreter
    if variable in interpreter.variables:
        return interpreter.variables[variable]
    shape = interpreter.constant(variable.attrs["var_shape"]).numbers()
    require(min(shape, default=0) >= 0, "the variable has no shape until it is written")
    interpreter.allow(shape)
    if "initial_value" not in variable.attrs:
        return uninitialized(shape, number_type(variable.attrs.type("type")))
    initial = interpreter.constant(variable.attrs["initial_value"])
    return initial if initial.shape else Tensor(np.broadcast_to(initial.data, shape))


@kernel("tosa.variable_write")
def write_variable(step: Step, value: Tensor) -> Sequence[Tensor]:
    variable = _variable(step)
    shape = step.interpreter.constant(variable.attrs["var_shape"]).numbers()
    fits = compatible_shapes([DYNAMIC if size < 0 else size for size in shape], value.shape)
    require(fits, f"the variable cannot hold the shape {spell_shape(value.shape)}")
    step.interpreter.variables[variable] = value
    return ()
