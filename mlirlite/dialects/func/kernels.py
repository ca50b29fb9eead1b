"""Calls. A function as a value is a tensor whose one element is the function's name."""

from __future__ import annotations

import numpy as np

from ...evaluate.runtime_errors import Unsupported
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor
from ...ir.ops import Op
from ...ir.symbols import nearest_table


def referred_to(step: Step, name: str) -> Op:
    table = nearest_table(step.op)
    symbol = step.interpreter.symbols_in(table).get(name) if table else None
    if not symbol or not symbol.definition.dialect:
        raise Unsupported(f"the interpreter finds no definition of @{name}")
    return symbol


@kernel("func.call")
def call(step: Step, *arguments: Tensor) -> list[Tensor]:
    return step.interpreter.call(referred_to(step, step.attrs.symbol("callee")), arguments)


@kernel("func.constant")
def function_constant(step: Step) -> Tensor:
    return Tensor(np.array(step.attrs.symbol("value"), object))


@kernel("func.call_indirect")
def call_indirect(step: Step, callee: Tensor, *arguments: Tensor) -> list[Tensor]:
    if callee.shape:
        raise Unsupported("it calls another function for each element of a tensor")
    return step.interpreter.call(referred_to(step, callee.number()), arguments)
