"""Breaks the given modules one small step at a time, and prints the breaks that no lit test notices.

Each break runs in a forked process, and only against the RUN lines that reach the broken function.
"""

from __future__ import annotations

import argparse
import ast
import io
import os
import random
import re
import shlex
import signal
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from mlirlite.cli.opt import main as opt
from mlirlite.lit.filecheck.command import main as filecheck

_SECONDS = 30
"""A break that takes longer hangs, which a test would notice."""
_NEAR: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
}


class Run(NamedTuple):
    flags: list[str]
    check: list[str] | None

    def passes(self) -> bool:
        quiet = io.StringIO()
        with tempfile.TemporaryDirectory() as folder, redirect_stderr(quiet), redirect_stdout(quiet):
            output = f"{folder}/output"
            if opt([*self.flags, "-o", output]):
                return False
            return not self.check or not filecheck([*self.check, f"--input-file={output}"])


class Mutant(NamedTuple):
    path: Path
    function: ast.FunctionDef
    old: ast.expr
    new: ast.expr

    def __str__(self) -> str:
        return f"{self.path}:{self.old.lineno}: {ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"

    def apply(self) -> None:
        """Swaps the function's code, so that whatever has registered it runs the break."""
        self.old.__class__, self.old.__dict__ = type(self.new), vars(ast.copy_location(self.new, self.old))
        tree = ast.fix_missing_locations(ast.Module([self.function], []))
        codes = [code for code in compile(tree, self.path, "exec").co_consts if isinstance(code, CodeType)]
        module = import_module(".".join(self.path.with_suffix("").parts))
        getattr(module, self.function.name).__code__ = codes[-1]


def runs_in(folder: str) -> Iterator[Run]:
    """The RUN lines that are one mlirlite-opt, perhaps piped into FileCheck."""
    for path in sorted(Path(folder).rglob("*.mlir")):
        for line in re.findall(r"RUN: (mlirlite-opt .*)", path.read_text(encoding="utf-8")):
            first, *rest = (shlex.split(part.replace("%s", str(path))) for part in line.split(" | "))
            if [command[0] for command in rest] in ([], ["FileCheck"]) and not re.search(
                "[<>%]", " ".join(first)
            ):
                yield Run(first[1:], rest[0][1:] if rest else None)


def breaks_of(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    match node:
        case ast.If() | ast.IfExp() if not isinstance(node.test, ast.BoolOp):
            yield node.test, ast.BoolOp(ast.And(), [_copy(node.test), ast.Constant(False)])
        case ast.BoolOp(op, values):
            for value in values:  # Still evaluated, since it may assign a name.
                is_and = isinstance(op, ast.And)
                yield (
                    value,
                    ast.BoolOp(ast.Or() if is_and else ast.And(), [_copy(value), ast.Constant(is_and)]),
                )
        case ast.Compare(left, ops, others):
            for at, old in enumerate(ops):
                if type(old) in _NEAR:
                    yield node, ast.Compare(left, [*ops[:at], _NEAR[type(old)](), *ops[at + 1 :]], others)
        case ast.BinOp(left, operator, right) if type(operator) in _NEAR:
            yield node, ast.BinOp(left, _NEAR[type(operator)](), right)
        case ast.Expr(ast.Call() as call):
            yield call, ast.Constant(None)


def _copy(node: ast.expr) -> ast.expr:
    return type(node)(**vars(node))


def mutants_in(path: Path) -> Iterator[Mutant]:
    """Those of plain functions. One that defines another has mostly run by now."""
    for function in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(function, ast.FunctionDef):
            nodes = [node for statement in function.body for node in ast.walk(statement)]
            if not any(isinstance(node, ast.FunctionDef) for node in nodes):
                yield from (Mutant(path, function, *pair) for node in nodes for pair in breaks_of(node))


def reach(runs: list[Run]) -> dict[tuple[str, str], list[Run]]:
    """The runs that call each function, by its file and name."""
    reached = defaultdict(list)
    for run in runs:
        codes: set[CodeType] = set()
        sys.settrace(lambda frame, *_, codes=codes: codes.add(frame.f_code))  # type: ignore[misc]
        passes = run.passes()
        sys.settrace(None)
        if not passes:
            sys.exit(f"fails unbroken: {shlex.join(run.flags)}")
        for place in {(os.path.relpath(code.co_filename), code.co_name) for code in codes}:
            reached[place].append(run)
    return reached


def survives(mutant: Mutant, runs: list[Run]) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    passes = False
    try:
        signal.alarm(_SECONDS)
        mutant.apply()
        passes = all(run.passes() for run in runs)
    finally:
        os._exit(not passes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="+", type=Path, help="as paths from the repository's root")
    parser.add_argument("--tests", nargs="+", default=["tests/lit"], help="folders of lit tests")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    mutants = [mutant for path in flags.modules for mutant in mutants_in(path)]
    sample = sorted(random.Random(flags.seed).sample(range(len(mutants)), min(flags.sample, len(mutants))))
    reached, missed = reach([run for folder in flags.tests for run in runs_in(folder)]), 0
    for mutant in (mutants[at] for at in sample):
        if survives(mutant, reached[str(mutant.path), mutant.function.name]):
            print(mutant, flush=True)
            missed += 1
    print(f"{missed} of {len(sample)} went unnoticed, from {len(mutants)} in all")


if __name__ == "__main__":
    main()
