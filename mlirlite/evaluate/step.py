"""What a kernel is: a function of a `Step` and the op's operands, registered under the op's name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..ir.definitions import OpDefinition
from ..ir.ops import Op
from ..ir.types import DYNAMIC, FloatType, IntegralType, Shape, ShapedType
from ..loading import import_module
from .elements import Number, fitted, number_type
from .runtime_errors import Undefined, Unsupported
from .tensors import Array, Tensor, either, print_shape

if TYPE_CHECKING:
    from .interpreter import Interpreter


class Step:
    """One execution of one op."""

    def __init__(self, interpreter: Interpreter, op: Op) -> None:
        self.interpreter = interpreter
        self.op = op
        self.attrs = op.attrs
        self._undefined: ArrayLike | None = None

    @property
    def source(self) -> Number:
        """The first operand's element type."""
        return number_type(self.op.operands[0].type)

    @property
    def target(self) -> Number:
        """The first result's element type."""
        return number_type(self.op.result.type)

    @property
    def is_float(self) -> bool:
        return isinstance(self.source, FloatType)

    def group(self, name: str) -> list[Tensor]:
        return [self.interpreter.values[value] for value in self.op.group(name)]

    def index_list(self, name: str) -> list[int]:
        """A list such as `[0, %n]`, held partly in the attribute `static_<name>`."""
        dynamic = iter(self.group(name))
        return [next(dynamic).number() if n == DYNAMIC else n for n in self.attrs.integers(f"static_{name}")]

    def flag(self, name: str) -> bool:
        return self.attrs.flag(name)

    def undefine(self, *masks: ArrayLike | None) -> None:
        """Marks elements of the results to come."""
        self._undefined = either(self._undefined, *masks)

    def result(self, data: Array, position: int = 0) -> Tensor:
        """Wraps or rounds exact numbers to a result's type."""
        return fitted(data, number_type(self.op.results[position].type), self._undefined)


def integral(number: Number) -> IntegralType:
    if not isinstance(number, IntegralType):
        raise Unsupported(f"it is defined on integers, not on {number}")
    return number


def floating(number: Number) -> FloatType:
    if not isinstance(number, FloatType):
        raise Unsupported(f"it is defined on floats, not on {number}")
    return number


Kernel = Callable[..., Tensor | Sequence[Tensor]]
AnyKernel = TypeVar("AnyKernel", bound=Kernel)
Formula = TypeVar("Formula", bound=Callable[..., Any])

KERNELS: dict[str, Kernel] = {}

TAKE_LANES: set[OpDefinition] = set()
"""Ops that are not elementwise, but whose kernels can make a tensor of rank 0 for all lanes at once."""


def find_kernel(definition: OpDefinition) -> Kernel | None:
    if definition.compute:
        from .computed import computed

        return computed
    if definition.kernel_module:
        import_module(definition.kernel_module)
    elif definition.dialect:
        definition.dialect.load("kernels")
    else:
        return None
    return KERNELS.get(definition.kernel or definition.name)


def kernel(*names: str) -> Callable[[AnyKernel], AnyKernel]:
    def register(function: AnyKernel) -> AnyKernel:
        KERNELS.update(dict.fromkeys(names, function))
        return function

    return register


def elementwise(*names: str, parameters: int = 0, single: bool = False) -> Callable[[Formula], Formula]:
    """Registers `over_elements` of a formula."""

    def register(formula: Formula) -> Formula:
        kernel(*names)(over_elements(formula, parameters, single))
        return formula

    return register


def over_elements(formula: Callable[..., Any], parameters: int = 0, single: bool = False) -> Kernel:
    """The kernel for `formula(step, *arrays)`, which returns the result's exact numbers, or a tuple of such.

    The arrays have one shape, of rank 1 or more. The last `parameters` operands come as one number each.
    With `single`, f32 comes as float32, which is faster: for a formula that rounds at most once.
    """

    def apply(step: Step, *operands: Tensor) -> list[Tensor]:
        split = len(operands) - parameters
        shape = common_shape(step, operands[:split])
        step.undefine(*[operand.undefined for operand in operands[:split]])
        arrays = [_spread(x.single if single else x.data, shape or (1,)) for x in operands[:split]]
        exact = formula(step, *arrays, *(operand.number() for operand in operands[split:]))
        results = enumerate(exact if isinstance(exact, tuple) else [exact])
        return [step.result(data, position).reshape(shape) for position, data in results]

    return apply


def _spread(data: Array, shape: Shape) -> Array:
    return (
        data if data.shape == shape else np.broadcast_to(data, shape) if data.ndim else np.full(shape, data)
    )


def common_shape(step: Step, operands: Sequence[Tensor]) -> Shape:
    """Scalars are always spread, and tensors as the op's `broadcasts` trait says."""
    shapes = [operand.shape for operand in operands]
    if len(set(shapes)) == 1:
        return shapes[0]
    shaped = {
        operand.shape
        for operand, value in zip(operands, step.op.operands)
        if isinstance(value.type, ShapedType) and not (step.interpreter.in_lanes and value.type.shape == ())
    }
    kind = step.op.definition.broadcasts
    broadcasts = kind == "ranks" or (kind and len(set(map(len, shaped))) == 1)
    axes = zip_longest(*map(reversed, shaped), fillvalue=1)
    if len(shaped) > 1 and not (broadcasts and all(len({1, *sizes}) <= 2 for sizes in axes)):
        raise Undefined(f"the operands' shapes {' and '.join(map(print_shape, shapes))} do not match")
    shape = np.broadcast_shapes(*shapes)
    step.interpreter.allow(shape)
    return shape
