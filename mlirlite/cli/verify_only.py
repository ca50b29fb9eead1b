"""`--verify-only`: all the errors of a file, or with `--follow-run-lines` those that are unexpected."""

from __future__ import annotations

from types import SimpleNamespace
from typing import TYPE_CHECKING

from .. import pipeline
from ..errors import MlirError
from ..ir.source import Bytecode, Source, split
from ..lit.expectations import check_expectations
from ..lit.unexpected import is_announced, unexpected_diagnostics
from ..lit.usage import Usage, usage_of

if TYPE_CHECKING:
    from ..syntax.reading.recovery import Reading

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
        mode = self._flags.verify_diagnostics
        is_expected = error and (self._usage or mode) and is_announced(part, error)
        reading = self._read_on(part) if error and not is_expected else None
        errors = reading.errors if reading else [error] if error else []
        if self._usage:
            return [] if is_expected else unexpected_diagnostics(reading, self._usage) if reading else errors
        if not mode:
            return errors
        for first in errors[:1]:
            first.related += errors[1:]
        return check_expectations(part, errors[0] if errors else None, mode, self._flags.as_mlir_opt)

    def _read_on(self, part: Source) -> Reading | None:
        """None if that adds nothing: the part is bytecode or no text at all, or its error is a pass's."""
        if isinstance(part, Bytecode):
            return None
        try:
            reading = pipeline.diagnose(part, implicit_module=not self._flags.no_implicit_module)
        except MlirError:
            return None
        return reading if reading.errors else None
