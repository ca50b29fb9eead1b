"""`--verify-rewrites`: compares each function before and after a pipeline, and finds the rewrite to blame.

A pipeline has up to three stages. From its first inexact pass to its last, results are compared within a
tolerance, on ordinary inputs; before and after that, by bits, on any. A difference is narrowed down by
replaying fewer and fewer of the rewrites.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ..errors import MlirError, clipped, printable
from ..evaluate.runtime_errors import RunError
from ..evaluate.tensors import Tensor
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.symbols import functions_in, visibility
from ..rewrite.passes import Pass
from .differences import Gap, Tolerance
from .replay import Gate, Load, Rewrite, RunPasses
from .subject import Outcome, Subject

_BLAMES_PER_RULE = 3
"""Each takes replays of the whole pipeline, so after these a rule is left out of the rest of the check."""

_Key = tuple[str, int]
"""A function's name and, if that does not tell it from the others, its offset."""


class _State(NamedTuple):
    program: Program
    rewrites: list[Rewrite]
    functions: dict[_Key, Op]

    def subject(self, key: _Key) -> Subject:
        return Subject(self.program, self.functions[key])

    def stage(self, number: int) -> range:
        """The places among the rewrites of those in one of the three stages."""
        total = len(self.rewrites)
        inexact = [at for at, rewrite in enumerate(self.rewrites) if rewrite.inexact_pass]
        bounds = (0, inexact[0], inexact[-1] + 1, total) if inexact else (0, total, total, total)
        return range(*bounds[number : number + 2])


class _Suspect(NamedTuple):
    """A function with the arguments on which a stage's two ends differ, and its outcomes so far."""

    subject: Subject
    tolerance: Tolerance | None
    witnesses: list[list[Tensor]]
    outcomes: list[Outcome]


class _Change(NamedTuple):
    key: _Key
    details: list[str]


def check_rewrites(
    load: Load,
    run_passes: RunPasses,
    report: Callable[[str], None],
    tolerance: Tolerance | None,
    show: Callable[[str], None],
) -> None:
    """Raises an error at each rewrite that is the first to change a function's results more than it may.

    `report` prints a note or a warning, and `show` tells how far the check has come.
    """
    check = _Check(load, run_passes, report, tolerance, show)
    before, final = check.replay(0), check.replay()
    for number in range(3):
        if (stage := final.stage(number)) or not (number or final.rewrites):
            after = final if stage.stop == len(final.rewrites) else check.replay(stage.stop)
            inexact = dict.fromkeys(final.rewrites[at].inexact_pass for at in stage)
            suspects = check.suspects(before, after, [name for name in inexact if name])
            check.blame(suspects, final, number)
            before = after
    if check.errors:
        first, *others = check.errors
        first.related += others
        raise first


class _Check:
    def __init__(
        self,
        load: Load,
        run_passes: RunPasses,
        report: Callable[[str], None],
        tolerance: Tolerance | None,
        show: Callable[[str], None],
    ) -> None:
        self._show = show
        self.errors: list[MlirError] = []
        self._load, self._run_passes, self._report, self._tolerance = load, run_passes, report, tolerance
        self._names: Counter[str] = Counter()
        self._unchecked: set[_Key] = set()

    def replay(self, count: int | None = None, cutoffs: dict[str, int] | None = None) -> _State:
        self._show("checking: running the passes again")
        program, gate = self._load(), Gate(count, cutoffs or {})
        self._names = self._names or Counter(name for name, _ in functions_in(program.root))
        with suppress(MlirError):  # A pass may object to what is left when its rules are refused.
            self._run_passes(program, gate)
        functions = functions_in(program.root)
        keyed = {(name, op.offset if self._names[name] > 1 else 0): op for name, op in functions}
        return _State(program, gate.rewrites, keyed)

    def _remark(self, program: Program, offset: int, severity: str, message: str) -> None:
        self._report(str(_without_quote(program.source.error(offset, message), severity)))

    def suspects(self, before: _State, after: _State, inexact: list[str]) -> dict[_Key, _Suspect]:
        """Compares a stage's two ends. `inexact` names its passes that are."""
        suspects = {}
        for key, function in before.functions.items():
            old, problem = before.subject(key), ""
            if key in self._unchecked or (key not in after.functions and visibility(function) != "public"):
                continue  # A private function that is gone is checked as part of its callers.
            if key not in after.functions:
                problem = "the passes remove it"
            elif not old.is_comparable_with(new := after.subject(key)):
                problem = f"the passes change its type to {clipped(new.signature)}"
            else:
                try:
                    if (suspect := self._compare(key[0], old, new, inexact)).witnesses:
                        suspects[key] = suspect
                except RunError as error:
                    problem = error.summary
            if problem:
                self._unchecked.add(key)
                self._remark(
                    before.program, function.offset, "warning", f"@{key[0]} is not checked: {problem}"
                )
        return suspects

    def _compare(self, name: str, old: Subject, new: Subject, inexact: list[str]) -> _Suspect:
        tolerance = (self._tolerance or Tolerance.usual_for(old.function)) if inexact else None
        suspect, gaps = _Suspect(old, tolerance, [], []), list[Gap]()
        for arguments, results in old.trials(types=old.inputs_shared_with(new), ordinary=bool(inexact)):
            self._show(f"checking: @{printable(name)}, trial {len(gaps) + 1}")
            gaps.append(old.gap(results, new.outcome(arguments), tolerance))
            if gaps[-1].is_fault:
                suspect.witnesses.append(arguments)
                suspect.outcomes.append(results)
                if inexact:  # No change beyond the tolerance is excused, so one witness will do.
                    break
        if inexact and not suspect.witnesses:
            largest, trials = max(gaps), f"{len(gaps)} trial{'s' * (len(gaps) != 1)}"
            passes = " and ".join(map(repr, inexact))
            message = (
                f"the largest difference that {passes} makes to @{name} in {trials} is {largest.size:.3g}"
            )
            within = f", within {largest.tolerance}" if largest.tolerance else ""
            self._remark(old.interpreter.program, old.function.offset, "note", message + within)
        return suspect

    def blame(self, suspects: dict[_Key, _Suspect], whole: _State, number: int) -> None:
        """Goes through a stage from one change to the next, comparing each time with the last."""
        blames, cutoffs, start = Counter[str](), dict[str, int](), whole.stage(number).start
        while suspects and (found := self._first_change(suspects, start, whole.stage(number).stop, cutoffs)):
            state, (key, details) = found
            start, rewrite = len(state.rewrites), state.rewrites[-1]
            offset = state.functions[key].offset if isinstance(rewrite.rule, Pass) else rewrite.offset
            problem = f"{rewrite.title} changes the results of @{key[0]}"
            blames[rewrite.rule.name] += 1
            if blames[rewrite.rule.name] == _BLAMES_PER_RULE:
                problem += "; the check goes on without it"
                cutoffs[rewrite.rule.name] = start
                whole = self.replay(None, cutoffs)
            if rewrite.rule.inexact and not isinstance(rewrite.rule, Pass) and not suspects[key].tolerance:
                self._remark(state.program, offset, "note", f"the inexact {problem}")
            else:
                self.errors.append(error := state.program.source.error(offset, f"the {problem}"))
                for line in details:
                    error.with_note(MlirError(line))
                self._unchecked.add(key)
                del suspects[key]
            _move_on(suspects, state)

    def _first_change(
        self, suspects: dict[_Key, _Suspect], same: int, last: int, cutoffs: dict[str, int]
    ) -> tuple[_State, _Change] | None:
        """After `same` rewrites there is none. Strides double, so that a near change is soon found."""

        def probe(count: int) -> tuple[_State, _Change] | None:
            state = self.replay(count, cutoffs)
            return (state, change) if (change := _change_in(state, suspects)) else None

        found, stride = probe(last) if last > same else None, 1
        while found and last > same + 1:
            middle = min(same + stride, (same + last) // 2)
            if nearer := probe(middle):
                found, last = nearer, middle
            else:
                same, stride = middle, stride * 8
        return found


def _move_on(suspects: dict[_Key, _Suspect], state: _State) -> None:
    """Leaves behind what the rewrite just blamed did. Changes within a tolerance add up, so those stay."""
    for key, suspect in list(suspects.items()):
        if not suspect.tolerance:
            suspect.outcomes[:] = _outcomes(state, key, suspect) or suspect.outcomes
        elif _change_in(state, {key: suspect}):
            del suspects[key]


def _outcomes(state: _State, key: _Key, suspect: _Suspect) -> list[Outcome]:
    """Empty for a function that cannot be run at this point of the pipeline."""
    if key in state.functions and suspect.subject.is_comparable_with(subject := state.subject(key)):
        with suppress(RunError):
            return [subject.outcome(arguments) for arguments in suspect.witnesses]
    return []


def _change_in(state: _State, suspects: dict[_Key, _Suspect]) -> _Change | None:
    for key, suspect in suspects.items():
        for arguments, old, new in zip(suspect.witnesses, suspect.outcomes, _outcomes(state, key, suspect)):
            if (gap := suspect.subject.gap(old, new, suspect.tolerance)).is_fault:
                return _Change(key, [*suspect.subject.describe(arguments), *gap.description.splitlines()])
    return None


def _without_quote(error: MlirError, severity: str) -> MlirError:
    error.severity, error.source_line = severity, None
    return error
