"""Registers a kernel, and does for it what holds for every op: dynamic sizes, and quantized types."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....evaluate.elements import Number
from ....evaluate.runtime_errors import Undefined
from ....evaluate.step import AnyKernel, Formula, Step, kernel, over_elements
from ....evaluate.tensors import Array, Tensor
from ....ir.definitions import OpDefinition
from ....ir.ops import Block, Op
from ....ir.types import TensorType
from ....verify.checks import Invalid
from ..quantization import quantized
from .casting import converted, expressed, rounded_to


class _StepOnReals(Step):
    """It sees each quantized type as the floats that it expresses."""

    @property
    def source(self) -> Number:
        return expressed(self.op.operands[0].element)

    @property
    def target(self) -> Number:
        return expressed(self.op.result.element)

    def result(self, data: Array, position: int = 0) -> Tensor:
        return rounded_to(self.op.results[position].element, data, self._undefined)


def runs(*definitions: OpDefinition, on_reals: bool = False) -> Callable[[AnyKernel], AnyKernel]:
    """The kernel may take for granted all that the op's shape rule checks, for the sizes of this run.

    With `on_reals` its operands are dequantized, and `step.result` quantizes.
    """

    def register(function: AnyKernel) -> AnyKernel:
        @kernel(*(definition.name for definition in definitions))
        def run(step: Step, *operands: Tensor) -> Tensor | Sequence[Tensor]:
            op = step.op
            if not op.definition.elementwise:
                _require_shapes(op, operands)
            if on_reals and any(map(quantized, (*op.operands, *op.results))):
                reals = [converted(x, v.element, expressed(v.element)) for x, v in zip(operands, op.operands)]
                return function(_StepOnReals(step.interpreter, op), *reals)
            return function(step, *operands)

        return function

    return register


def elementwise(*definitions: OpDefinition, single: bool = False) -> Callable[[Formula], Formula]:
    """As `evaluate.step.elementwise`, on reals."""

    def register(formula: Formula) -> Formula:
        runs(*definitions, on_reals=True)(over_elements(formula, single=single))
        return formula

    return register


def _require_shapes(op: Op, operands: Sequence[Tensor]) -> None:
    types = [
        TensorType(x.shape, type.element) if isinstance(type, TensorType) and not type.is_static else type
        for x, type in zip(operands, op.operand_types)
    ]
    if types != op.operand_types:
        static = op.definition.create(Block(types).arguments, op.result_types, op.attrs)
        try:
            for rule in op.definition.shape_rules(len(op.results)) or ():
                rule(static)
        except Invalid as error:
            raise Undefined(f"it {error}") from None
