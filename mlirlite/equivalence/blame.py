"""Finds the first rewrite that changes a function's results, by replaying fewer and fewer of them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ..errors import MlirError
from ..evaluate.runtime_errors import RunError
from ..evaluate.tensors import Tensor
from ..verify.verifier import verify
from .differences import Tolerance
from .replay import Key, State
from .subject import Outcome, Subject

Replay = Callable[[int], State]


class Suspect(NamedTuple):
    """A function with the arguments on which a stage's two ends differ, and its outcomes so far."""

    key: Key
    subject: Subject
    tolerance: Tolerance | None
    witnesses: list[list[Tensor]]
    outcomes: list[Outcome]

    def rerun(self, state: State) -> Suspect | None:
        """With its outcomes at another point of the pipeline; None if it cannot be run there."""
        if function := state.functions.get(self.key):
            with suppress(MlirError, RunError):
                verify(state.program, function)  # A pass need not keep it valid between two rewrites.
                if self.subject.is_comparable_with(subject := Subject(state.program, function)):
                    return self._replace(subject=subject, outcomes=list(map(subject.outcome, self.witnesses)))
        return None

    def difference(self, state: State) -> list[str] | None:
        """Lines that show an input with another result: none if there is none, None if it cannot be run."""
        if not (later := self.rerun(state)):
            return None
        for arguments, old, new in zip(self.witnesses, self.outcomes, later.outcomes):
            if (gap := self.subject.gap(old, new, self.tolerance, later.subject)).is_fault:
                return [*self.subject.describe(arguments), *gap.description.splitlines()]
        return []


class Change(NamedTuple):
    """It comes of the state's last `steps` rewrites, between which the function cannot be run."""

    state: State
    steps: int
    suspect: Suspect
    details: list[str]


def first_change(suspects: list[Suspect], replay: Replay, same: int, last: int) -> Change | None:
    """Among the rewrites after the first `same`, up to the first `last`."""

    def culprit(count: int) -> Change | None:
        state = replay(count)
        return next(
            (Change(state, 1, one, lines) for one in suspects if (lines := one.difference(state))), None
        )

    if last <= same or not (change := culprit(last)):
        return None
    last = _first(lambda count: bool(culprit(count)), same, last)
    change = culprit(last) or change
    suspect = change.suspect
    if last == same + 1 or suspect.difference(replay(last - 1)) is not None:
        return change
    # That search took what cannot be run for unchanged. This finds where it begins, or an earlier change.
    first = _first(lambda count: suspect.difference(replay(count)) != [], same, last - 1)
    if lines := suspect.difference(state := replay(first)):
        return Change(state, 1, suspect, lines)
    return change._replace(steps=last - first + 1)


def _first(holds: Callable[[int], bool], low: int, high: int) -> int:
    """A number for which it holds, and not for the one before, given that it does for `high` but not `low`.

    Strides start small, so that a near one is soon found.
    """
    stride = 1
    while high > low + 1:
        middle = min(low + stride, (low + high) // 2)
        if holds(middle):
            high = middle
        else:
            low, stride = middle, stride * 8
    return high
