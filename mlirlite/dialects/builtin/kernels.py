"""The unrealized cast, which can be run only where it converts nothing."""

from collections.abc import Sequence

from ...evaluate.runtime_errors import Unsupported
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor


@kernel("builtin.unrealized_conversion_cast")
def unrealized_cast(step: Step, *inputs: Tensor) -> Sequence[Tensor]:
    if step.op.operand_types != step.op.result_types:
        raise Unsupported("it does not say how to convert")
    return inputs
