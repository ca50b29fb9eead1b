"""Finds where two functions that give different results on some arguments first part ways.

Names and order say nothing once a pass has run, so ops are paired by what they computed. A value is astray
if the other function has none like it. Only those count from which a result is reached through others that
are astray: a convolution that has taken in its batch norm differs too, but is soon agreed with again.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..errors import printable
from ..evaluate.tensors import Array, Tensor
from ..evaluate.tuples import nested
from ..ir.ops import Op, Value
from ..ir.types import Shape, TupleType
from .differences import Tolerance, agree, faults_of, gap_between
from .subject import Subject

_SAMPLES = 16


class _Run:
    """The values that a function computed directly in its body."""

    def __init__(self, subject: Subject, arguments: Sequence[Tensor]) -> None:
        self.subject = subject
        parameters = subject.function.body.arguments
        given = nested(iter(arguments), [parameter.type for parameter in parameters])
        self.values: dict[Value, Tensor] = dict(zip(parameters, given))
        subject.interpreter.observers.append(self._note)
        try:
            subject.outcome(arguments)
        finally:
            subject.interpreter.observers.pop()
        self.values = {
            value: x for value, x in self.values.items() if not isinstance(value.type.held_as, TupleType)
        }
        groups: dict[tuple[Shape, object], list[Value]] = {}
        for value, tensor in self.values.items():
            groups.setdefault((tensor.shape, _sample(tensor).dtype), []).append(value)
        self._groups = {
            kind: (group, np.array([_sample(self.values[value]) for value in group]))
            for kind, group in groups.items()
        }

    def _note(self, op: Op) -> None:
        if op.parent is self.subject.function and not op.definition.constant:
            self.values.update((result, self.subject.interpreter.values[result]) for result in op.results)

    def values_like(self, tensor: Tensor, tolerance: Tolerance | None) -> Iterator[Value]:
        group, samples = self._groups.get((tensor.shape, _sample(tensor).dtype), ([], None))
        if samples is not None:
            for at in np.flatnonzero(agree(samples, _sample(tensor), tolerance).all(axis=1)):
                if not faults_of(self.values[group[at]], tensor, tolerance).any():
                    yield group[at]

    def sources(self, value: Value) -> list[Value]:
        """What it is computed from, constants aside."""
        ops = value.op.walk() if value.op else ()
        return [operand for op in ops for operand in op.operands if operand in self.values]

    def astray_from(self, other: _Run, tolerance: Tolerance | None) -> list[Value]:
        """In the order in which they were computed."""
        ends = (op for op in self.subject.function.children() if op.definition.terminator)
        pending = [value for op in ends for value in op.operands if value in self.values]
        is_astray: dict[Value, bool] = {}
        while pending:
            if (value := pending.pop()) not in is_astray:
                is_astray[value] = not any(other.values_like(self.values[value], tolerance))
                pending += self.sources(value) if is_astray[value] else ()
        return [value for value in self.values if value.op and is_astray.get(value)]

    def describe(self, value: Value) -> str:
        assert value.op
        place = self.subject.interpreter.program.source.location(value.op.offset)
        return printable(f"'{value.op.name}' at {place.file}:{place.line}:{place.column}")


def first_divergence(
    before: Subject, after: Subject, arguments: Sequence[Tensor], tolerance: Tolerance | None
) -> list[str]:
    """Lines that name the first pair of ops whose values differ; none if no ops can be paired."""
    ours, theirs = _Run(before, arguments), _Run(after, arguments)
    candidates = theirs.astray_from(ours, tolerance)
    astray = set(candidates)
    for value in ours.astray_from(theirs, tolerance):
        tensor = ours.values[value]
        inputs = {
            twin
            for source in ours.sources(value)
            for twin in theirs.values_like(ours.values[source], tolerance)
        }
        scores = {}
        for other in (other for other in candidates if theirs.values[other].shape == tensor.shape):
            assert value.op and other.op
            sources, is_namesake = theirs.sources(other), value.op.name == other.op.name
            shares_input = not inputs.isdisjoint(sources)
            if shares_input or (is_namesake and astray.isdisjoint(sources)):
                scores[other] = shares_input, is_namesake
        if scores:
            other = max(scores, key=scores.__getitem__)
            gap = gap_between(tensor, theirs.values[other], value.type, tolerance, value.name or "its result")
            heading = f"the first ops that differ are {ours.describe(value)} and {theirs.describe(other)}"
            return [heading, *gap.description.splitlines()]
    return []


def _sample(tensor: Tensor) -> Array:
    return Tensor(tensor.stored.flat[:: tensor.size // _SAMPLES | 1]).data
