"""Times whole processes in turns, and prints Markdown tables. `benchmark_rows.py` lists what is timed."""

from __future__ import annotations

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

from benchmark_rows import CANONICALIZE, EDITS, GROWTH, JOBS, Growth, Input, Run
from model_workloads import many_convolutions
from small_suite import write_suite

KIT = Path(__file__).resolve().parents[2] / "shared" / "corpus"
SLOW_SECONDS = 10
"""A command that takes longer than this is timed only once."""

Row = TypeVar("Row")


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"

    def against(self, base: Cost) -> str:
        return f"{self.seconds / base.seconds:.2f}x time, {self.megabytes / base.megabytes:.2f}x memory"


def run(command: Sequence[str], cpu_time: bool) -> Cost | None:
    """None if the command fails. Its output is written to a file, as a user's would be."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = usage.ru_utime + usage.ru_stime if cpu_time else time.perf_counter() - start
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return None if process.returncode else Cost(seconds, usage.ru_maxrss / megabyte)


def in_turns(commands: Sequence[Sequence[str]], runs: int, cpu_time: bool) -> list[Cost | None]:
    """The median cost of each command. Taking turns spreads the machine's noise evenly."""
    samples: list[list[Cost]] = [[] for _ in commands]
    for iteration in range(runs):
        for command, costs in zip(commands, samples):
            if (not iteration or (costs and costs[0].seconds < SLOW_SECONDS)) and (
                cost := run(command, cpu_time)
            ):
                costs.append(cost)
    return [Cost(*map(median, zip(*costs))) if costs else None for costs in samples]


class Bench:
    def __init__(self, flags: argparse.Namespace, folder: str) -> None:
        self.flags, self._folder = flags, folder

    def chosen(self, rows: Mapping[str, Row]) -> Iterator[tuple[str, Row]]:
        return ((name, row) for name, row in rows.items() if self.flags.only in name)

    def path(self, input: Input) -> str:
        """A workload is streamed to its file, since a child's peak memory starts at this process's."""
        if isinstance(input, str):
            return str(self.flags.kit / input)
        workload, size = input
        path = Path(self._folder, f"{workload.__name__}-{size}.mlir")
        if not path.exists():
            with path.open("w", encoding="utf-8") as file:
                file.writelines(workload(size))
        return str(path)

    def costs(self, *runs: Run) -> list[Cost | None]:
        commands = []
        for command, input, as_bytecode in runs:
            program, *arguments = shlex.split(command)
            path = self.path(input)
            if as_bytecode:
                subprocess.run([self.flags.mlir_opt, "--emit-bytecode", path, "-o", f"{path}bc"], check=True)
                path += "bc"
            commands.append([self.flags.mlir_opt if program == "mlir-opt" else program, *arguments, path])
        return in_turns(commands, self.flags.runs, self.flags.cpu_time)

    def has(self, *inputs: Input) -> bool:
        return all(not isinstance(input, str) or os.path.exists(self.path(input)) for input in inputs)


def ratio(cost: Cost | None, base: Cost | None) -> str:
    return cost.against(base) if cost and base else "fails"


def canonicalize(bench: Bench) -> Iterator[list[str]]:
    baseline = bench.flags.baseline
    yield [
        "Input",
        "mlir-opt",
        "mlirlite-opt over it",
        *(["The baseline over mlirlite-opt"] if baseline else []),
    ]
    rows = {Path(path).name: os.path.abspath(path) for path in bench.flags.file} or CANONICALIZE
    for name, input in bench.chosen(rows):
        if bench.has(input):
            programs = filter(None, ["mlir-opt", "mlirlite-opt", baseline and shlex.quote(baseline)])
            theirs, ours, *old = bench.costs(
                *(Run(f"{program} --canonicalize", input) for program in programs)
            )
            yield [name, str(theirs or "fails"), ratio(ours, theirs), *(ratio(cost, ours) for cost in old)]


def jobs(bench: Bench) -> Iterator[list[str]]:
    yield ["Job", "Takes", "Ratio"]
    for name, runs in bench.chosen(JOBS):
        if bench.has(*(run.input for run in runs)):
            cost, base = bench.costs(*runs)
            yield [name, str(cost or "fails"), ratio(cost, base)]


def growth(bench: Bench) -> Iterator[list[str]]:
    yield ["Input", "Size", "Takes", "Ten times the size takes"]
    listed = subprocess.run(["mlirlite-opt", "--list-passes"], capture_output=True, text=True, check=True)
    named = {flag.partition("=")[0] for row in GROWTH.values() for flag in row.flags.split()}
    others = [flag for flag in re.findall(r"^  (--[\w-]+)", listed.stdout, re.M) if flag not in named]
    rows = GROWTH | {f"convolutions, with {flag}": Growth(many_convolutions, flag, 3_000) for flag in others}
    for name, (workload, flags, size) in bench.chosen(rows):
        small, large = bench.costs(*(Run(f"mlirlite-opt {flags}", (workload, n)) for n in (size, 10 * size)))
        yield [name, f"{size:,}", str(small or "fails"), ratio(large, small)]


def editing(bench: Bench) -> Iterator[list[str]]:
    from timed_edits import time_edit  # Its imports would count in the other tables' peak memory.

    yield ["Edit", "Its errors come after", "A definition is then found in"]
    for name, (input, old, new) in bench.chosen(EDITS):
        if bench.has(input):
            text = Path(bench.path(input)).read_text(encoding="utf-8")
            yield [name, *(f"{seconds:.3f} s" for seconds in time_edit(text, old, new, bench.flags.runs))]


def lit(bench: Bench) -> Iterator[list[str]]:
    yield ["Suite", "lit, mlir-opt and FileCheck", "mlirlite-lit over them"]
    with tempfile.TemporaryDirectory() as folder:
        write_suite(Path(folder), 200, shutil.which(bench.flags.mlir_opt) or "")
        for workers in "12":
            commands = [[program, "-j", workers, folder] for program in ("lit", "mlirlite-lit")]
            theirs, ours = in_turns(commands, bench.flags.runs, bench.flags.cpu_time)
            yield [f"200 small tests, -j {workers}", str(theirs or "fails"), ratio(ours, theirs)]


TABLES = {table.__name__: table for table in (lit, canonicalize, jobs, growth, editing)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=TABLES, default="canonicalize")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the rows whose names have this")
    parser.add_argument("--file", action="append", default=[], help="canonicalize this in place of the rows")
    parser.add_argument("--baseline", metavar="COMMAND", help="the mlirlite-opt of another installation")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--cpu-time", action="store_true", help="steadier than the clock on a busy machine")
    parser.add_argument(
        "--kit", type=Path, default=KIT, help="without it, the rows of its files are left out"
    )
    parser.add_argument("--mlir-opt", default=shutil.which("mlir-opt-22") or "mlir-opt")
    flags = parser.parse_args()
    needs_mlir_opt = flags.table in ("lit", "canonicalize", "jobs")
    for program in filter(None, ["mlirlite-opt", flags.baseline, needs_mlir_opt and flags.mlir_opt]):
        if not shutil.which(program):
            parser.error(f"{program} is not installed")
    with tempfile.TemporaryDirectory() as folder:
        for number, row in enumerate(TABLES[flags.table](Bench(flags, folder))):
            print(f"| {' | '.join(row)} |" + ("" if number else "\n" + "|---" * len(row) + "|"), flush=True)


if __name__ == "__main__":
    main()
