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
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from lit import Test, TestRunner, util
from lit.formats import ShTest

from . import warm
from .filecheck import command as filecheck
from .script import QUOTED, Command, Stage

_OPT = "mlirlite-opt"
_FILECHECK = [sys.executable, "-m", filecheck.__package__ or ""]
_BUILTINS = re.compile(r"cat|cd|diff|@?echo|export|mkdir|popd|pushd|rm|ulimit|umask|:")
"""What lit's shell does by itself."""
_STARTERS = re.compile(r"(?:ba|z)?sh|nice|time(?:out)?|xargs")
"""Programs that have others among their arguments."""
_FILECHECK_NAME = r"(?:FileCheck|filecheck)(?:-\d+)?"
_SHELL_MARKS = " \t'\"&|;<>*?["
_STAND_INS = "".join(chr(0xF0000 + ord(mark)) for mark in _SHELL_MARKS)
"""Private characters, for those marks in a path until it is known whether quotes are around it."""
_LABEL = re.compile(r"^(%dbg\(.*?\))?(.*)", re.DOTALL)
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


def _moved(test: Any, folder: str, rename: Callable[[str], str] = str) -> Any:
    """A copy whose `%t` and working folder are in `folder`."""
    own = copy(test)
    own.suite = copy(test.suite)
    own.suite.exec_root, own.suite.source_root = rename(folder), rename(test.suite.source_root)
    own.path_in_suite = tuple(map(rename, test.path_in_suite))
    return own


def _substituted(script: list[Any], test: Any, folder: str) -> list[str]:
    """As by lit, but a path is one word, whatever it has in it."""
    hide, show = str.maketrans(_SHELL_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _SHELL_MARKS)

    def restored(found: re.Match[str]) -> str:
        text = found[0].translate(show)
        return shlex.quote(text) if found[1] else text

    test = _moved(test, folder, lambda path: path.translate(hide))
    substitutions = TestRunner.getDefaultSubstitutions(test, *TestRunner.getTempPaths(test))
    features = dict.fromkeys(test.config.available_features, True)
    lines = TestRunner.applySubstitutions(
        script, substitutions, features, test.config.recursiveExpansionLimit
    )
    return [re.sub(f"{QUOTED}|([{_STAND_INS}]+)", restored, line) for line in lines]


def _cut(line: str) -> tuple[str, list[Stage]]:
    """Its label, and its programs."""
    [(label, command)] = _LABEL.findall(line)
    return label, Command(0, command).stages


def _with_program(stage: Stage, name: str, program: str) -> Stage:
    """The name is replaced where it is started, and not in a path, in quoted text or in `torch-mlir-opt`."""
    word, first = rf"(?<![\w/.-]){name}(?![\w./-])", "".join(stage.command[:1])
    is_starter = _STARTERS.fullmatch(stage.program)
    if not is_starter and not re.match(word, first):
        return stage
    return stage._replace(text=re.sub(word, lambda _: program, stage.text, count=0 if is_starter else 1))


class WarmShTest(ShTest):  # type: ignore[misc]
    """`mlir_opt` is a program for the tests that need more than ours; `filecheck` takes the place of ours."""

    def __init__(self, opt: Opt, mlir_opt: str = "", filecheck: str = "", is_verbose: bool = False) -> None:
        super().__init__()
        self._opt, self._mlir_opt, self._is_verbose = opt, mlir_opt, is_verbose
        self._filecheck = shlex.join([filecheck] if filecheck else _FILECHECK)

    def execute(self, test: Any, lit_config: Any) -> Any:
        if test.config.unsupported or lit_config.noExecute:
            return super().execute(test, lit_config)
        os.makedirs(test.suite.exec_root, exist_ok=True)
        with TemporaryDirectory(dir=test.suite.exec_root, ignore_cleanup_errors=True) as folder:
            try:
                script = TestRunner.parseIntegratedTestScript(test)
                if isinstance(script, Test.Result):
                    return script
                lines = [*map(_cut, _substituted(script, test, folder))]
            except (OSError, ValueError) as error:  # lit would show a traceback.
                return Test.Result(Test.UNRESOLVED, str(error))
            stages = [stage for _, line in lines for stage in line]
            lacking = [*self._lacking_passes(stages)]
            if needs := [*self._lacking_programs(stages, test.config), *([] if self._mlir_opt else lacking)]:
                return self._unsupported(test, needs)
            commands = [
                label + "".join(self._text(stage, not lacking) for stage in line) for label, line in lines
            ]
            result = self._run(_moved(test, folder), lit_config, commands)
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
                gc.freeze()  # A collection in a fork would copy every page that it looks at.

    def _run(self, test: Any, lit_config: Any, lines: list[str]) -> Any:
        # lit has no hook for starting a process, so its runner gets a `subprocess` of its own.
        TestRunner.subprocess = SimpleNamespace(Popen=self._start, **_SUBPROCESS)
        try:
            return TestRunner._runShTest(test, lit_config, False, lines, TestRunner.getTempPaths(test)[1])
        finally:
            TestRunner.subprocess = subprocess

    def _start(self, words: list[str], **settings: Any) -> Any:
        """As `subprocess.Popen`."""
        if words[0] == _OPT and warm.can_fork(settings["env"]):
            return warm.fork(self._opt.main, words[1:], **settings)
        if words[: len(_FILECHECK)] == _FILECHECK and warm.can_fork(settings["env"]):
            return warm.check(filecheck.main, words[len(_FILECHECK) :], **settings)
        return subprocess.Popen(words, **settings)

    def _text(self, stage: Stage, is_ours: bool) -> str:
        if is_ours:
            stage = _with_program(stage, "mlir-opt", f"{_OPT} --as-mlir-opt")
        else:
            stage = _with_program(stage, "mlir(?:lite)?-opt(?: --as-mlir-opt)?", shlex.quote(self._mlir_opt))
        return stage.joint + _with_program(stage, _FILECHECK_NAME, self._filecheck).text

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
            name = "".join(stage.command[:1])
            is_given = _BUILTINS.fullmatch(name) or re.fullmatch(f"mlir-opt|{_FILECHECK_NAME}", name)
            is_sought = not is_given and re.fullmatch(r"[\w%.+-]+", name)  # No path, and no syntax error.
            if is_sought and not util.which(name, config.environment["PATH"]):
                yield f"the program '{name}' is not installed"

    def _unsupported(self, test: Any, needs: list[str]) -> Any:
        reasons = "".join(f"  {need}\n" for need in dict.fromkeys(needs))
        if self._is_verbose:  # lit itself shows only the output of a failure.
            os.write(sys.stdout.fileno(), f"{test.getFullName()} is unsupported:\n{reasons}".encode())
        return Test.Result(Test.UNSUPPORTED, reasons)
