"""Runs a module's function on NumPy arrays."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from ..errors import MlirError, clipped
from ..evaluate.exchange import array_of, tensor_of
from ..evaluate.functions import chosen_name, functions_by_name
from ..evaluate.interpreter import Interpreter, Limits
from ..evaluate.runtime_errors import RunError
from ..evaluate.tensors import Array, Tensor
from ..evaluate.tuples import flat_signature
from ..ir.interned import Type
from ..ir.symbols import signature
from .module import Module, program_of


def run(module: Module, *inputs: ArrayLike, function: str | None = None) -> list[Array]:
    """An array for each result of `function`, which by default is `main` or the only public one."""
    program = program_of(module)
    functions = functions_by_name(program)
    name = chosen_name(functions, function, program.source.name, "function=")
    type = flat_signature(signature(functions[name]))
    if len(inputs) != len(type.inputs):
        raise MlirError(f"expected {len(type.inputs)} inputs for @{name}{clipped(type)}, found {len(inputs)}")
    try:
        pairs = enumerate(zip(inputs, type.inputs))
        arguments = [_argument(data, wanted, f"input {at}") for at, (data, wanted) in pairs]
        results = enumerate(
            zip(Interpreter(program, Limits(), fast=True).run(functions[name], arguments), type.results)
        )
        return [array_of(tensor, own, f"result {at} is no array") for at, (tensor, own) in results]
    except RunError as error:
        raise error.at(program, functions[name]).diagnostic from None


def _argument(data: ArrayLike, type: Type, name: str) -> Tensor:
    if isinstance(data, Mapping):
        raise MlirError(f"{name} is a dictionary; give the arrays in order, as in run(module, x, y)")
    try:
        array = np.asarray(data)
    except ValueError:
        raise MlirError(f"{name} has rows of different lengths") from None
    return tensor_of(array, type, name)
