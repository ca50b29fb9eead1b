"""Picks out the errors that a test's own tool would not let pass either.

An `expected-error` is for that tool to meet, with dialects and passes that we may lack, so one that does not
come is no fault. And that tool stops at it, so authors leave what follows it unfinished.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import TYPE_CHECKING

from ..errors import MlirError
from ..ir.ops import Op
from ..ir.source import Source
from ..syntax.reading.lalr import next_word
from .expectations import lines_expecting_errors
from .usage import Usage

if TYPE_CHECKING:
    from ..syntax.reading.recovery import Reading

_SYNTAX_ERROR = r"custom op '|failed to parse|invalid kind of|^expected (?:'\W+'|SSA operand|valid keyword)"
"""How MLIR's parser words what it finds wrong in the form of an op that we may not know."""


def is_announced(source: Source, error: MlirError) -> bool:
    """Whether an error that ends the usual reading, and those that come with it, are all expected."""
    lines = {each.line for each in (error, *error.related) if each.severity == "error"}
    return lines <= lines_expecting_errors(source)


def unexpected_diagnostics(reading: Reading, usage: Usage) -> list[MlirError]:
    if usage.may_be_invalid:
        return []
    source = reading.program.source
    errors = reading.errors if usage.is_for_mlir_opt else _without_short_names(reading)
    lines = lines_expecting_errors(source) if errors else set()
    if not lines:
        return errors
    if None in lines:
        return []
    test = _Test(reading, {line for line in lines if line})
    return [error for error in errors if not test.excuses(error.line or 0, usage)]


def _without_short_names(reading: Reading) -> list[MlirError]:
    """xDSL looks for a name such as `yield` in the dialects of all the ops around it."""
    source, short = reading.program.source, set()
    for op in reading.unread:
        name, outer = next_word(source.text, op.offset)[1], op.parent
        while outer and (dialect := outer.definition.dialect) and not dialect.find(f"{dialect.name}.{name}"):
            outer = outer.parent
        if outer and name.isidentifier():
            place = source.location(op.offset)
            short.add((place.line, place.column))
    return [
        error
        for error in reading.errors
        if (error.line, error.column) not in short or not error.message.startswith("unknown op")
    ]


class _Test:
    def __init__(self, reading: Reading, expected: set[int]) -> None:
        self._reading = reading
        self._expected = expected
        self._innermost: dict[int, Op] = {}
        """The op at each line."""
        for op in reading.program.root.walk():
            self._innermost.update(dict.fromkeys(_lines_of(op, reading.program.source), op))
        self._blamed = {self._innermost[line] for line in expected if line in self._innermost}
        self._stopped = {op: line for line in sorted(expected, reverse=True) for op in self._around(line)}
        """For each op, the first line in it at which the tool may stop."""
        ours = (error.line for error in reading.errors if not error.culprit)
        syntax_errors = filter(None, [*ours, *lines_expecting_errors(reading.program.source, _SYNTAX_ERROR)])
        self._last_read = min(filter(self._is_expected, syntax_errors), default=inf)
        """The line of the first syntax error that is expected. The tool reads no further."""

    def _is_expected(self, line: int) -> bool:
        op = self._innermost.get(line)
        return line in self._expected or bool(op and op.parent and op in self._blamed)

    def _around(self, line: int) -> Iterator[Op]:
        """The op at a line, and those around it up to its function."""
        op = self._innermost.get(line)
        while op and op.name != "builtin.module":
            yield op
            op = None if op.definition.isolated else op.parent

    def excuses(self, line: int, usage: Usage) -> bool:
        op = self._innermost.get(line)
        if line > self._last_read or self._is_expected(line):
            return True
        if usage.runs_passes:
            return False
        if op is None or not op.parent or op in self._reading.unread:
            return line > min(self._expected)
        if not any(self._stopped.get(outer, line + 1) <= line for outer in self._around(line)):
            return False
        # A wrong or missing terminator is what authors leave; a wrong op in mid-block is a mistake.
        return not op.next or bool(op.regions) or any(outer in self._blamed for outer in self._around(line))


def _lines_of(op: Op, source: Source) -> range:
    start, end = op.span
    return range(source.location(start).line, source.location(end).line + 1) if end else range(0)
