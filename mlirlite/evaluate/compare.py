"""Tests whether one function computes what another does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..ir.ops import Op
from ..ir.program import Program
from ..ir.symbols import signature
from ..ir.types import element_of
from .inputs import Inputs
from .interpreter import Interpreter, Limits
from .stops import TooCostly, Undefined
from .tensors import Array, Tensor, spell_shape
from .text import spell_element, spell_value

TRIALS = 100
_ATTEMPTS_PER_TRIAL = 4
_LIMITS = Limits(elements=2**25, iterations=10_000)
_WORK = 3 * 10**7
_FEWEST_TRIALS, _FEWEST_FAILURES = 6, 12
"""After `_WORK`, a function gets only a trial for each kind of value, unless a number is asked for."""

Outcome = list[Tensor] | Undefined


class Tolerance(NamedTuple):
    """Floats agree if they are within `absolute + relative * |expected|`."""

    absolute: float
    relative: float


class Subject:
    """A function under test."""

    def __init__(self, program: Program, function: Op, limits: Limits = _LIMITS) -> None:
        self.function = function
        self.signature = signature(function)
        self.interpreter = Interpreter(program, limits)

    def is_comparable_with(self, other: Subject) -> bool:
        """Shapes may differ, since a pass may have refined them."""
        ours, theirs = (
            [list(map(element_of, types)) for types in (type.inputs, type.results)]
            for type in (self.signature, other.signature)
        )
        return ours == theirs

    def outcome(self, arguments: Sequence[Tensor]) -> Outcome:
        try:
            return self.interpreter.run(self.function, arguments)
        except Undefined as undefined:
            return undefined

    def trials(self, seed: int = 0, count: int | None = None) -> Iterator[tuple[list[Tensor], list[Tensor]]]:
        """Arguments on which it has a defined result, with its results. Raises a `Stop` if there are none."""
        inputs, done, reasons = Inputs(self.interpreter, self.function, seed), 0, []
        wanted = count or TRIALS
        for attempt in range(max(wanted, TRIALS) * _ATTEMPTS_PER_TRIAL if self.signature.inputs else 1):
            try:
                arguments = inputs.arguments(attempt)
                results = self._defined_results(arguments)
            except (Undefined, TooCostly) as stop:
                reasons.append(stop.with_traceback(None))
            else:
                inputs.accept(arguments)
                done += 1
                yield arguments, results
            has_enough = (done >= _FEWEST_TRIALS or len(reasons) >= _FEWEST_FAILURES) and not (count and done)
            if done == wanted or (has_enough and self.interpreter.work > _WORK):
                break
        if not done:
            raise reasons[0]

    def _defined_results(self, arguments: Sequence[Tensor]) -> list[Tensor]:
        results = self.interpreter.run(self.function, arguments)
        if results and all(result.data.size and result.mask.all() for result in results):
            undefined = Undefined("every element of its results is poison or uninitialized")
            raise undefined.at(self.interpreter.program, self.function)
        return results

    def describe(self, arguments: Sequence[Tensor]) -> list[str]:
        pairs = enumerate(zip(arguments, self.signature.inputs))
        return [f"input {position}: {spell_value(argument, type)}" for position, (argument, type) in pairs]

    def difference(self, expected: Outcome, found: Outcome, tolerance: Tolerance | None = None) -> str | None:
        """The first way in which `found` departs from this function's outcome, where that is defined."""
        if isinstance(expected, Undefined):
            return None
        if isinstance(found, Undefined):
            return f"expected results, but {found.summary}"
        for position, (a, b, type) in enumerate(zip(expected, found, self.signature.results)):
            if a.shape != b.shape:
                return f"result {position}: expected the shape {spell_shape(a.shape)}, found {list(b.shape)}"
            differs = ~a.mask & (b.mask | ~_agree(a.data, b.data, tolerance))
            if differs.any():
                index = tuple(map(int, np.unravel_index(differs.argmax(), a.shape)))
                place = f"result {position}" + (f", element {list(index)}" if index else "")
                wanted, got = (spell_element(tensor, index, type) for tensor in (a, b))
                return f"{place}: expected {wanted}, found {got}"
        return None


def _agree(a: Array, b: Array, tolerance: Tolerance | None) -> Array:
    if a.dtype != np.float64:
        return np.asarray(a == b)
    if tolerance:
        with np.errstate(all="ignore"):
            return np.asarray(np.isclose(b, a, tolerance.relative, tolerance.absolute, equal_nan=True))
    return np.asarray(((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b)))
