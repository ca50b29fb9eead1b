"""A lit file's RUN lines: what they check, and what they print."""

import os
import re
import shlex
import subprocess
from typing import NamedTuple

from ..errors import MlirError
from ..format.tokens import Line

_FILECHECK = re.compile(r"(?:^|(\|)|&&|;)\s*(?:\S*/|%)?filecheck(?:-\d+)?(?=\s|$)", re.IGNORECASE)
_PREFIX_FLAG = re.compile(r"""-check-prefix(?:es)?[=\s]+["']?([\w,-]+)""")
_UNSUPPORTED_FLAG = re.compile(r"-(?:match-full-lines|strict-whitespace|input-file)|[<|;&]")
_SUBSTITUTION = re.compile(r"%[%sSpt]|(?<![^\s|(;&])mlir(?:lite)?-opt(?!\S)")


class Run(NamedTuple):
    line: int
    command: str  # without its last stage, if that is FileCheck
    prefixes: tuple[str, ...] = ()  # none if it does not call FileCheck
    obstacle: str = ""  # why its checks cannot be generated


def read_runs(lines: list[Line]) -> list[Run]:
    runs = []
    start, command = 0, ""
    for line in lines:
        if found := re.match(r"//+\s*RUN:(.*)", line.comment):
            start, command = start or line.number, command + found[1]
            if command.endswith("\\"):
                command = command[:-1]
            else:
                runs.append(_run(start, command.strip()))
                start, command = 0, ""
    if start:
        raise MlirError("this RUN line ends in '\\', but no RUN line follows", None, start, 1)
    return runs


def _run(line: int, command: str) -> Run:
    filecheck = _FILECHECK.search(command)
    if not filecheck:
        return Run(line, command)
    producer, flags = command[: filecheck.start()].strip(), command[filecheck.end() :]
    prefixes = re.findall(r"[\w-]+", " ".join(_PREFIX_FLAG.findall(flags))) or ["CHECK"]
    obstacle = ""
    if not filecheck[1]:
        obstacle = "nothing is piped into its FileCheck"
    elif producer.startswith("not ") or "2>&1" in producer:
        obstacle = "it checks diagnostics"
    elif "%s" not in flags:
        obstacle = "its FileCheck reads another file"
    elif flag := _UNSUPPORTED_FLAG.search(flags):
        obstacle = f"its FileCheck has '{flag[0]}'"
    return Run(line, producer, tuple(dict.fromkeys(prefixes)), obstacle)


def execute(run: Run, path: str, scratch: str, programs: dict[str, str]) -> str:
    """The output of the run's command, with lit's substitutions and `programs` for their names."""
    folder = shlex.quote(os.path.dirname(path))
    temporary = shlex.quote(os.path.join(scratch, "t"))
    values = {"%%": "%", "%s": shlex.quote(path), "%S": folder, "%p": folder, "%t": temporary, **programs}
    script = _SUBSTITUTION.sub(lambda found: values[found[0]], run.command)
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
    )
    if done.returncode:
        message = f"this RUN line exits with {done.returncode}\n{done.stderr}".rstrip()
        raise MlirError(message, None, run.line, 1)
    return done.stdout
