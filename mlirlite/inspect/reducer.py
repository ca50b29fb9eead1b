"""Shrinks a program while it passes a test, by trying each move on ever shorter runs of its sites."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from hashlib import sha256
from typing import NamedTuple

from .. import pipeline
from ..errors import MlirError
from ..ir.program import Program
from ..ir.source import Source
from ..syntax.printing.printer import PrintOptions
from .moves import LIGHTENING, MOVES, Move, located
from .opaque_types import fill_in_types


class Candidate(NamedTuple):
    """A text that verifies."""

    text: str
    program: Program
    ops: int
    """Without the module."""

    def is_smaller_than(self, other: Candidate) -> bool:
        return (self.ops, len(self.text)) < (other.ops, len(other.text))


def count_ops(program: Program) -> int:
    return len(program.root.walk()) - 1


class ProgramReducer:
    def __init__(self, test: Callable[[str], bool]) -> None:
        self.activity = "starting"
        self._test = test
        self._generic = False
        self._tried: set[bytes] = set()

    def shrink(self, program: Program) -> Iterator[Candidate]:
        """Yields ever smaller candidates that pass, beginning with the whole program as it is printed."""
        best = self._start(program)
        yield best
        for move in LIGHTENING:
            if lighter := self._try(best, move, slice(None)):
                yield (best := lighter)
        before = None
        while before is not best:
            before = best
            for move in MOVES:
                for best in self._sweep(best, move):  # noqa: B020
                    yield best

    def _start(self, program: Program) -> Candidate:
        """The test may look for either form of an op."""
        for self._generic in False, True:
            if (candidate := self._candidate(program)) and self._test(candidate.text):
                return candidate
        problem = "passes the test, but not once it is read and printed, which drops comments and spacing"
        raise MlirError(problem, program.source.name)

    def _sweep(self, best: Candidate, move: Move) -> Iterator[Candidate]:
        total = length = len(move.sites(best.program.root))
        while length:
            start = 0
            while start < total:
                if smaller := self._try(best, move, slice(start, start + length)):
                    yield (best := smaller)
                    before, total = total, len(move.sites(best.program.root))
                    start += max(0, length - (before - total))  # The sites that stayed are passed over.
                else:
                    start += length
            length = 0 if length == 1 else (min(length, total) + 1) // 2

    def _try(self, best: Candidate, move: Move, run: slice) -> Candidate | None:
        self.activity = move.title
        program = deepcopy(best.program)
        if not (sites := move.sites(program.root)[run]):
            return None
        move.apply(program.root, sites)
        candidate = self._candidate(program)
        return (
            candidate
            if candidate and candidate.is_smaller_than(best) and self._test(candidate.text)
            else None
        )

    def _candidate(self, program: Program) -> Candidate | None:
        """None unless it is new, and reads back as valid. Names stay, to tell where each op came from."""
        options = PrintOptions(generic=self._generic, debug_info=bool(located(program.root)), keep_names=True)
        try:
            text, hasher = "", sha256()
            for chunk in pipeline.render(program, options):  # It grows in place: `join` would hold it twice.
                text += chunk
                hasher.update(chunk.encode(errors="surrogateescape"))
            if (digest := hasher.digest()) in self._tried:
                return None
            self._tried.add(digest)
            program = pipeline.load(Source(text, program.source.name))
        except MlirError:
            return None
        fill_in_types(program)
        return Candidate(text, program, count_ops(program))
