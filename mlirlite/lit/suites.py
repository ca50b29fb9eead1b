"""A test format for LLVM's lit, in which `mlirlite-opt` and FileCheck start warm."""

from __future__ import annotations

import gc
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from lit import Test, TestRunner, util
from lit.formats import ShTest

from . import warm
from .filecheck import command as filecheck
from .script import Command, Stage

_OPT = "mlirlite-opt"
_FILECHECK = sys.executable, "-m", filecheck.__package__ or ""
_BUILTINS = {
    "cd",
    "export",
    "echo",
    "@echo",
    "mkdir",
    "popd",
    "pushd",
    "rm",
    "ulimit",
    "umask",
    ":",
    "cat",
    "diff",
}
"""What lit's shell does by itself."""
_LABEL = re.compile(r"^%dbg\(.*?\)")
"""lit puts a line's number before it."""
_SUBPROCESS = {name: value for name, value in vars(subprocess).items() if name != "Popen"}
_REHEARSED: set[str] = set()


class Opt(NamedTuple):
    """What a suite needs of `mlirlite-opt`."""

    main: warm.Main
    lacks: Callable[[list[str], bool], str]
    """What it lacks for these arguments, or nothing. The flag says that they were written for mlir-opt."""
    rehearse: Callable[[list[str], str], None]
    """Does the work of these arguments on a file, for nothing but its imports and caches."""


def _word(name: str) -> str:
    """A program's name, and not the end of another's, such as `torch-mlir-opt`."""
    return rf"(?<![\w/.-]){name}(?![\w./-])"


def _substituted(script: list[Any], test: Any) -> list[str]:
    substitutions = TestRunner.getDefaultSubstitutions(test, *TestRunner.getTempPaths(test))
    features = dict.fromkeys(test.config.available_features, True)
    return list(
        TestRunner.applySubstitutions(script, substitutions, features, test.config.recursiveExpansionLimit)
    )


class WarmShTest(ShTest):  # type: ignore[misc]
    """`mlir_opt` is a program for the tests that need more than ours; `filecheck` takes the place of ours."""

    def __init__(self, opt: Opt, mlir_opt: str = "", filecheck: str = "", is_verbose: bool = False) -> None:
        super().__init__()
        self._opt, self._mlir_opt, self._is_verbose = opt, mlir_opt, is_verbose
        self._filecheck = shlex.join([filecheck] if filecheck else _FILECHECK)

    def execute(self, test: Any, lit_config: Any) -> Any:
        if test.config.unsupported or lit_config.noExecute:
            return super().execute(test, lit_config)
        script = TestRunner.parseIntegratedTestScript(test)
        if isinstance(script, Test.Result):
            return script
        with TemporaryDirectory(prefix="mlirlite-lit-", ignore_cleanup_errors=True) as folder:
            own = copy(test)  # Its `%t` and its working folder are in no other test's reach.
            own.suite = copy(test.suite)
            own.suite.exec_root = folder
            lines = _substituted(script, own)
            stages = [stage for line in lines for stage in Command(0, _LABEL.sub("", line)).stages]
            lacking = [*self._lacking_passes(stages)]
            if needs := [*self._lacking_programs(stages, test.config), *([] if self._mlir_opt else lacking)]:
                return self._unsupported(test, needs)
            result = self._run(own, lit_config, [self._with_programs(line, not lacking) for line in lines])
        if result.code is Test.PASS and not lacking:
            self._warm_up(stages, test.getSourcePath())
        return result

    def _warm_up(self, stages: list[Stage], path: str) -> None:
        """Repeats here a run that is known to end, if a dialect or a flag of it is new to this worker."""
        prefixes = re.findall(r"= ([a-z]+)\.", Path(path).read_text("latin-1"))
        for stage in stages:
            needs = {*prefixes, *(word.partition("=")[0] for word in stage.words if word.startswith("-"))}
            if stage.program in ("mlir-opt", _OPT) and path in stage.words and not needs <= _REHEARSED:
                _REHEARSED.update(needs)
                self._opt.rehearse(stage.arguments, path)
                filecheck.parser()
                gc.freeze()  # A collection in a fork would copy every page that it looks at.

    def _run(self, test: Any, lit_config: Any, lines: list[str]) -> Any:
        programs = {(_OPT,): self._opt.main, _FILECHECK: filecheck.main}
        # lit has no hook for starting a process, so its runner gets a `subprocess` of its own.
        TestRunner.subprocess = SimpleNamespace(Popen=partial(warm.start, programs), **_SUBPROCESS)
        try:
            return TestRunner._runShTest(test, lit_config, False, lines, TestRunner.getTempPaths(test)[1])
        finally:
            TestRunner.subprocess = subprocess

    def _with_programs(self, line: str, is_ours: bool) -> str:
        if is_ours:
            line = re.sub(_word("mlir-opt"), f"{_OPT} --as-mlir-opt", line)
        else:
            line = re.sub(
                _word("mlir(?:lite)?-opt(?: --as-mlir-opt)?"), lambda _: shlex.quote(self._mlir_opt), line
            )
        return re.sub(_word("(?:FileCheck|filecheck)"), lambda _: self._filecheck, line)

    def _lacking_passes(self, stages: list[Stage]) -> Iterator[str]:
        for stage in stages:
            # A test of ours may well be about the refusal.
            if stage.program == "mlir-opt" or (stage.program == _OPT and not stage.must_fail):
                arguments = stage.arguments
                if lack := self._opt.lacks(arguments, stage.program != _OPT or "--as-mlir-opt" in arguments):
                    yield lack

    def _lacking_programs(self, stages: list[Stage], config: Any) -> Iterator[str]:
        if any(re.search(r"\bPATH=", stage.text) for stage in stages):
            return
        for stage in stages:
            name = stage.command[0] if stage.command else ":"
            is_given = name in _BUILTINS or name in ("mlir-opt", "FileCheck", "filecheck") or "/" in name
            if not is_given and not util.which(name, config.environment["PATH"]):
                yield f"the program '{name}' is not installed"

    def _unsupported(self, test: Any, needs: list[str]) -> Any:
        reasons = "".join(f"  {need}\n" for need in dict.fromkeys(needs))
        if self._is_verbose:  # lit itself shows only the output of a failure.
            os.write(sys.stdout.fileno(), f"{test.getFullName()} is unsupported:\n{reasons}".encode())
        return Test.Result(Test.UNSUPPORTED, reasons)
