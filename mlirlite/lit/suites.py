"""A test format for LLVM's lit, in which `mlirlite-opt` and FileCheck start warm."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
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


class Opt(NamedTuple):
    """What a suite needs of `mlirlite-opt`."""

    main: warm.Main
    lacks: Callable[[list[str], bool], str]
    """What it lacks for these arguments, or nothing. The flag says that they were written for mlir-opt."""


def _word(name: str) -> str:
    """A program's name, and not the end of another's, such as `torch-mlir-opt`."""
    return rf"(?<![\w/.-]){name}(?![\w./-])"


class WarmShTest(ShTest):  # type: ignore[misc]
    """`mlir_opt` is a program for the tests that need more than ours; `filecheck` takes the place of ours."""

    def __init__(self, opt: Opt, mlir_opt: str = "", filecheck: str = "", is_verbose: bool = False) -> None:
        super().__init__()
        self._opt, self._mlir_opt, self._is_verbose = opt, mlir_opt, is_verbose
        self._filecheck = shlex.join([filecheck] if filecheck else _FILECHECK)

    def execute(self, test: Any, lit_config: Any) -> Any:
        with TemporaryDirectory(prefix="mlirlite-lit-", ignore_cleanup_errors=True) as folder:
            own = copy(test)  # Its `%t` and its working folder are in no other test's reach.
            own.suite, own.config = copy(test.suite), copy(test.config)
            own.suite.exec_root = folder
            script = TestRunner.parseIntegratedTestScript(own)
            if isinstance(script, Test.Result) or own.config.unsupported:
                return super().execute(own, lit_config)
            substitutions = TestRunner.getDefaultSubstitutions(own, *TestRunner.getTempPaths(own))
            features = dict.fromkeys(own.config.available_features, True)
            lines = TestRunner.applySubstitutions(
                script, substitutions, features, own.config.recursiveExpansionLimit
            )
            stages = [
                stage for line in lines for stage in Command(0, re.sub(r"^%dbg\(.*?\)", "", line)).stages
            ]
            lacking = [*self._lacking_passes(stages)]
            needs = [*self._lacking_programs(stages, own.config), *([] if self._mlir_opt else lacking)]
            if needs:
                return self._unsupported(test, needs)
            own.config.substitutions = [*own.config.substitutions, *self._programs(is_ours=not lacking)]
            return self._run(own, test, lit_config)

    def _run(self, own: Any, test: Any, lit_config: Any) -> Any:
        programs = {(_OPT,): self._opt.main, _FILECHECK: filecheck.main}
        # lit has no hook for starting a process, so its runner gets a `subprocess` of its own.
        TestRunner.subprocess = SimpleNamespace(**vars(subprocess) | {"Popen": partial(warm.start, programs)})
        try:
            return super().execute(own, lit_config)
        finally:
            TestRunner.subprocess = subprocess
            test.xfails, test.allowed_retries = own.xfails, own.allowed_retries

    def _programs(self, is_ours: bool) -> list[tuple[str, str]]:
        """lit takes a backslash in a replacement for itself."""
        opt = (_word("mlir-opt"), f"{_OPT} --as-mlir-opt")
        other = (_word(r"mlir(?:lite)?-opt(?: --as-mlir-opt)?"), shlex.quote(self._mlir_opt))
        return [opt if is_ours else other, (_word("(?:FileCheck|filecheck)"), self._filecheck)]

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
