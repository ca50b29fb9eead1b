"""`--verify-only`: all the errors of a file, or with `--follow-run-lines` those that are a surprise."""

from __future__ import annotations

from types import SimpleNamespace

from .. import pipeline
from ..errors import MlirError
from ..ir.source import Bytecode, Source, split
from ..lit.expectations import check_expectations
from ..lit.surprises import is_announced, surprises
from ..lit.usage import Usage, usage_of

SUFFIXES = (".mlir", ".mlirbc")
"""Of the files that a folder stands for."""


class Verdict:
    """Judges the parts of one file. Each has been loaded as usual, so a sound one is read only once."""

    def __init__(self, source: Source, flags: SimpleNamespace) -> None:
        self._flags = flags
        self._usage: Usage | None = None
        marker = flags.split_input_file
        if flags.follow_run_lines:
            self._usage = usage_of(source)
            self.parts = [] if self._usage.may_be_invalid else self._usage.parts(source)
        else:
            self.parts = list(split(source, marker)) if marker else [source]

    def faults(self, part: Source, error: MlirError | None) -> list[MlirError]:
        """`error` is the one that ended the part's usual run."""
        if self._flags.verify_diagnostics and not self._usage:
            return check_expectations(part, error, self._flags.verify_diagnostics)
        if not error or (self._usage and is_announced(part, error)):
            return []
        if isinstance(part, Bytecode):
            return [error]
        try:
            reading = pipeline.diagnose(part, implicit_module=not self._flags.no_implicit_module)
        except MlirError:
            return [error]
        if not reading.errors:  # It is a pass's.
            reading.errors.append(error)
        return surprises(reading, self._usage) if self._usage else reading.errors
