"""For a pass that `reports`: its progress, and then a table of what it has removed."""

from __future__ import annotations

import sys
from collections.abc import Callable

from ..inspect.census import Census, change_table
from ..ir.ops import Op
from ..ir.program import Program
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from .progress import Progress


class Reporter(Listener):
    def __init__(self, program: Program, started: float | None) -> None:
        """Progress counts from when the run `started`, and without that is not shown."""
        self._program = program
        self._progress = None if started is None else Progress(started)
        self._passes: list[Pass] = []
        self._erased = 0

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        reports = step.reports and not any(outer.reports for outer in self._passes)
        before = Census.of(root, self._program) if reports else None
        self._passes.append(step)
        self._show()
        try:
            run()
        finally:
            self._passes.pop()
            if self._progress and (before or not self._passes):
                self._progress.clear()
        if before:
            print(*change_table(before, Census.of(root, self._program)), sep="\n", file=sys.stderr)

    def erasing(self, op: Op) -> None:
        self._erased += 1
        self._show()

    def _show(self) -> None:
        if self._progress:
            names = ": ".join(step.name for step in self._passes)
            self._progress.show(f"{names}, {self._erased:,} ops erased")
