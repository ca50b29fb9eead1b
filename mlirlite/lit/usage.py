"""How a test's own RUN lines read it, whichever project's tools they name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import MlirError
from ..ir.source import SPLIT_MARKER, Source, split
from .script import Stage, read_script

_TEXT_TOOLS = re.compile(r"sed|g?awk|m4|cpp|e?grep|tr|perl|envsubst|head|tail|%?python[\d.]*|%PYTHON")
"""What these read is a template, which need not be MLIR yet."""
_READING_FLAGS = re.compile(
    r"o|split.input.file.*|verify.(?:diagnostics|roundtrip|each).*|allow.unregistered.dialect|mlir-print-.*"
    r"|mlir-disable-threading|no-implicit-module|emit-bytecode.*|print-op-generic|syntax-highlight"
)
"""Any other flag is taken for a pass."""
_MLIR_OPT = re.compile(r"mlir(?:lite)?-opt(?:-\d+)?")
_XDSL_DIAGNOSTICS = re.compile(r"RUN:\s*+XDSL_\w*DIAG")
"""The substitutions that projects built on xDSL define for `_prints_errors` commands."""
_SWITCHED_OFF = re.compile(r"^\s*//+\s*(?:XFAIL|UNSUPPORTED):\s*(?:\*|true)\s*$", re.MULTILINE)
_FILE_MARKER = "//--- "
"""Starts each file that LLVM's `split-file` cuts out."""


class Usage(NamedTuple):
    marker: str = ""
    """What the text is split at."""
    runs_passes: bool = False
    """Whether every RUN line does, so that an expected error may well be a pass's."""
    may_be_invalid: bool = False
    """Whether it is a template, is meant to be refused as a whole, or is switched off."""
    is_for_mlir_opt: bool = False
    """Whether that is known to read it. Otherwise xDSL may, which lets more ops go without their prefix."""

    def parts(self, source: Source) -> list[Source]:
        if self.marker != _FILE_MARKER:
            return list(split(source, self.marker)) if self.marker else [source]
        names = ["", *re.findall(f"{_FILE_MARKER}(.*)", source.text)]
        files = [file for name, file in zip(names, split(source, self.marker)) if ".mlir" in name]
        return [part for file in files for part in split(file, SPLIT_MARKER)]


def usage_of(source: Source) -> Usage:
    """With no RUN line to tell, the text is split if a line holds the usual marker and nothing else."""
    readers = list(_readers(source.text))
    if not readers:
        is_split = SPLIT_MARKER in source.text and re.search(rf"(?m)^\s*{SPLIT_MARKER}\s*$", source.text)
        return Usage(
            SPLIT_MARKER if is_split else "", may_be_invalid=bool(_XDSL_DIAGNOSTICS.search(source.text))
        )
    if any(stage.program == "split-file" for stage, _ in readers):
        stages = [stage for command in read_script(source.text) for stage in command.stages]
        return Usage(_FILE_MARKER, may_be_invalid=any(stage.must_fail for stage in stages))
    accepting = [stage for stage, may_fail in readers if not may_fail or _runs_passes(stage)]
    accepting = [stage for stage in accepting if not _TEXT_TOOLS.fullmatch(stage.program)]
    accepting = [stage for stage in accepting if not _prints_errors(stage, source.text)]
    flags = {name: value for stage, _ in readers for name, value in _flags(stage).items()}
    marker = flags.get("split-input-file", "false")
    return Usage(
        {"false": "", "0": "", "": SPLIT_MARKER, "true": SPLIT_MARKER}.get(marker, marker),
        runs_passes=all(map(_runs_passes, accepting)),
        may_be_invalid=not accepting or bool(_SWITCHED_OFF.search(source.text)),
        is_for_mlir_opt=any(_MLIR_OPT.fullmatch(stage.program) for stage, _ in readers),
    )


def _readers(text: str) -> Iterator[tuple[Stage, bool]]:
    """Each program that takes the file as its input, and whether the test lets it fail."""
    try:
        commands = read_script(text)
    except MlirError:  # That is for lit to report.
        return
    for command in commands:
        stages = command.stages
        may_fail = any(stage.joint == "||" for stage in stages)
        for stage, following in zip(stages, [*stages[1:], None]):
            if stage.is_filecheck or not any(re.fullmatch(r"<?%/?s", word) for word in stage.words):
                continue
            if stage.program == "cat" and following and following.joint == "|":
                stage = following
            yield stage, may_fail or stage.must_fail


def _flags(stage: Stage) -> dict[str, str]:
    flags = (word.lstrip("-").partition("=") for word in stage.words if re.match(r"--?[a-z]", word))
    return {name.replace("_", "-"): value for name, _, value in flags}


def _prints_errors(stage: Stage, text: str) -> bool:
    """In xDSL's tools these flags print the reader's or the verifier's error, for CHECK lines to match."""
    flags = _flags(stage)
    if "parsing-diagnostics" in flags:
        return True
    if "verify-diagnostics" not in flags or _runs_passes(stage) or _MLIR_OPT.fullmatch(stage.program):
        return False
    return "expected-" not in text and "| filecheck" in text  # LLVM's is `FileCheck`.


def _runs_passes(stage: Stage) -> bool:
    return any(not _READING_FLAGS.fullmatch(name) for name in _flags(stage))
