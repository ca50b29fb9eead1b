"""`--verify-rewrites`: compares each function before and after a pipeline, and finds the rewrite to blame.

A pipeline does the same each time, so the program after any number of its rewrites can be made again, by
refusing all later ones. A difference is narrowed down by halving the range of rewrites in which it arises.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..errors import MlirError
from ..ir.ops import Op
from ..ir.program import Program
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from ..rewrite.rules import Rule
from .compare import Outcome, Subject
from .interpreter import functions_in
from .stops import Stop
from .tensors import Tensor

Load = Callable[[], Program]
RunPasses = Callable[[Program, Listener], None]


class _Rewrite(NamedTuple):
    rule: Rule | Pass
    """A pass stands for what it does other than by rules."""
    op_name: str
    offset: int


class _Change(NamedTuple):
    """A difference, and which rewrite makes it, counted from 1."""

    number: int
    details: list[str]


def check_rewrites(load: Load, run_passes: RunPasses, report: Callable[[str], None]) -> None:
    """Raises an error at each exact rewrite that is the first to change a function's results."""
    original = load()
    source, (final, rewrites) = original.source, _replay(load, run_passes)
    kept, errors = _by_offset(final), dict[int, MlirError]()

    def remark(severity: str, offset: int, message: str) -> None:
        place = source.location(offset)
        report(f"{place.file}:{place.line}:{place.column}: {severity}: {message}")

    for name, function in functions_in(original.root):
        if function.offset not in kept:
            continue
        before, after = Subject(original, function), Subject(final, kept[function.offset])
        try:
            for count, details in _changes(before, after, len(rewrites), load, run_passes):
                rule, op_name, offset = rewrites[count - 1]
                culprit = (
                    f"pass '{rule.name}'"
                    if isinstance(rule, Pass)
                    else f"rewrite '{rule.name}' of '{op_name}'"
                )
                problem = f"{culprit} changes the results of @{name}"
                offset = function.offset if isinstance(rule, Pass) else offset
                if rule.inexact:
                    remark("note", offset, f"the inexact {problem}")
                    continue
                error = source.error(offset, f"the {problem}")
                for line in details:
                    error.with_note(MlirError(line))
                errors.setdefault(count, error)
                break
        except Stop as stop:
            remark("warning", function.offset, f"@{name} is not checked: {stop.summary}")
    if errors:
        first, *others = (errors[count] for count in sorted(errors))
        first.related += others
        raise first


def _replay(load: Load, run_passes: RunPasses, count: int | None = None) -> tuple[Program, list[_Rewrite]]:
    """The program after the passes, if they may make only their first `count` rewrites; and those."""
    program, gate = load(), _Gate(count)
    run_passes(program, gate)
    return program, gate.rewrites


class _Gate(Listener):
    """Notes the passes and rewrites, and refuses all after the first `count`."""

    def __init__(self, count: int | None) -> None:
        self.rewrites: list[_Rewrite] = []
        self._count = count

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        if len(self.rewrites) != self._count:
            self.rewrites.append(_Rewrite(step, root.name, root.offset))
            run()

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        if len(self.rewrites) == self._count or not attempt():
            return False
        self.rewrites.append(_Rewrite(rule, op.name, op.offset))
        return True


def _by_offset(program: Program) -> dict[int, Op]:
    return {function.offset: function for _, function in functions_in(program.root)}


def _changes(
    before: Subject, after: Subject, total: int, load: Load, run_passes: RunPasses
) -> Iterator[_Change]:
    """In the order of the rewrites. Only the arguments on which the two ends differ are followed."""
    witnesses: list[list[Tensor]] = []
    originals: list[Outcome] = []
    for arguments, results in before.trials():
        if before.difference(results, after.outcome(arguments)):
            witnesses.append(arguments)
            originals.append(results)

    @cache
    def outcomes(count: int) -> list[Outcome]:
        if not count:
            return originals
        program, _ = _replay(load, run_passes, count)
        subject = Subject(program, _by_offset(program)[before.function.offset])
        return [subject.outcome(arguments) for arguments in witnesses]

    def between(first: int, last: int) -> Iterator[_Change]:
        for arguments, expected, found in zip(witnesses, outcomes(first), outcomes(last)):
            if difference := before.difference(expected, found):
                if last == first + 1:
                    yield _Change(last, [*before.describe(arguments), difference])
                else:
                    yield from between(first, (first + last) // 2)
                    yield from between((first + last) // 2, last)
                return

    if witnesses:
        yield from between(0, total)
