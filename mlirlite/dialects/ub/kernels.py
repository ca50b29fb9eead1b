"""Poison: a value all of whose elements are undefined."""

from ...evaluate.elements import declared_shape, uninitialized
from ...evaluate.runtime_errors import Unsupported
from ...evaluate.step import Step, kernel
from ...evaluate.tensors import Tensor
from ...ir.types import ShapedType


@kernel("ub.poison")
def poison(step: Step) -> Tensor:
    type = step.op.result.type
    if isinstance(type, ShapedType) and not type.is_static:
        raise Unsupported("its shape is not known")
    return uninitialized(declared_shape(type) or (), step.target)
