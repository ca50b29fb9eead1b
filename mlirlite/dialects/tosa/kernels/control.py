"""TOSA's control flow and variables."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....evaluate import common_kernels
from ....evaluate.elements import number_type, uninitialized
from ....evaluate.runtime_errors import Unsupported, require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Tensor, print_shape
from ....ir.ops import Op
from ....ir.symbols import nearest_table
from ....ir.types import DYNAMIC, ShapedType, compatible_shapes
from ...func.kernels import referred_to
from ..syntax.control import variable_type


@kernel("tosa.cond_if")
def branch(step: Step, condition: Tensor, *inputs: Tensor) -> Sequence[Tensor]:
    """A branch without arguments uses the values around it."""
    region = step.op.regions[0 if condition.number() else 1]
    takes_inputs = region.blocks and region.blocks[0].arguments
    return step.interpreter.run_region(region, inputs if takes_inputs else ())


kernel("tosa.while_loop")(common_kernels.while_loop)


def _variable(step: Step) -> tuple[Op, ShapedType]:
    """Before LLVM 22 it is no symbol, and may be declared anywhere in the module."""
    name, table = step.attrs.string("name"), nearest_table(step.op)
    if step.op.definition.lenient and table:
        found = [op for op in table.walk("tosa.variable") if op.attrs.string("name") == name]
    else:
        found = [referred_to(step, name)]
    if not found or found[0].name != "tosa.variable":
        raise Unsupported(f"@{name} is no variable")
    if not isinstance(type := variable_type(found[0]), ShapedType):
        raise Unsupported(f"@{name} is no tensor")
    return found[0], type


@kernel("tosa.variable", "tosa.variable before 1.0")
def declare_variable(step: Step) -> Sequence[Tensor]:
    return ()


@kernel("tosa.variable_read", "tosa.variable.read before 1.0")
def read_variable(step: Step) -> Tensor:
    """Each run starts from the initial values."""
    (variable, type), interpreter = _variable(step), step.interpreter
    if variable in interpreter.variables:
        return interpreter.variables[variable]
    require(
        type.shape is not None and DYNAMIC not in type.shape, "the variable has no shape until it is written"
    )
    interpreter.allow(type.dims)
    if "initial_value" not in variable.attrs:
        return uninitialized(type.dims, number_type(type))
    initial = interpreter.constant(variable.attrs["initial_value"])
    return initial if initial.shape else Tensor(np.broadcast_to(initial.data, type.dims))


@kernel("tosa.variable_write", "tosa.variable.write before 1.0")
def write_variable(step: Step, value: Tensor) -> Sequence[Tensor]:
    variable, type = _variable(step)
    fits = compatible_shapes(type.shape, value.shape)
    require(fits, f"the variable cannot hold the shape {print_shape(value.shape)}")
    step.interpreter.variables[variable] = value
    return ()
