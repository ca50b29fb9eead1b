#!/usr/bin/env python3
"""Compare mlirlite-opt with an installed mlir-opt, on each part of the files given.

The parts of a file lie between `// -----` lines. Two outputs agree if they are the same bytes, or if
both programs refuse the part.
"""

from __future__ import annotations

import argparse
import difflib
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mlirlite.cli.files import command
from mlirlite.errors import MlirError
from mlirlite.ir.source import SPLIT_MARKER, read_source, split

REFUSED, CRASHED, TIMED_OUT = "(refused)\n", "(crashed)\n", "(timed out)\n"
"""What stands for the output of a part that has none."""


class Program(NamedTuple):
    words: list[str]
    seconds: float

    def run(self, text: str) -> subprocess.CompletedProcess[str]:
        words = [*self.words, "--split-input-file"]
        return subprocess.run(
            words,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=self.seconds,
        )

    def check_flags(self) -> None:
        """Otherwise both programs could agree on every part by refusing a misspelt flag."""
        done = self.run("")
        if done.returncode:
            raise MlirError(f"fails on an empty input: {done.stderr.strip()}", self.words[0])

    def outputs(self, parts: list[str]) -> list[str]:
        """One process serves all the parts. If it dies, each half is tried alone."""
        separator = f"{SPLIT_MARKER}\n"
        try:
            done = self.run(separator.join(parts))
            outputs, failure = done.stdout.split(separator), CRASHED
            if done.returncode in (0, 1) and len(outputs) == len(parts):
                return [output or REFUSED for output in outputs]
        except subprocess.TimeoutExpired:
            failure = TIMED_OUT
        half = len(parts) // 2
        return self.outputs(parts[:half]) + self.outputs(parts[half:]) if half else [failure]


def differences(path: Path, theirs: Program, ours: Program) -> Iterator[tuple[str, str]]:
    """Where each part starts, and a diff of its two outputs that is empty if they agree."""
    parts = list(split(read_source(str(path)), SPLIT_MARKER))
    texts = [part.text for part in parts]
    for part, wanted, found in zip(parts, theirs.outputs(texts), ours.outputs(texts)):
        place = f"{path}:{part.location(0).line}"
        lines = wanted.splitlines(keepends=True), found.splitlines(keepends=True)
        yield place, "".join(difflib.unified_diff(*lines, f"{place} (mlir-opt)", f"{place} (mlirlite-opt)"))


def parse_arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Exits with 1 if a part differs, and with 2 if it cannot compare."
    )
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file, or a folder of them")
    parser.add_argument("--mlir-opt", metavar="PROGRAM", help="by default mlir-opt-22, else mlir-opt")
    parser.add_argument(
        "--flags",
        type=shlex.split,
        default="--canonicalize",
        help="for both, as in --flags='--canonicalize --cse'; ours also gets --as-mlir-opt",
    )
    parser.add_argument("--timeout", type=float, default=60, metavar="SECONDS", help="for each process")
    parser.add_argument(
        "-q", "--quiet", action="store_true", help="name the parts that differ, without diffs"
    )
    return parser.parse_args(argv)


def compare(arguments: argparse.Namespace) -> int:
    names = [arguments.mlir_opt] if arguments.mlir_opt else ["mlir-opt-22", "mlir-opt"]
    mlir_opt = next(filter(None, map(shutil.which, names)), None)
    if not mlir_opt:
        raise MlirError("is not installed; name the program to compare with in --mlir-opt", names[-1])
    mlirlite_opt = str(Path(sysconfig.get_path("scripts"), "mlirlite-opt"))
    theirs = Program([mlir_opt, "--allow-unregistered-dialect", *arguments.flags], arguments.timeout)
    ours = Program([mlirlite_opt, "--as-mlir-opt", *arguments.flags], arguments.timeout)
    for program in theirs, ours:
        program.check_flags()

    differs: Counter[bool] = Counter()
    for path in arguments.paths:
        for file in sorted(path.rglob("*.mlir")) if path.is_dir() else [path]:
            for place, diff in differences(file, theirs, ours):
                differs[bool(diff)] += 1
                if diff:
                    print(place if arguments.quiet else diff)
    print(f"{differs[False]} of {differs.total()} parts agree, {differs[True]} differ")
    return int(differs[True] > 0)


@command
def main(argv: list[str] | None = None) -> int:
    try:
        return compare(parse_arguments(argv))
    except MlirError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
