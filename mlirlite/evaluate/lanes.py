"""Runs a region for some lanes only, so that a branch which is not taken can do no harm."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..ir.ops import Region, Value
from ..ir.types import ShapedType
from .interpreter import Interpreter, varies
from .runtime_errors import Unsupported
from .tensors import Array, Tensor, moved, written


def run_where(
    interpreter: Interpreter,
    active: Array,
    region: Region,
    arguments: Sequence[Tensor],
    otherwise: Sequence[Tensor],
) -> Sequence[Tensor]:
    """What the region yields in the active lanes, and `otherwise` in the rest, if it is given."""
    if not active.any():
        return otherwise
    if active.all():
        return interpreter.run_region(region, arguments)
    outer, parameters = interpreter.values, region.blocks[0].arguments
    if any(
        isinstance(value.type, ShapedType) for value in (*parameters, *region.blocks[0].terminator.operands)
    ):
        raise Unsupported("it builds a tensor for each element of another")
    given = {value: outer[value] for value in region.captured_values()} | dict(zip(parameters, arguments))
    varying: list[Value] = [value for value, tensor in given.items() if varies(value, tensor)]
    shape = np.broadcast_shapes(
        active.shape, *(x.shape for x in (*map(given.__getitem__, varying), *otherwise))
    )
    active = np.broadcast_to(active, shape)
    for value in varying:
        given[value] = moved(lambda array: np.broadcast_to(array, shape)[active], given[value])
    interpreter.values = given
    try:
        results = interpreter.run_region(region, [given[value] for value in parameters])
    finally:
        interpreter.values = outer
    rest = otherwise or [Tensor(np.zeros((), result.data.dtype)) for result in results]
    spread = [moved(lambda array: np.broadcast_to(array, shape), tensor) for tensor in rest]
    return [written(old, active, new) for old, new in zip(spread, results)]
