"""Runs a region of scalars on whole arrays, whose elements are its lanes."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ..ir.ops import Region, Value
from .elements import declared_shape, number_type, uninitialized
from .interpreter import Interpreter, varies
from .runtime_errors import Unsupported
from .tensors import Array, Tensor, moved, written


def run_elementwise(interpreter: Interpreter, region: Region, arguments: Sequence[Tensor]) -> list[Tensor]:
    """What a region of scalars, or of tensors of rank 0, yields at each place of arguments that broadcast.

    It runs once if its ops can take all the lanes at once, and otherwise once for each.
    """
    shape = np.broadcast_shapes(*(argument.shape for argument in arguments))
    if 0 in shape:
        return [uninitialized(shape, number_type(x.type)) for x in region.blocks[-1].terminator.operands]
    outer, lanes = interpreter.in_lanes, [x.broadcast_to(shape) for x in arguments]
    try:
        with suppress(Unsupported):
            interpreter.in_lanes = True
            return [result.broadcast_to(shape) for result in interpreter.run_region(region, lanes)]
        interpreter.in_lanes = False
        rows = [interpreter.run_region(region, [x[at] for x in lanes]) for at in np.ndindex(shape)]
        return [moved(lambda *arrays: np.stack(arrays).reshape(shape), *column) for column in zip(*rows)]
    finally:
        interpreter.in_lanes = outer


def run_chosen(interpreter: Interpreter, regions: Sequence[Region], choice: Array) -> Sequence[Tensor]:
    """What the region yields whose number `choice` holds, in each lane."""
    results: Sequence[Tensor] = ()
    for number, region in enumerate(regions):
        if region.blocks:
            results = run_where(interpreter, choice == number, region, (), results)
    return results


def run_where(
    interpreter: Interpreter,
    active: Array,
    region: Region,
    arguments: Sequence[Tensor],
    otherwise: Sequence[Tensor],
) -> Sequence[Tensor]:
    """What the region yields in the active lanes, and `otherwise` in the rest, if it is given.

    It runs for those lanes only, so that a branch which is not taken can do no harm.
    """
    if not active.any():
        return otherwise
    if active.all():
        return interpreter.run_region(region, arguments)
    outer, parameters = interpreter.values, region.blocks[0].arguments
    if any(declared_shape(x.type) != () for x in (*parameters, *region.blocks[0].terminator.operands)):
        raise Unsupported("it builds a tensor for each element of another")
    given = {value: outer[value] for value in region.captured_values()} | dict(zip(parameters, arguments))
    varying: list[Value] = [value for value, tensor in given.items() if varies(value, tensor)]
    shape = np.broadcast_shapes(
        active.shape, *(x.shape for x in (*map(given.__getitem__, varying), *otherwise))
    )
    active = np.broadcast_to(active, shape)
    for value in varying:
        given[value] = given[value].broadcast_to(shape)[active]
    interpreter.values = given
    try:
        results = interpreter.run_region(region, [given[value] for value in parameters])
    finally:
        interpreter.values = outer
    rest = otherwise or [Tensor(np.zeros((), result.stored.dtype)) for result in results]
    return [written(old.broadcast_to(shape), active, new) for old, new in zip(rest, results)]
