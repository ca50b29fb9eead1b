"""Tests whether one function computes what another does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf

import numpy as np

from ..evaluate.elements import fitted
from ..evaluate.interpreter import Interpreter, Limits
from ..evaluate.runtime_errors import NoInputFits, RunError, TooCostly, Undefined
from ..evaluate.tensors import Tensor
from ..evaluate.text import print_value
from ..evaluate.tuples import flat_signature
from ..ir.interned import Type
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.symbols import signature
from ..ir.types import FloatType, element_of
from .boundaries import are_comparable, as_argument, as_result, shared_type
from .differences import Gap, Tolerance, largest_gap
from .inputs import Inputs, OrdinaryInputs

_ATTEMPTS = 400
_LIMITS = Limits(elements=2**25, iterations=10_000)
_WORK = 3 * 10**7
"""After this much, a function gets only the fewest trials, unless a number is asked for."""
_FEWEST_FAILURES = 12
_SHAKE = 8
"""In units of the last place."""

Outcome = list[Tensor] | Undefined


class Subject:
    """A function under test."""

    def __init__(self, program: Program, function: Op, limits: Limits = _LIMITS, fast: bool = False) -> None:
        self.function = function
        self.signature = flat_signature(signature(function))
        self.interpreter = Interpreter(program, limits, fast)

    def is_comparable_with(self, other: Subject) -> bool:
        ours, theirs = self.signature, other.signature
        sides = (ours.inputs, theirs.inputs), (ours.results, theirs.results)
        return all(len(a) == len(b) and all(map(are_comparable, a, b)) for a, b in sides)

    def inputs_shared_with(self, other: Subject) -> list[Type]:
        """The types of the arguments that both take."""
        return list(map(shared_type, self.signature.inputs, other.signature.inputs))

    def run(self, arguments: Sequence[Tensor]) -> list[Tensor]:
        """The arguments may be of types that it shares with another."""
        return self.interpreter.run(self.function, list(map(as_argument, arguments, self.signature.inputs)))

    def outcome(self, arguments: Sequence[Tensor]) -> Outcome:
        try:
            return self.run(arguments)
        except Undefined as undefined:
            return undefined

    def is_noisy(self, arguments: Sequence[Tensor], results: list[Tensor], tolerance: Tolerance) -> bool:
        """Whether a few last bits of each float that it takes or computes change its results by more.

        They do if those are mere rounding errors, as the mean of a centred vector is.
        """
        random, interpreter = np.random.default_rng(0), self.interpreter

        def shaken(tensor: Tensor, type: Type) -> Tensor:
            if not isinstance(element := element_of(type), FloatType):
                return tensor
            error = random.uniform(-_SHAKE, _SHAKE, tensor.shape) * 2.0**-element.format.fraction_bits
            return fitted(np.asarray(tensor.data * (1 + error)), element, tensor.undefined)

        def shake_results(op: Op) -> None:
            for value in () if op.definition.constant else op.results:
                interpreter.values[value] = shaken(interpreter.values[value], value.type)

        interpreter.observers.append(shake_results)
        try:
            outcome = self.outcome(list(map(shaken, arguments, self.signature.inputs)))
        finally:
            interpreter.observers.pop()
        return self.gap(results, outcome, tolerance).is_fault

    def trials(
        self, seed: int = 0, count: int | None = None, types: Sequence[Type] = (), ordinary: bool = False
    ) -> Iterator[tuple[list[Tensor], list[Tensor]]]:
        """Arguments on which it has a defined result, with its results; a `RunError` if there are none.

        `types` may be narrower than the function's own.
        """
        if not self.signature.inputs:
            yield [], self._defined_results([])
            return
        kind = OrdinaryInputs if ordinary else Inputs
        inputs = kind(self.interpreter, self.function, seed, types or self.signature.inputs)
        done, reasons, enough_work = 0, list[RunError](), self.interpreter.work + _WORK
        for attempt in range(max(_ATTEMPTS, 4 * (count or 0))):
            try:
                arguments = inputs.arguments(attempt)
                results = self._defined_results(arguments)
            except (Undefined, TooCostly) as error:
                reasons.append(error.with_traceback(None))
            else:
                inputs.accept(arguments)
                done += 1
                yield arguments, results
            has_enough = (done >= kind.FEWEST or len(reasons) >= _FEWEST_FAILURES) and not (count and done)
            if done == (count or kind.TRIALS) or (has_enough and self.interpreter.work > enough_work):
                break
        if not done:
            reason = f"none of {len(reasons)} random inputs suits it; on the first, {reasons[0].summary}"
            raise NoInputFits(reason).at(self.interpreter.program, self.function)

    def _defined_results(self, arguments: Sequence[Tensor]) -> list[Tensor]:
        results = self.run(arguments)
        if results and all(result.size and result.mask.all() for result in results):
            undefined = Undefined("every element of its results is poison or uninitialized")
            raise undefined.at(self.interpreter.program, self.function)
        return results

    def describe(self, arguments: Sequence[Tensor]) -> list[str]:
        pairs = enumerate(zip(arguments, self.signature.inputs))
        return [f"input {position}: {print_value(argument, type)}" for position, (argument, type) in pairs]

    def gap(
        self,
        expected: Outcome,
        found: Outcome,
        tolerance: Tolerance | None = None,
        other: Subject | None = None,
    ) -> Gap:
        """How `found`, the outcome of `other`, departs from this function's, where that is defined."""
        if isinstance(expected, Undefined):
            return Gap(False, 0)
        if isinstance(found, Undefined):
            return Gap(True, inf, f"expected results, but {found.summary}")
        if other:
            found = list(map(as_result, found, other.signature.results, expected, self.signature.results))
        return largest_gap(expected, found, self.signature.results, tolerance)
