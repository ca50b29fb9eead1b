"""`--verify-rewrites`: compares each function before and after a pipeline, and names the rewrite to blame.

A pipeline has up to three stages. From its first inexact pass to its last, results are compared within a
tolerance, on ordinary inputs; before and after that, by bits, on any.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from ..errors import MlirError, clipped, printable
from ..evaluate.runtime_errors import NoInputFits, RunError
from ..evaluate.tensors import Tensor
from ..ir.program import Program
from ..ir.symbols import functions_in, symbol_name, visibility
from ..rewrite.passes import Pass
from .blame import Change, Suspect, first_change
from .changes import changed_functions, names_used_in
from .differences import Gap, Tolerance, are_all_nan
from .replay import Gate, Key, Load, RunPasses, State
from .subject import Subject

_BLAMES_PER_RULE = 3
"""Each takes replays of the whole pipeline, so after these a rule is left out of the rest of the check."""


class RewriteCheck:
    """`report` prints a note or a warning, and `show` tells how far the check has come.

    With `where_possible`, a function that was changed and cannot be checked is only warned of.
    """

    def __init__(
        self,
        load: Load,
        run_passes: RunPasses,
        report: Callable[[str], None],
        show: Callable[[str], None] = lambda progress: None,
        tolerance: Tolerance | None = None,
        where_possible: bool = False,
    ) -> None:
        self._load, self._run_passes, self._report, self._show = load, run_passes, report, show
        self._tolerance, self._where_possible = tolerance, where_possible
        self._errors: list[MlirError] = []
        self._names: Counter[str] = Counter()
        self._finished: set[Key] = set()
        """The functions that have had their error or warning."""

    def run(self) -> None:
        """Raises an error at each rewrite that is the first to change a function's results too much."""
        before, final = self._replay(0), self._replay()
        for number in range(3):
            if stage := final.stage(number):
                after = final if stage.stop == len(final.rewrites) else self._replay(stage.stop)
                inexact = dict.fromkeys(final.rewrites[at].inexact_pass for at in stage)
                self._blame(self._suspects(before, after, [name for name in inexact if name]), final, number)
                before = after
        if self._errors:
            first, *others = self._errors
            first.related += others
            raise first

    def _replay(self, count: int | None = None, cutoffs: dict[str, int] | None = None) -> State:
        self._show("checking: running the passes again")
        program, gate = self._load(), Gate(count, cutoffs or {})
        self._names = self._names or Counter(name for name, _ in functions_in(program.root))
        with suppress(MlirError):  # A pass may object to what is left when its rules are refused.
            self._run_passes(program, gate)
        functions = functions_in(program.root)
        keyed = {(name, op.offset if self._names[name] > 1 else 0): op for name, op in functions}
        return State(program, gate.rewrites, keyed)

    def _remark(self, program: Program, offset: int, severity: str, message: str) -> None:
        remark = program.source.error(offset, message)
        remark.severity, remark.source_line = severity, None
        self._report(str(remark))

    # Comparing the two ends of a stage.

    def _suspects(self, before: State, after: State, inexact: list[str]) -> list[Suspect]:
        """`inexact` names the stage's passes that are."""
        suspects, due = [], changed_functions(before.functions, after.functions) - self._finished
        called = {
            name for op in before.functions.values() for name in set(names_used_in(op)) - {symbol_name(op)}
        }
        specialized = any(isinstance(step.rule, Pass) and step.rule.specializes for step in after.rewrites)
        for key, function in before.functions.items():
            is_private = visibility(function) != "public"
            if key not in due or (is_private and (specialized or key not in after.functions)):
                continue  # A private function that is gone or specialized is checked as part of its callers.
            old, problem = Subject(before.program, function), ""
            if key not in after.functions:
                problem = "the passes remove it"
            elif not old.is_comparable_with(new := Subject(after.program, after.functions[key])):
                problem = f"the passes change its type to {clipped(new.signature)}"
            else:
                try:
                    if (suspect := self._compare(key, old, new, inexact)).witnesses:
                        suspects.append(suspect)
                except RunError as error:
                    problem = error.summary
            if problem:
                self._unchecked(key, old, problem, by_callers=is_private and symbol_name(function) in called)
        return suspects

    def _unchecked(self, key: Key, subject: Subject, problem: str, by_callers: bool = False) -> None:
        """Callers count as changed with what they call, so they are checked, or have their own error."""
        self._finished.add(key)
        program, offset = subject.interpreter.program, subject.function.offset
        message = f"@{key[0]} is not checked{' by itself' * by_callers}: {problem}"
        if self._where_possible or by_callers:
            self._remark(program, offset, "warning", message)
        else:
            hint = MlirError("--verify-rewrites=where-possible makes this a warning")
            self._errors.append(program.source.error(offset, message).with_note(hint))

    def _compare(self, key: Key, old: Subject, new: Subject, inexact: list[str]) -> Suspect:
        tolerance = (self._tolerance or Tolerance.usual_for(old.function, new.function)) if inexact else None
        suspect, gaps, name = Suspect(key, old, tolerance, [], []), list[Gap](), key[0]
        has_numbers = False
        for arguments, results in old.trials(types=old.inputs_shared_with(new), ordinary=bool(inexact)):
            self._show(f"checking: @{printable(name)}, trial {len(gaps) + 1}")
            has_numbers = has_numbers or not are_all_nan(results)
            gap, allowed = _judged(old, new, arguments, results, tolerance)
            gaps.append(gap)
            if gap.is_fault:
                suspect.witnesses.append(arguments)
                suspect.outcomes.append(results)
                if inexact:  # No change beyond the tolerance is excused, so one witness will do.
                    return suspect._replace(tolerance=allowed)
        if inexact and arguments and not has_numbers:
            reason = f"all its results are NaN in each of {len(gaps)} trials"
            raise NoInputFits(reason).at(old.interpreter.program, old.function)
        if inexact:
            largest, trials = max(gaps), f"{len(gaps)} trial{'s' * (len(gaps) != 1)}"
            passes = " and ".join(map(repr, inexact))
            message = (
                f"the largest difference that {passes} makes to @{name} in {trials} is {largest.size:.3g}"
            )
            within = f", within {largest.tolerance}" if largest.tolerance else ""
            self._remark(old.interpreter.program, old.function.offset, "note", message + within)
        return suspect

    # Naming what is to blame.

    def _blame(self, suspects: list[Suspect], whole: State, number: int) -> None:
        """Goes through a stage from one change to the next, comparing each time with the last."""
        blames, cutoffs, start = Counter[str](), dict[str, int](), whole.stage(number).start
        while suspects:
            replay = lru_cache(1)(lambda count: self._replay(count, cutoffs))
            end = max(start, whole.stage(number).stop)
            if not (change := first_change(suspects, replay, start, end)):
                for suspect in suspects:
                    if not suspect.rerun(replay(end)):
                        self._unchecked(suspect.key, suspect.subject, "it cannot be run to the last rewrite")
                return
            start, rule = len(change.state.rewrites), change.state.rewrites[-1].rule.name
            blames[rule] += change.steps == 1
            if is_left_out := blames[rule] == _BLAMES_PER_RULE and rule not in cutoffs:
                cutoffs[rule] = start
                whole = self._replay(None, cutoffs)
            self._report_change(change, "; the check goes on without it" * is_left_out)
            suspects = _moved_on([one for one in suspects if one.key not in self._finished], change.state)

    def _report_change(self, change: Change, afterword: str) -> None:
        (program, _, functions), key = change.state, change.suspect.key
        rewrites = change.state.rewrites[-change.steps :]
        first, last = (
            functions[key].offset if isinstance(r.rule, Pass) else r.offset
            for r in (rewrites[0], rewrites[-1])
        )
        is_excused = not change.suspect.tolerance and all(
            rewrite.rule.inexact and not isinstance(rewrite.rule, Pass) for rewrite in rewrites
        )
        culprit = f"the {'inexact ' * is_excused}{rewrites[0].title}"
        if change.steps > 1:
            culprit = f"one of the {change.steps} steps from {culprit} to the {rewrites[-1].title}"
        message = f"{culprit} changes the results of @{key[0]}{afterword}"
        if is_excused:
            self._remark(program, first, "note", message)
            return
        self._finished.add(key)
        self._errors.append(error := program.source.error(first, message))
        if change.steps > 1:
            error.with_note(program.source.error(last, "the last is here; between them, it cannot be run"))
        for line in change.details:
            error.with_note(MlirError(line))


def _judged(
    old: Subject, new: Subject, arguments: list[Tensor], results: list[Tensor], tolerance: Tolerance | None
) -> tuple[Gap, Tolerance | None]:
    """The gap in one trial, and its tolerance. That does not shrink with results that are rounding errors."""
    outcome = new.outcome(arguments)
    gap = old.gap(results, outcome, tolerance, new)
    if gap.is_fault and tolerance and tolerance.shrinks:
        wide_gap = old.gap(results, outcome, wide := tolerance._replace(shrinks=False), new)
        if wide_gap.is_fault or old.is_noisy(arguments, results, tolerance):
            return wide_gap, wide
    return gap, tolerance


def _moved_on(suspects: list[Suspect], state: State) -> list[Suspect]:
    """Leaves behind what the rewrite just blamed did. Changes within a tolerance add up, so those stay."""
    return [
        suspect if suspect.tolerance else suspect.rerun(state) or suspect
        for suspect in suspects
        if not (suspect.tolerance and suspect.difference(state))
    ]
