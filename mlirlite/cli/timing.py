"""`--mlir-timing`: how long reading, each pass and printing took, laid out as by mlir-opt."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter

from ..ir.ops import Op
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass

_RULE = f"==={'-' * 73}==="


class _Phase:
    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds = 0.0
        self.parts: dict[object, _Phase] = {}

    def inner(self, depth: int = 0) -> Iterator[tuple[_Phase, int]]:
        for part in self.parts.values():
            yield part, depth
            yield from part.inner(depth + 1)


class Timer(Listener):
    def __init__(self) -> None:
        self._start = perf_counter()
        self._open = [_Phase("root")]
        self._in_pass = False
        self._last_whole: Pass | None = None
        """The last pass that ran on the whole program. Those on its functions since then are one pipeline."""

    @contextmanager
    def phase(self, name: str, key: object = None) -> Iterator[None]:
        """The runs of one name add up, unless their keys differ."""
        phase = self._open[-1].parts.setdefault((name, key), _Phase(name))
        self._open.append(phase)
        start = perf_counter()
        try:
            yield
        finally:
            self._open.pop().seconds += perf_counter() - start

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        is_inner, self._in_pass = self._in_pass, True
        with ExitStack() as phases:
            if not is_inner and root.parent:
                phases.enter_context(self.phase(f"'{root.name}' Pipeline", id(self._last_whole)))
            elif not is_inner:
                self._last_whole = step
            phases.enter_context(self.phase(step.title, is_inner or id(step)))
            run()
        self._in_pass = is_inner

    def report(self, display: str) -> Iterator[str]:
        root, total = self._open[0], perf_counter() - self._start
        rows = [("  " * depth + phase.name, phase.seconds) for phase, depth in root.inner()]
        if display == "list":
            sums: dict[str, float] = defaultdict(float)
            for name, seconds in [("root", total), *rows]:
                sums[name.lstrip()] += seconds
            rows = sorted(sums.items(), key=lambda row: -row[1])
        rest = total - sum(phase.seconds for phase in root.parts.values())
        yield from (_RULE, f"{' ' * 25}... Execution time report ...", _RULE)
        yield f"  Total Execution Time: {total:.4f} seconds\n\n  ----Wall Time----  ----Name----"
        for name, seconds in [*rows, ("Rest", rest), ("Total", total)]:
            yield f"  {seconds:8.4f} ({100 * seconds / total:5.1f}%)  {name}"
