"""The unrealized cast, which can be run where the bits stay, as from `ui8` to `i8`."""

from collections.abc import Sequence

from ...evaluate.runtime_errors import Unsupported
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor
from ...ir.types import IntegerType, IntegralType


@kernel("builtin.unrealized_conversion_cast")
def unrealized_cast(step: Step, *inputs: Tensor) -> Sequence[Tensor]:
    if step.op.operand_types == step.op.result_types:
        return inputs
    if len(inputs) == len(step.op.results) == 1:
        source, target = step.source, step.target
        if source is target:
            return inputs
        if step.interpreter.is_folding and isinstance(target, IntegerType) and target.signedness:
            raise Unsupported("the constants of arith are signless")
        if (
            isinstance(source, IntegralType)
            and isinstance(target, IntegralType)
            and source.width == target.width
        ):
            step.undefine(inputs[0].undefined)
            return [step.result(inputs[0].data)]
    raise Unsupported("it does not say how to convert")
