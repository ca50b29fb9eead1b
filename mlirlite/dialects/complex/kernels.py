"""The value of a complex constant."""

from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor


@kernel("complex.constant")
def constant(step: Step) -> Tensor:
    return step.interpreter.constant(step.attrs["value"])
