"""Tuples, and tokens, whose types are `held_as` the empty tuple.

Outside a function there are none: a tuple is given and taken as the values in it, one after another.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import numpy as np

from ..ir.interned import Type
from ..ir.types import FunctionType, TupleType
from .tensors import Tensor


def tuple_of(members: Iterable[Tensor] = ()) -> Tensor:
    """A tensor of rank 0, whose one element is Python's tuple."""
    cell = np.empty((), object)
    cell[()] = tuple(members)
    return Tensor(cell)


def members_of(value: Tensor) -> tuple[Tensor, ...]:
    members: tuple[Tensor, ...] = value.stored.item()
    return members


def flat_signature(type: FunctionType) -> FunctionType:
    return FunctionType(_flat_types(type.inputs), _flat_types(type.results))


def _flat_types(types: Iterable[Type]) -> Iterator[Type]:
    for type in types:
        held = type.held_as
        yield from _flat_types(held.members) if isinstance(held, TupleType) else [type]


def flattened(values: Iterable[Tensor], types: Iterable[Type]) -> Iterator[Tensor]:
    for value, type in zip(values, types):
        held = type.held_as
        yield from flattened(members_of(value), held.members) if isinstance(held, TupleType) else [value]


def nested(flat: Iterator[Tensor], types: Iterable[Type]) -> list[Tensor]:
    """Undoes `flattened`."""
    return [
        tuple_of(nested(flat, held.members)) if isinstance(held := type.held_as, TupleType) else next(flat)
        for type in types
    ]
