"""`mlirlite-run`: evaluates a function, or tests whether another file computes the same."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import TextIO

from .. import __version__, pipeline
from ..equivalence.differences import Tolerance, gap_between
from ..equivalence.divergence import first_divergence
from ..equivalence.inputs import Inputs
from ..equivalence.subject import Subject
from ..errors import MlirError, printable
from ..evaluate.functions import chosen_name, functions_by_name
from ..evaluate.interpreter import Limits
from ..evaluate.npy import save_value
from ..evaluate.runtime_errors import NoInputFits, RunError
from ..evaluate.tensors import Tensor
from ..evaluate.text import print_value, read_value
from ..evaluate.trace import MAX_REPEATS, Trace
from ..ir.interned import Type
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.source import read_source
from ..ir.symbols import visibility
from .arguments import ArgumentParser
from .files import command
from .progress import Progress

_SAME, _DIFFERENT, _FAILED = 0, 1, 2


@command
def main(argv: list[str] | None = None) -> int:
    flags = _parse(argv)
    with Progress() as progress:
        run = _Run(flags, progress)
        try:
            # A file that needs mending may be compared with what was made of it.
            program = pipeline.load(
                read_source(flags.file), tolerant=bool(flags.compare), weights=flags.weights
            )
            if flags.compare:
                return run.compare(program, pipeline.load(read_source(flags.compare), weights=flags.weights))
            return run.evaluate(program)
        except (MlirError, RunError) as error:
            return run.fail(error)


def _parse(argv: list[str] | None) -> Namespace:
    parser = ArgumentParser(
        "mlirlite-run",
        description="Evaluate a function of an MLIR file, or test whether another file computes the same.",
        epilog="Exit status: 0 if it ran and found no difference, 1 if it found one, 2 if it could not run.",
        allow_abbrev=False,
    )
    add = parser.add_argument

    def add_list(flag: str, metavar: str, help: str) -> None:
        add(flag, action="append", default=[], metavar=metavar, help=help)

    add("file", metavar="FILE", help="an MLIR file, or - for standard input")
    add("--function", metavar="NAME", help="by default, main or the only public one; with --compare, all")
    add_list("--input", "VALUE", "a literal or a .npy file, once for each argument")
    add_list("--output", "FILE", "a .npy file to write, once for each result")
    add_list("--expect", "VALUE", "a .npy file or a literal to compare with, once for each result")
    add("--trace", metavar="FOLDER", help="save every intermediate value there, as LINE-NAME.npy")
    add("--seed", type=_at_least(0, int), default=0, metavar="N", help="for random inputs (default: 0)")
    add("--compare", metavar="OTHER", help="test whether OTHER computes what FILE does")
    add(
        "--trials",
        type=_at_least(1, int),
        metavar="N",
        help=f"inputs to try (default: up to {Inputs.TRIALS})",
    )
    add("--ordinary", action="store_true", help="try only typical model inputs, without edge values")
    add("--atol", type=_at_least(0, float), metavar="X", help="the absolute difference allowed")
    add("--rtol", type=_at_least(0, float), metavar="X", help="the relative difference allowed")
    parser.add_weights()
    parser.add_load_patterns()
    add("--version", action="version", version=f"%(prog)s {__version__}")
    flags = parser.parse_args(argv)
    for name in "output", "expect", "trace":
        if flags.compare and getattr(flags, name):
            parser.error(f"--{name} cannot be used with --compare")
    if not flags.compare and flags.trials:
        parser.error("--trials needs --compare")
    if not (flags.compare or flags.expect) and (flags.atol, flags.rtol) != (None, None):
        parser.error("--atol and --rtol need --compare or --expect")
    if flags.ordinary and flags.input:
        parser.error("--ordinary chooses random inputs, so it cannot be used with --input")
    return flags


def _at_least(lowest: int, convert: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not convert(text) >= lowest:
            raise ArgumentTypeError(f"expected {lowest} or more, not '{text}'")
        return convert(text)

    return number


class _Run:
    def __init__(self, flags: Namespace, progress: Progress) -> None:
        self._flags = flags
        self._progress = progress
        self._tolerance = Tolerance.given(flags.atol, flags.rtol)
        self._stage = ""

    def _say(self, heading: object, details: Iterable[str] = (), file: TextIO | None = None) -> None:
        self._progress.clear()
        print(heading, *details, sep="\n  ", file=file)

    def fail(self, problem: MlirError | RunError) -> int:
        error = problem.diagnostic if isinstance(problem, RunError) else problem
        if isinstance(problem, NoInputFits):
            error.with_note(MlirError("give arguments that suit it with --input"))
        self._say(error if error.file else f"mlirlite-run: {error}", file=sys.stderr)
        return _FAILED

    def _watched(self, subject: Subject) -> Subject:
        """Makes it show its progress."""
        places = {op: place for place, op in enumerate(subject.function.children(), 1)}
        name, reached = subject.interpreter.program.source.name, 0

        def observe(op: Op) -> None:
            nonlocal reached
            reached = places.get(op, reached)
            self._progress.show(f"{self._stage}op {reached} of {len(places)} in {printable(name)}")

        if sys.stderr.isatty():
            subject.interpreter.observers.append(observe)
        return subject

    def _values(self, flag: str, subject: Subject, types: Sequence[Type]) -> list[Tensor]:
        """Those given with `--input` or `--expect`. An expected value of another shape is a difference."""
        texts = self._one_for_each(flag, subject, types)
        try:
            return [read_value(text, type, any_shape=flag == "expect") for text, type in zip(texts, types)]
        except RunError as error:
            raise error.at(subject.interpreter.program, subject.function) from None

    def _one_for_each(self, flag: str, subject: Subject, types: Sequence[Type]) -> list[str]:
        if len(texts := list(getattr(self._flags, flag))) != len(types):
            raise MlirError(f"expected {len(types)} --{flag} for {subject.signature}, found {len(texts)}")
        return texts

    # One file.

    def evaluate(self, program: Program) -> int:
        flags, functions = self._flags, functions_by_name(program)
        function = functions[chosen_name(functions, flags.function, program.source.name)]
        subject = self._watched(Subject(program, function, Limits(), fast=True))
        types = subject.signature.results
        paths = self._one_for_each("output", subject, types) if flags.output else []
        for count, path in enumerate(paths):
            self._require_unused(path, paths[:count])
        expected = self._values("expect", subject, types) if flags.expect else []
        if flags.input or flags.expect or not subject.signature.inputs:
            results = self._run(subject, self._values("input", subject, subject.signature.inputs))
        else:
            arguments, results = next(subject.trials(flags.seed, ordinary=flags.ordinary))
            for line in subject.describe(arguments):
                self._say(line, file=sys.stderr)
            results = self._run(subject, arguments) if flags.trace else results
        for path, result, type in zip(paths, results, types):
            save_value(path, result, type)
        for text in () if paths or expected else map(print_value, results, types):
            self._say(text)
        return self._check(expected, results, types)

    def _run(self, subject: Subject, arguments: list[Tensor]) -> list[Tensor]:
        if not self._flags.trace:
            return subject.run(arguments)
        subject.interpreter.observers.append(
            trace := Trace(subject.interpreter, self._flags.trace, self._save)
        )
        try:
            return subject.run(arguments)
        finally:
            why = f"are undefined, have no NumPy type, or come after an op's first {MAX_REPEATS}"
            skipped = [f"{trace.skipped} are left out, which {why}"] if trace.skipped else []
            self._say(f"saved {trace.files.total()} values in {self._flags.trace}", skipped, sys.stderr)

    def _save(self, path: str, tensor: Tensor, type: Type) -> None:
        self._require_unused(path)
        save_value(path, tensor, type)

    def _require_unused(self, path: str, outputs: Sequence[str] = ()) -> None:
        """A file to write must be none that the command reads, or has a result for."""
        flags = self._flags
        if os.path.isfile(path):
            model = "/dev/stdin" if flags.file == "-" else flags.file
            for read in model, *flags.input, *flags.expect, *flags.load_patterns, flags.weights or "":
                if os.path.exists(read) and os.path.samefile(read, path):
                    raise MlirError("is read by this command, and so is not overwritten", path)
        elif os.path.exists(path):  # A device, such as /dev/null.
            return
        if os.path.realpath(path) in map(os.path.realpath, outputs):
            raise MlirError("is given for two results", path)

    def _check(self, expected: list[Tensor], results: list[Tensor], types: Sequence[Type]) -> int:
        tolerance, status = (self._tolerance or Tolerance(0, 0))._replace(covers_integers=True), _SAME
        for position, (wanted, found, type) in enumerate(zip(expected, results, types)):
            gap = gap_between(wanted, found, type, tolerance, f"result {position}")
            if gap.is_fault:
                heading, *details = gap.description.splitlines()
                self._say(heading, details)
                status = _DIFFERENT
            else:
                self._say(f"result {position} is as expected: the largest difference is {gap.size:.3g}")
        return status

    # Two files.

    def compare(self, program: Program, other: Program) -> int:
        """A difference in any function outweighs a failure to run another."""
        ours, theirs = functions_by_name(program), functions_by_name(other)
        if self._flags.function or self._flags.input:
            names = [chosen_name(ours, self._flags.function, program.source.name)]
        else:  # A private function may have been inlined or removed.
            names = [name for name in ours if name in theirs or visibility(ours[name]) == "public"]
        statuses = set()
        for name in names or ours:
            try:
                before = self._watched(Subject(program, ours[name]))
                after = self._watched(Subject(other, theirs[chosen_name(theirs, name, other.source.name)]))
                statuses.add(self._compare_function(f"@{printable(name)}", before, after))
            except (MlirError, RunError) as error:
                statuses.add(self.fail(error))
        return _DIFFERENT if _DIFFERENT in statuses else max(statuses)

    def _compare_function(self, title: str, before: Subject, after: Subject) -> int:
        if not before.is_comparable_with(after):
            problem = f"has the type {after.signature}, which cannot be compared with {before.signature}"
            raise after.interpreter.program.error(after.function, problem)
        count, largest, self._stage = 0, 0.0, f"{title}, trial 1: "
        for count, (arguments, results) in enumerate(self._trials(before, after), 1):
            gap = before.gap(results, after.outcome(arguments), self._tolerance, after)
            if gap.is_fault:
                details = [*before.describe(arguments), *gap.description.splitlines()]
                details += first_divergence(before, after, arguments, self._tolerance)
                self._say(f"{title} differs in trial {count}:", details)
                return _DIFFERENT
            largest, self._stage = max(largest, gap.size), f"{title}, trial {count + 1}: "
        within = f" beyond {self._tolerance}; the largest is {largest:.3g}" if largest else ""
        self._say(f"{title}: no difference found in {count} trial{'s' * (count != 1)}{within}")
        return _SAME

    def _trials(self, before: Subject, after: Subject) -> Iterable[tuple[list[Tensor], list[Tensor]]]:
        """Arguments that both take, each with the results of the first."""
        flags, types = self._flags, before.inputs_shared_with(after)
        if not flags.input:
            return before.trials(flags.seed, flags.trials, types, flags.ordinary)
        arguments = self._values("input", before, types)
        return [(arguments, before.run(arguments))]
