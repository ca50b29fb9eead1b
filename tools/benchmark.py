"""Times whole runs of `--canonicalize`, and prints a Markdown table of ratios to mlir-opt's."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from workloads import SCALING, STANDARD, Workload

SCALING_SIZES = (20_000, 200_000)
SLOW_SECONDS = 10
"""A command that takes longer than this is timed only once."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"

    def against(self, base: Cost) -> str:
        return f"{self.seconds / base.seconds:.2f}x time, {self.megabytes / base.megabytes:.2f}x memory"


def run(command: Sequence[str]) -> Cost | None:
    """None if the command fails. Its output is written to a file, as a user's would be."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return None if process.returncode else Cost(seconds, usage.ru_maxrss / megabyte)


def in_turns(commands: Sequence[Sequence[str]], runs: int) -> list[Cost | None]:
    """The median cost of each command. Taking turns spreads the machine's noise evenly."""
    samples: list[list[Cost]] = [[] for _ in commands]
    for turn in range(runs):
        for command, costs in zip(commands, samples):
            if (not turn or (costs and costs[0].seconds < SLOW_SECONDS)) and (cost := run(command)):
                costs.append(cost)
    return [Cost(*map(median, zip(*costs))) if costs else None for costs in samples]


def generate(workload: Workload, size: int, folder: str) -> str:
    path = Path(folder, f"{workload.__name__}-{size}.mlir")
    with path.open("w", encoding="utf-8") as file:
        file.writelines(workload(size))
    return str(path)


def inputs(flags: argparse.Namespace, folder: str) -> Iterator[tuple[str, str]]:
    """Each is generated only in its turn, since a child's peak memory starts at this process's."""
    yield from ((Path(path).name, path) for path in flags.files)
    if not flags.only_files:
        yield from ((name, generate(workload, size, folder)) for name, (workload, size) in STANDARD.items())


def comparison(flags: argparse.Namespace, folder: str) -> Iterator[list[str]]:
    tools = {"mlir-opt": [flags.mlir_opt, "--canonicalize"], "mlirlite-opt": [flags.opt, "--canonicalize"]}
    if shutil.which(flags.xdsl_opt):
        tools["xdsl-opt"] = [flags.xdsl_opt, "-p", "canonicalize"]
    yield ["Input", *tools]
    yield ["---"] * (1 + len(tools))
    for name, path in inputs(flags, folder):
        base, *others = in_turns([[*command, path] for command in tools.values()], flags.runs)
        cells = ["fails" if not cost else cost.against(base) if base else str(cost) for cost in others]
        yield [name, str(base or "fails"), *cells]


def scaling(flags: argparse.Namespace, folder: str) -> Iterator[list[str]]:
    yield ["Input", *(f"{size:,} ops" for size in SCALING_SIZES), "Growth"]
    yield ["---"] * 4
    for name, (workload, passes) in SCALING.items():
        commands = [[flags.opt, *passes.split(), generate(workload, n, folder)] for n in SCALING_SIZES]
        small, large = in_turns(commands, flags.runs)
        yield [name, str(small), str(large), large.against(small)] if small and large else [name, "fails"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="inputs to time besides the generated ones")
    parser.add_argument("--only-files", action="store_true", help="leave out the generated inputs")
    parser.add_argument("--scaling", action="store_true", help="time mlirlite-opt alone, at two sizes")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--opt", default="mlirlite-opt")
    parser.add_argument("--mlir-opt", default=shutil.which("mlir-opt-22") or "mlir-opt")
    parser.add_argument("--xdsl-opt", default="xdsl-opt", help="left out if it is not installed")
    flags = parser.parse_args()
    for program in [flags.opt] if flags.scaling else [flags.opt, flags.mlir_opt]:
        if not shutil.which(program):
            parser.error(f"{program} is not installed")
    with tempfile.TemporaryDirectory() as folder:
        for row in (scaling if flags.scaling else comparison)(flags, folder):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
