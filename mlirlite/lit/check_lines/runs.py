"""A lit file's RUN lines: what they check, and what they print."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import MlirError
from ..filecheck.matching import Options
from ..script import QUOTED, Command, Stage

_UNSUPPORTED_FLAG = re.compile(r"-(?:match-full-lines|strict-whitespace|input-file)|^[<>]")
_PROGRAM = r"(?<![^\s|(;&])mlir(?:lite)?-opt(?![^\s|);&<>])"
_PATH = r"%%|%[/:]?[sSptT]|%\{[\w/:-]+\}|%basename_t"
_CHANGES_THE_SHELL = ("cd", "pushd", "popd", "export", "unset", "set", "umask", "ulimit")


class Run(NamedTuple):
    """One FileCheck of a RUN line."""

    line: int
    stage: int
    prefixes: tuple[str, ...]
    flags: tuple[tuple[str, str], ...]
    obstacle: str
    """Why its checks cannot be generated."""

    def values_of(self, *names: str) -> list[str]:
        return [value for name, value in self.flags if name in names]

    @property
    def options(self) -> Options:
        return Options(self.values_of("implicit-check-not"), bool(self.values_of("ignore-case")))


def runs_of(command: Command) -> Iterator[Run]:
    stages, first = command.stages, 0
    for number, stage in enumerate(stages):
        first = first if stage.joint.startswith("|") and stage.joint != "||" else number
        if stage.is_filecheck:
            flags = tuple(_flags(stage.words))
            names = [value for name, value in flags if name in ("check-prefix", "check-prefixes")]
            prefixes = tuple(dict.fromkeys(re.findall(r"[\w-]+", " ".join(names)) or ["CHECK"]))
            yield Run(command.line, number, prefixes, flags, _obstacle(command, stages[first:number], stage))


def _flags(words: list[str]) -> Iterator[tuple[str, str]]:
    for word, following in zip(words, [*words[1:], ""]):
        if word.startswith("-D"):
            yield "D", word[2:] or following
        elif word.startswith("-"):
            name, equals, value = word.lstrip("-").partition("=")
            yield name, value if equals else following


def _obstacle(command: Command, producers: list[Stage], filecheck: Stage) -> str:
    if re.search(r"(?<!%)%if ", command.text):
        return "its '%if' depends on lit's configuration"
    if not producers:
        return "nothing is piped into its FileCheck"
    if filecheck.joint == "|&" or any(stage.must_fail or "2>&1" in stage.words for stage in producers):
        return "it checks diagnostics"
    if filecheck.must_fail:
        return "its FileCheck is meant to fail"
    if not {"%s", "%/s"} & set(filecheck.words):
        return "its FileCheck reads another file"
    flag = next(filter(None, map(_UNSUPPORTED_FLAG.search, filecheck.words)), None)
    return f"its FileCheck has '{flag[0]}'" if flag else ""


def execute(commands: list[Command], path: str, scratch: str, programs: dict[str, str]) -> dict[Run, str]:
    """What each FileCheck without an obstacle would read. As under lit, the lines share one shell."""
    values = _substitutions(path, scratch)
    files: dict[Run, str] = {}
    state, errors = (os.path.join(scratch, name) for name in ("line", "errors"))
    script = ['not() { ! "$@"; }']
    may_prepare = False
    for command in commands:
        stages, runs = command.stages, list(runs_of(command))
        changes_shell = any(stage.program in _CHANGES_THE_SHELL for stage in stages)
        may_prepare |= changes_shell
        if runs and all(run.obstacle for run in runs) and not changes_shell:
            continue
        if not (runs or may_prepare or re.search(r"%[/:{]*[tT]", command.text)):
            continue
        texts = [_substituted(stage.text, values, programs) for stage in stages]
        for run in runs:
            if not run.obstacle:
                files[run] = os.path.join(scratch, f"output{len(files)}")
            texts[run.stage] = f" cat > {shlex.quote(files.get(run, os.devnull))} "
        line = shlex.quote("".join(stage.joint + text for stage, text in zip(stages, texts)))
        script += [
            f"echo {command.line} > {shlex.quote(state)}",
            f"eval {line} 2> {shlex.quote(errors)} || exit",
        ]
    shell = ["bash", "-o", "pipefail", "-c", "\n".join(script)]
    done = subprocess.run(shell, cwd=os.path.dirname(path), stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        message = f"this RUN line exits with {done.returncode}\n{_read(errors)}".rstrip()
        raise MlirError(message, None, int(_read(state)), 1)
    return {run: _read(file) if os.path.exists(file) else "" for run, file in files.items()}


def _read(path: str) -> str:
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        return file.read()


def _substitutions(path: str, scratch: str) -> dict[str, str]:
    """Those that lit has without any configuration."""
    folder, name = os.path.split(path)
    temporary = os.path.join(scratch, "Output")
    os.mkdir(temporary)
    values = {"%%": "%", "%{pathsep}": os.pathsep, "%{fs-sep}": os.sep, "%{s:basename}": name}
    values |= {"%{s:stem}": os.path.splitext(name)[0], "%basename_t": "test", "%{t:stem}": "test"}
    paths = {"s": path, "S": folder, "p": folder, "t": os.path.join(temporary, "test.tmp"), "T": temporary}
    for letter, value in paths.items():
        values |= {f"%{letter}": value, f"%/{letter}": value, f"%:{letter}": value.lstrip("/")}
        values |= dict.fromkeys([f"%{{{letter}:real}}", f"%{{/{letter}:real}}"], os.path.realpath(value))
    return values


def _substituted(text: str, values: dict[str, str], programs: dict[str, str]) -> str:
    """A path stays one word, and plain text, inside either kind of quotes or none."""

    def put(text: str, quote: str) -> str:
        def value(name: re.Match[str]) -> str:
            return f"{quote}{shlex.quote(values[name[0]])}{quote}" if name[0] in values else name[0]

        return re.sub(_PATH, value, text)

    def piece(found: re.Match[str]) -> str:
        return programs.get(found[0]) or put(found[0], found[0][0] if found[0][0] in "'\"" else "")

    return re.sub(rf"{QUOTED}|{_PATH}|{_PROGRAM}", piece, text)
