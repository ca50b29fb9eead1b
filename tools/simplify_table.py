"""Prints the manual's table of models before and after `--simplify`, beside mlir-opt's best pipeline.

Where `NAME-in.npy` and `NAME-out.npy` lie beside `NAME-tosa.mlir`, the simplified model must give that
output. Where a `limits.txt` does, with rows of `NAME ops transposes`, it must leave no more than those.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import mlirlite
from mlirlite.inspect.census import Census

BEST = "--inline --tosa-infer-shapes --canonicalize --tosa-layerwise-constant-fold --tosa-reduce-transposes"
BEST += " --canonicalize --cse --symbol-dce --allow-unregistered-dialect"


def counts(module: mlirlite.Module) -> tuple[int, int]:
    """Of the ops that compute, and of the transposes among them."""
    ops = Census.of(module._program.root, module._program).ops
    return ops.total(), sum(count for name, count in ops.items() if name.endswith(".transpose"))


def faults(path: Path, simplified: mlirlite.Module) -> Iterator[str]:
    name = path.stem.rpartition("-")[0]
    given, wanted, limits = (
        path.with_name(file) for file in (f"{name}-in.npy", f"{name}-out.npy", "limits.txt")
    )
    if (
        given.exists()
        and (gap := np.abs(mlirlite.run(simplified, np.load(given))[0] - np.load(wanted)).max()) > 1e-4
    ):
        yield f"{path.name}: the output is off by {gap}"
    for row in limits.read_text().splitlines() if limits.exists() else ():
        net, *most = row.split()
        if f"{net}-tosa" == path.stem and any(n > int(limit) for n, limit in zip(counts(simplified), most)):
            yield f"{path.name}: {counts(simplified)} ops and transposes are left, over the limits {most}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    flags, found = parser.parse_args(), []
    print("| Model | As exported | After mlir-opt | After `--simplify` |\n|---|---|---|---|")
    for path in flags.models:
        theirs = subprocess.run(
            [flags.mlir_opt, *BEST.split(), path], capture_output=True, text=True, check=True
        )
        ours = mlirlite.parse(str(mlirlite.simplify(mlirlite.load(path))))
        cells = (counts(module) for module in (mlirlite.load(path), mlirlite.parse(theirs.stdout), ours))
        print(f"| {path.stem} | {' | '.join(f'{ops:,} ({transposes})' for ops, transposes in cells)} |")
        found += faults(path, ours)
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
