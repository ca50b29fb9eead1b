"""Makes again the program as it was after any number of a pipeline's rewrites.

A pipeline does the same each time, so it is enough to run it anew and refuse all the later rewrites.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..ir.ops import Op
from ..ir.program import Program
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from ..rewrite.rules import Rule

Load = Callable[[], Program]
RunPasses = Callable[[Program, Listener], None]
Key = tuple[str, int]
"""A function's name and, if that does not tell it from the others, its offset."""


class Rewrite(NamedTuple):
    rule: Rule | Pass
    """A pass stands for what it does other than by rules."""
    op_name: str
    offset: int
    inexact_pass: str
    """The outermost pass around it that is meant to change results' bits, if there is one."""

    @property
    def title(self) -> str:
        name = self.rule.name
        return f"pass '{name}'" if isinstance(self.rule, Pass) else f"rewrite '{name}' of '{self.op_name}'"


class State(NamedTuple):
    program: Program
    rewrites: list[Rewrite]
    functions: dict[Key, Op]

    def stage(self, number: int) -> range:
        """The places among the rewrites of those before the inexact passes (0), in them (1), or after (2)."""
        total = len(self.rewrites)
        inexact = [at for at, rewrite in enumerate(self.rewrites) if rewrite.inexact_pass]
        bounds = (0, inexact[0], inexact[-1] + 1, total) if inexact else (0, total, total, total)
        return range(*bounds[number : number + 2])


class Gate(Listener):
    """Notes the passes and rewrites, and refuses all after the first `count`.

    `cutoffs` names those to refuse sooner, each after so many rewrites in all.
    """

    def __init__(self, count: int | None, cutoffs: Mapping[str, int]) -> None:
        self.rewrites: list[Rewrite] = []
        self._count = count
        self._cutoffs = cutoffs
        self._is_exact = False
        self._inexact_pass = ""

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        if not self._admits(step):
            return
        outer = self._is_exact, self._inexact_pass
        self._is_exact = self._is_exact or bool(step.settings.get("exact"))
        if step.inexact and not self._is_exact:
            self._inexact_pass = self._inexact_pass or step.name
        self.rewrites.append(Rewrite(step, root.name, root.offset, self._inexact_pass))
        try:
            run()
        finally:
            self._is_exact, self._inexact_pass = outer

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        if not self._admits(rule):
            self.has_refused = True
            return False
        if not attempt():
            return False
        self.rewrites.append(Rewrite(rule, op.name, op.offset, self._inexact_pass))
        return True

    def _admits(self, rule: Rule | Pass) -> bool:
        done = len(self.rewrites)
        return (self._count is None or done < self._count) and done < self._cutoffs.get(rule.name, done + 1)
