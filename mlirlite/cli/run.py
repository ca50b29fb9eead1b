"""`mlirlite-run`: evaluates a function, or tests whether another file computes the same."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Sequence

from .. import __version__, pipeline
from ..errors import MlirError
from ..evaluate.compare import Subject
from ..evaluate.differences import Tolerance
from ..evaluate.functions import chosen_name, functions_by_name
from ..evaluate.inputs import Inputs
from ..evaluate.interpreter import Limits
from ..evaluate.stops import NoInputFits, Stop
from ..evaluate.tensors import Tensor
from ..evaluate.text import read_value, save_value, spell_value
from ..ir.interned import Type
from ..ir.program import Program
from ..ir.source import read_source
from ..ir.symbols import visibility
from .files import command

_SAME, _DIFFERENT, _FAILED = 0, 1, 2


@command
def main(argv: list[str] | None = None) -> int:
    flags = _parse(argv)
    try:
        program = pipeline.load(read_source(flags.file))
        if flags.compare:
            return _compare(program, pipeline.load(read_source(flags.compare)), flags)
        _run(program, flags)
        return 0
    except (MlirError, Stop) as error:
        _report(error)
        return _FAILED


def _parse(argv: list[str] | None) -> Namespace:
    parser = ArgumentParser(
        "mlirlite-run",
        description="Evaluate a function of an MLIR file, or test whether another file computes the same.",
        epilog="Exit status: 0 if it ran and found no difference, 1 if it found one, 2 if it could not run.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="an MLIR file, or - for standard input")
    add("--function", metavar="NAME", help="by default, main or the only public one; with --compare, all")
    add(
        "--input",
        action="append",
        default=[],
        metavar="VALUE",
        help="a literal or a .npy file, once for each argument",
    )
    add(
        "--output",
        action="append",
        default=[],
        metavar="FILE",
        help="a .npy file to write, once for each result",
    )
    add("--seed", type=_at_least(0, int), default=0, metavar="N", help="for random inputs (default: 0)")
    add("--compare", metavar="OTHER", help="test whether OTHER computes what FILE does")
    add(
        "--trials",
        type=_at_least(1, int),
        metavar="N",
        help=f"inputs to compare on (default: up to {Inputs.TRIALS})",
    )
    add("--ordinary", action="store_true", help="try only such values as a model is given, in several sizes")
    add("--atol", type=_at_least(0, float), metavar="X", help="the absolute difference allowed in floats")
    add("--rtol", type=_at_least(0, float), metavar="X", help="the relative difference allowed in floats")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    flags = parser.parse_args(argv)
    if flags.compare and flags.output:
        parser.error("--output cannot be used with --compare")
    if not flags.compare and (flags.trials, flags.atol, flags.rtol) != (None, None, None):
        parser.error("--trials, --atol and --rtol need --compare")
    return flags


def _at_least(lowest: int, convert: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not convert(text) >= lowest:
            raise ArgumentTypeError(f"expected {lowest} or more, not '{text}'")
        return convert(text)

    return number


def _report(problem: MlirError | Stop) -> None:
    error = problem.error if isinstance(problem, Stop) else problem
    if isinstance(problem, NoInputFits):
        error.with_note(MlirError("give arguments that suit it with --input"))
    print(error if error.file else f"mlirlite-run: {error}", file=sys.stderr)


def _trials(
    subject: Subject, types: Sequence[Type], flags: Namespace
) -> Iterable[tuple[list[Tensor], list[Tensor]]]:
    """The arguments to run on, each with its results."""
    if not flags.input and (types or flags.compare):
        return subject.trials(flags.seed, flags.trials, types, flags.ordinary)
    if len(flags.input) != len(types):
        raise MlirError(f"expected {len(types)} --input for {subject.signature}, found {len(flags.input)}")
    try:
        arguments = list(map(read_value, flags.input, types))
    except Stop as stop:
        raise stop.at(subject.interpreter.program, subject.function) from None
    return [(arguments, subject.interpreter.run(subject.function, arguments))]


def _run(program: Program, flags: Namespace) -> None:
    functions = functions_by_name(program)
    subject = Subject(
        program, functions[chosen_name(functions, flags.function, program.source.name)], Limits()
    )
    types = subject.signature.results
    if flags.output and len(flags.output) != len(types):
        raise MlirError(f"expected {len(types)} --output for {subject.signature}, found {len(flags.output)}")
    arguments, results = next(iter(_trials(subject, subject.signature.inputs, flags)))
    for line in [] if flags.input else subject.describe(arguments):
        print(line, file=sys.stderr)
    for position, (result, type) in enumerate(zip(results, types)):
        if flags.output:
            save_value(flags.output[position], result, type)
        else:
            print(spell_value(result, type))


def _compare(program: Program, other: Program, flags: Namespace) -> int:
    """A difference in any function outweighs a failure to run another."""
    ours, theirs = functions_by_name(program), functions_by_name(other)
    if flags.function or flags.input:
        names = [chosen_name(ours, flags.function, program.source.name)]
    else:  # A private function may have been inlined or removed.
        names = [name for name in ours if name in theirs or visibility(ours[name]) == "public"] or list(ours)
    statuses = set()
    for name in names:
        try:
            before, after = (
                Subject(program, ours[name]),
                Subject(other, theirs[chosen_name(theirs, name, other.source.name)]),
            )
            statuses.add(_compare_function(name, before, after, flags))
        except (MlirError, Stop) as error:
            _report(error)
            statuses.add(_FAILED)
    return _DIFFERENT if _DIFFERENT in statuses else max(statuses)


def _compare_function(name: str, before: Subject, after: Subject, flags: Namespace) -> int:
    if not before.is_comparable_with(after):
        problem = f"has the type {after.signature}, which cannot be compared with {before.signature}"
        raise after.interpreter.program.error(after.function, problem)
    tolerance = Tolerance.given(flags.atol, flags.rtol)
    count = 0
    for count, (arguments, results) in enumerate(_trials(before, before.inputs_shared_with(after), flags), 1):
        if (gap := before.gap(results, after.outcome(arguments), tolerance)).is_fault:
            print(
                f"@{name} differs in trial {count}:",
                *before.describe(arguments),
                *gap.description.splitlines(),
                sep="\n  ",
            )
            return _DIFFERENT
    print(f"@{name}: no difference found in {count} trial{'s' * (count != 1)}")
    return _SAME
