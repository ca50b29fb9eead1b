"""The kernel of an op whose definition has a `compute` function, which works on plain arrays and numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..errors import MlirError, describe_exception
from ..ir.dense import DenseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Region
from ..ir.plain import arguments_of
from ..ir.program import Program
from ..ir.types import IntegralType, ShapedType
from .elements import fitted, number_type
from .exchange import array_of, tensor_of
from .interpreter import Interpreter, Limits
from .runtime_errors import RunError, Undefined, Unsupported
from .step import Step
from .tensors import Array, Tensor, either


def computed(step: Step, *operands: Tensor) -> Sequence[Tensor]:
    op = step.op
    arrays = [_array(tensor, value.type) for tensor, value in zip(operands, op.operands)]
    regions = [_as_function(step, region) for region in op.regions]
    is_scalar = not any(isinstance(value.type, ShapedType) for value in (*op.operands, *op.results))
    if not is_scalar:
        # An uninitialized operand is taken for a destination, which leaves no mark on the results.
        return list(map(_tensor, _compute(op, arrays, regions), op.result_types))
    # In a region that runs for all indices at once, a scalar has many elements.
    lanes, undefined = np.broadcast(0, *arrays), either(*(tensor.undefined for tensor in operands))
    rows = (
        [_compute(op, numbers[1:], regions) for numbers in lanes] if arrays else [_compute(op, [], regions)]
    )
    if any(np.ndim(number) for row in rows for number in row):
        raise Unsupported("its `compute` gives an array where the result is one number")
    return [
        Tensor(_tensor([row[at] for row in rows], result.type, True).data.reshape(lanes.shape), undefined)
        for at, result in enumerate(op.results)
    ]


def _compute(op: Op, operands: Sequence[Any], regions: Sequence[Callable[..., Any]]) -> Sequence[Any]:
    assert op.definition.compute
    try:
        found = op.definition.compute(*arguments_of(op, operands), *regions)
    except (RunError, MemoryError, RecursionError):
        raise
    except ArithmeticError as error:
        raise Undefined(str(error)) from None
    except Exception as error:
        raise Unsupported(f"its `compute` raised {describe_exception(error)}") from None
    results = [found] if len(op.results) == 1 else found if op.results else []
    if not isinstance(results, tuple | list) or len(results) != len(op.results):
        raise Unsupported(f"its `compute` must give a tuple of {len(op.results)} results")
    return results


def _array(tensor: Tensor, type: Type) -> Array:
    """A copy, so a function that writes into it harms nothing."""
    return array_of(Tensor(tensor.data), type, "an operand")


def _tensor(data: Any, type: Type, any_shape: bool = False) -> Tensor:
    """Integers wrap and floats are rounded, as in any other kernel."""
    array, number = np.asarray(data), number_type(type)
    if isinstance(number, IntegralType) and array.dtype.kind in "iu":
        array = fitted(array, number).data
    try:
        return tensor_of(array, type, "what its `compute` gives", any_shape)
    except MlirError as error:
        raise Unsupported(error.message) from None


def _as_function(step: Step, region: Region) -> Callable[..., Any]:
    def run(*arguments: Any) -> Any:
        if not region.blocks or len(arguments) != len(region.blocks[0].arguments):
            raise Unsupported(
                f"its `compute` gives a region {len(arguments)} arguments, which it does not take"
            )
        block = region.blocks[0]
        tensors = [_tensor(data, argument.type) for data, argument in zip(arguments, block.arguments)]
        results = step.interpreter.run_region(region, tensors)
        arrays = tuple(map(_array, results, region.blocks[-1].terminator.operand_types))
        return arrays[0] if len(arrays) == 1 else arrays

    return run


def folded(op: Op, program: Program) -> list[Attribute] | None:
    """The results of such an op on its constant operands. None if it cannot be run."""
    interpreter = Interpreter(program, Limits())
    try:
        with np.errstate(all="ignore"):
            for step in *(operand.op for operand in op.operands if operand.op), op:
                interpreter.run_op(step)
        arrays = [array_of(interpreter.values[result], result.type, "a result") for result in op.results]
    except (RunError, MlirError):
        return None
    if any(array.dtype == object for array in arrays):  # Integers of over 64 bits.
        return None
    dense = [DenseAttr.from_numpy(array, number_type(type)) for array, type in zip(arrays, op.result_types)]
    return [
        attr.reshaped(type.with_element(attr.type.element))
        if isinstance(type, ShapedType)
        else attr.splat_attr
        for attr, type in zip(dense, op.result_types)
    ]
