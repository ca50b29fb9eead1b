"""Reading that goes on after an error, for editors and for `--verify-only`.

The grammar reads one statement at a time. One that it refuses is skimmed by `broken`, and leaves a stand-in
that defines its names, so that no later statement fails because of it.
"""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ...errors import MlirError
from ...ir.definitions import RELEASE
from ...ir.ops import Block, Op, Region
from ...ir.program import Program
from ...ir.source import Source
from ...ir.strings import QUOTED
from ..grammar import Grammar
from ..statement import Name
from .broken import BrokenStatement, continues, indentation
from .builders.structure import GRAMMAR
from .file import read_program
from .lalr import next_word
from .reader import FindDialect, Reader
from .scopes import Scopes

MAX_BROKEN = 200
"""Reading stops after this many broken statements, each of which may cost a scan of the whole text."""


class Reading(NamedTuple):
    program: Program
    errors: list[MlirError]
    unread: set[Op]
    """The stand-ins for broken statements."""
    damaged: set[Op]
    """Those, and the other ops that have an error somewhere in their text."""
    labels: dict[int, Block]
    """The block that each label names, by its offset."""
    regions: dict[Region, tuple[int, int]]
    """Where the inside of each starts and ends, even if a brace is missing."""
    known_lines: dict[Any, Any]
    """What the grammar made of each line, for the reading of the next version."""


def read_past_errors(
    source: Source, find_dialect: FindDialect, implicit_module: bool = True, earlier: Reading | None = None
) -> Reading:
    """Raises only if the source is no text, or has no single root. A similar, `earlier` text saves time."""
    reader = RecoveringReader(source, find_dialect)
    if earlier:
        lines = earlier.known_lines.items()
        reader.known_lines = {key: line for key, line in lines if _stands_alone("".join(key), find_dialect)}
    program = read_program(reader, implicit_module)
    if reader.errors:
        reader.damaged.add(program.root)
    known_lines = reader.known_lines if reader.release == RELEASE else {}  # A cached line shows no release.
    labels = reader.scopes.labels
    return Reading(program, reader.errors, reader.unread, reader.damaged, labels, reader.regions, known_lines)


def _stands_alone(line: str, find_dialect: FindDialect) -> bool:
    """Whether it means the same in any text: it has no alias, and nothing that is kept as first printed."""
    dialects = (dot and find_dialect(name) for name, dot in re.findall(r"[#!]([\w$-]+)(\.?)", line))
    return "distinct" not in line and all(dialect and dialect.is_closed for dialect in dialects)


class _Start(NamedTuple):
    """Where a statement starts, and how much had gone wrong before it."""

    offset: int
    errors: int
    failures: int


class _LenientScopes(Scopes):
    def __init__(self, reader: RecoveringReader) -> None:
        super().__init__(reader.source)
        self.labels: dict[int, Block] = {}
        self._reader = reader

    def _fail(self, offset: int, message: str) -> None:
        self._reader.fail(self._source.error(offset, message))

    _fail_at_end = _fail

    def block(self, label: Name) -> Block:
        block = self.labels[label.offset] = super().block(label)
        return block

    @property
    def depth(self) -> int:
        return len(self._open)

    def retreat(self, depth: int, offset: int) -> None:
        """Forgets the regions that a broken statement left open, and the names that it waits for."""
        while self.depth > depth:
            self.leave()
        while self.awaited and next(reversed(self.awaited.values()))[1] >= offset:
            self.awaited.popitem()
        scope = self.innermost
        scope.blocks = {
            label: (block, at) for label, (block, at) in scope.blocks.items() if at < offset or block.region
        }
        scope.doubts = [doubt for doubt in scope.doubts if doubt[0].offset < offset]


class RecoveringReader(Reader):
    reads_one_op_at_a_time = True
    scopes: _LenientScopes

    def __init__(self, source: Source, find_dialect: FindDialect) -> None:
        super().__init__(source, find_dialect)
        self.scopes = _LenientScopes(self)
        self.errors: list[MlirError] = []
        self.unread: set[Op] = set()
        self.damaged: set[Op] = set()
        self.regions: dict[Region, tuple[int, int]] = {}
        self.broken_aliases: set[str] = set()
        code = re.sub(rf"{QUOTED}|//.*", "", self.text)
        self.unclosed = code.count("{") - code.count("}")
        """How many `}` the text lacks, or if negative `{`. Only then is its indentation heeded."""
        self._margins = [-1]
        """For the file and each open region, the indentation of its first op."""
        self._failures = 0
        self._broken = 0

    def fail(self, error: MlirError) -> None:
        self._failures += 1
        culprit = re.match(r"[#!][\w$-]+|", (error.source_line or "")[(error.column or 1) - 1 :])
        is_repeat = any((last.line, last.column) == (error.line, error.column) for last in self.errors[-1:])
        if not (is_repeat or self._broken > MAX_BROKEN or (culprit and culprit[0] in self.broken_aliases)):
            self.errors.append(error)

    def parse(self, grammar: Grammar, entry: str) -> Any:
        if grammar is GRAMMAR and entry == "file":
            return self._statements("in_file")
        if grammar is GRAMMAR and entry == "region":
            self.position += self.text.startswith("{", self.position)  # `broken` may assume one.
            self._margins.append(-1)
            try:
                self.regions[self.scopes.innermost.region] = self.position, self._statements("in_region")
                return None
            finally:
                self._margins.pop()
        return super().parse(grammar, entry)

    def _statements(self, entry: str) -> int:
        """Gives the offset of what follows them."""
        previous = None
        while True:
            ahead = next_word(self.text, self.position)
            word, start = ahead[1], ahead.start(1)
            if self._margins[-1] < 0 and word not in ("^", "}"):
                self._margins[-1] = indentation(self.text, start)
            if entry == "in_file":
                if not word:
                    return start
            elif not word or self._lacks_closer(word, start):
                if word or self.unclosed > 0 or not self.errors:
                    self.fail(self.expected("'}'", start))
                self.unclosed = self.unclosed - 1 if word else 0
                return start
            elif word == "}" and not self._is_stray(start):
                self.position = ahead.end()
                return start
            previous = self._statement(entry, _Start(start, len(self.errors), self._failures), previous)

    def _lacks_closer(self, word: str, start: int) -> bool:
        """Whether a `}` is missing, and the text has gone back to an outer region's margin."""
        if self.unclosed <= 0 or word == "^":
            return False
        outer, own = self._margins[-2:]
        return 0 <= indentation(self.text, start) <= outer - (word == "}") and outer < own

    def _is_stray(self, brace: int) -> bool:
        """Whether a `}` is one too many, and stands among the region's ops, not at its end."""
        outer, own = self._margins[-2:]
        if self.unclosed >= 0 or not 0 <= outer < own:
            return False
        margin = indentation(self.text, brace)
        return margin < 0 or own <= max(margin, self._next_indentation(brace + 1))

    def _lacks_opener(self, start: int) -> bool:
        """Whether a `{` is missing, and the op that was just read is followed by what looks like its body."""
        if self.unclosed >= 0 or self.text[start] in "^#!" or next_word(self.text, self.position)[1] == "}":
            return False
        return 0 <= self._margins[-1] <= indentation(self.text, start) < self._next_indentation(self.position)

    def _next_indentation(self, offset: int) -> int:
        return indentation(self.text, next_word(self.text, offset).start(1))

    def _statement(self, entry: str, start: _Start, previous: _Start | None) -> _Start | None:
        """Gives its start if it was read, for what follows may yet turn out to be a broken end of it."""
        state, depth = (self.definition, self.default_dialect), self.scopes.depth
        try:
            if self.text[start.offset] == "}":
                raise self.error("this '}' closes nothing", start.offset)
            super().parse(GRAMMAR, entry)
            if self._lacks_opener(start.offset):
                raise self.expected("'{'", next_word(self.text, self.position).start(1))
        except MlirError as error:
            (self.definition, self.default_dialect), self.entry_parameters = state, ()
            if previous and self._op_at(previous) and continues(self, previous.offset, start.offset):
                start = previous
            if op := self._op_at(start):
                op.erase()
            self.scopes.retreat(depth, start.offset)
            del self.errors[start.errors :]  # Its regions are read once more.
            self._skim(error, start.offset)
        op = self._op_at(start)
        if op and self._failures > start.failures:
            self.damaged.add(op)
        return None if op in self.unread else start

    def _op_at(self, start: _Start) -> Op | None:
        blocks = self.scopes.innermost.region.blocks
        last = blocks[-1].last if blocks else None
        return last if last and last.span[0] == start.offset else None

    def _skim(self, error: MlirError, start: int) -> None:
        self.fail(error)
        if self._broken == MAX_BROKEN:
            self.fail(self.error("too many errors; the rest of the text is not read", len(self.text)))
        self._broken += 1
        depth = self.scopes.depth
        try:
            if self._broken <= MAX_BROKEN:
                BrokenStatement(self, start).skim()
                return
        except MlirError:  # It nests too deeply, which has been reported.
            self._broken = MAX_BROKEN + 1
            self.scopes.retreat(depth, start)
        self.position = len(self.text)
