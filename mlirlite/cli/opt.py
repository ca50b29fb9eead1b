"""`mlirlite-opt`: reads MLIR, runs passes on it, and prints it."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stderr, suppress
from functools import partial
from io import StringIO
from itertools import chain
from time import monotonic
from types import SimpleNamespace
from typing import TYPE_CHECKING

from .. import __version__, dialects, passes, pipeline
from ..errors import MlirError
from ..ir.program import Program
from ..ir.source import Source, read_source, split
from ..rewrite.listener import Listener
from ..rewrite.passes import PASSES, Pass
from ..rewrite.warnings import Warnings
from ..saving import Output
from ..syntax.printing.file import write_in_place
from ..syntax.printing.printer import PrintOptions
from ..writing import Chunks, encoded
from .files import command
from .opt_flags import dashed, flag_names, parse_flags

if TYPE_CHECKING:
    from ..passes.pipelines import NestedPipeline
    from .timing import Timer
    from .verify_only import Verdict


@partial(command, failure=1)
def main(argv: list[str] | None = None) -> int:
    try:
        flags = parse_flags(sys.argv[1:] if argv is None else argv)
        if flags.version:
            print(f"mlirlite-opt {__version__}")
            return 0
        for path in flags.load_patterns:
            _load_patterns(path)
        if flags.help or flags.list_passes or flags.list_patterns or flags.show_dialects:
            print(*_listing(flags), sep="\n")
            return 0
        with _tuned_interpreter(collect_garbage=flags.verify_rewrites):
            return _Run(flags).all_files()
    except MlirError as error:
        print(error if error.file else f"mlirlite-opt: {error}", file=sys.stderr)
        return 1


def lacks(argv: list[str], is_for_mlir_opt: bool) -> str:
    """Which pass or option of mlir-opt a command line needs, and we lack; or nothing.

    In one that is written for us, any other unknown name is a mistake, which running it will show.
    """
    try:
        flags = parse_flags(argv)
        for name, text in () if flags.load_patterns else flags.passes:
            if not any(prefix in f"{name}={text}" for prefix in dialects.installed()):  # It would stay.
                _step(name, text)
    except MlirError as error:
        return error.message if is_for_mlir_opt or "pass of mlir-opt" in error.message else ""
    return ""


def rehearse(argv: list[str], path: str) -> None:
    """Reads, rewrites and prints a file, to no effect but that this process has all that it takes loaded.

    Nothing that is a user's is loaded, since it would stay.
    """
    with suppress(MlirError), redirect_stderr(StringIO()):
        given, text = parse_flags(argv), read_source(path).text
        if given.load_patterns or any(prefix in text for prefix in dialects.installed()):
            return
        flags = parse_flags([path, "-o", os.devnull])
        flags.passes, flags.split_input_file = given.passes, given.split_input_file
        _Run(flags).all_files()


def _load_patterns(path: str) -> None:
    from .patterns import load_patterns

    load_patterns(path)
    for name in PASSES:
        if dashed(name) in flag_names():
            raise MlirError(f"the pass '{name}' needs another name, since {dashed(name)} is a flag", path)


def _listing(flags: SimpleNamespace) -> Iterator[str]:
    from . import listings

    if flags.help:
        return listings.help_lines()
    if flags.list_passes:
        return listings.pass_lines()
    return listings.pattern_lines() if flags.list_patterns else listings.dialect_lines()


def _step(name: str | None, text: str) -> Pass | NestedPipeline:
    """A pass's flag, or without a name `--pass-pipeline`."""
    if name is None:
        from ..passes.pipelines import parse_pipeline

        return parse_pipeline(text)
    if not passes.find_pass(name):
        raise MlirError(passes.why_unknown(name, flag_names()))
    return passes.make_pass(name, text)


@contextmanager
def _tuned_interpreter(collect_garbage: bool) -> Iterator[None]:
    """The IR lives to the end, so searching it for garbage, now or on exit, only costs time."""
    (gc.enable if collect_garbage else gc.disable)()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _with_ops_shown(error: MlirError) -> MlirError:
    for related in error.related:
        _with_ops_shown(related)
    if error.culprit:
        text = write_in_place(*error.culprit)
        start = "see current operation: " + "\n" * ("\n" in text)
        error.with_note(MlirError(start + text, error.file, error.line, error.column))
        error.related.insert(0, error.related.pop())
    return error


def _output(flags: SimpleNamespace, options: PrintOptions) -> Output:
    path = None if flags.output == "-" else flags.output
    output = Output(path, options, flags.emit_bytecode, flags.save_weights, flags.emit_bytecode_version)
    if flags.verify_only and flags.save_weights:
        raise MlirError("--verify-only writes nothing, so it takes no --save-weights")
    if not output.is_bytecode:
        if flags.emit_bytecode_version is not None:
            raise MlirError("--emit-bytecode-version needs --emit-bytecode")
    elif (options.elide_above, options.elide_resources_above) != (None, None):
        raise MlirError("the --mlir-elide flags are for text; --save-weights leaves weights out of bytecode")
    elif path in (None, "/dev/stdout") and sys.stdout.isatty() and not flags.verify_only:
        raise MlirError("bytecode is not written to a terminal; give -o FILE, or a pipe")
    return output


class _Run:
    def __init__(self, flags: SimpleNamespace) -> None:
        self.flags = flags
        self.failed = False
        self.started = monotonic()
        self.steps = [_step(name, text) for name, text in flags.passes]
        dumped = flags.mlir_print_ir_before + flags.mlir_print_ir_after
        for name in dumped:
            passes.make_pass(name)
        always = flags.mlir_print_ir_before_all or flags.mlir_print_ir_after_all
        self.dumps = dumped or always or flags.mlir_print_ir_after_failure
        self.timer: Timer | None = None
        if len(flags.files) > 1 and not flags.verify_only:
            raise MlirError(f"expected one input file, but got {len(flags.files)}")
        if flags.follow_run_lines and not flags.verify_only:
            raise MlirError("--follow-run-lines needs --verify-only")
        if (flags.atol, flags.rtol) != (None, None) and not flags.verify_rewrites:
            raise MlirError("--atol and --rtol need --verify-rewrites")
        self.print_options = PrintOptions(
            generic=flags.mlir_print_op_generic,
            local_scope=flags.mlir_print_local_scope,
            debug_info=flags.mlir_print_debuginfo,
            keep_names=flags.keep_names,
            elide_above=flags.mlir_elide_elementsattrs_if_larger,
            elide_resources_above=flags.mlir_elide_resource_strings_if_larger,
            hex_above=flags.mlir_print_elementsattrs_with_hex_if_larger,
            release=flags.syntax,
            skip_regions=flags.mlir_print_skip_regions,
            unique_names=flags.mlir_print_unique_ssa_ids,
            names_from_locations=flags.mlir_use_nameloc_as_prefix,
            value_users=flags.mlir_print_value_users,
            pretty_locations=flags.mlir_pretty_debuginfo,
        )
        self.output = _output(flags, self.print_options)

    def all_files(self) -> int:
        flags = self.flags
        paths = flags.files or ["-"]
        if flags.verify_only:
            self._verify_files(paths)
            return int(self.failed)
        chunks = chain(*self._file(paths[0]))
        self.output.write(chunks, is_whole=not self.failed)
        return int(self.failed)

    def _verify_files(self, paths: list[str]) -> None:
        from .folders import find_files
        from .verify_only import SUFFIXES, Verdict

        for path in find_files(paths, SUFFIXES):
            try:
                verdict = Verdict(read_source(path), self.flags)
                for part in verdict.parts:
                    list(self._checked_part(part, verdict))
            except MlirError as error:
                self._report(error)

    def _file(self, path: str) -> Iterator[Chunks]:
        marker = self.flags.split_input_file
        try:
            source = read_source(path)
            parts = list(split(source, marker)) if marker else [source]
            if len(parts) > 1 and self.output.is_bytecode:
                raise MlirError(f"has {len(parts)} parts, and a file of bytecode holds only one", source.name)
            for number, part in enumerate(parts):
                if number:
                    yield encoded([self.flags.output_split_marker, "\n"])
                yield from self._checked_part(part)
        except MlirError as error:
            self._report(error)

    def _checked_part(self, source: Source, verdict: Verdict | None = None) -> Iterator[Chunks]:
        error = None
        if self.flags.mlir_timing:
            from .timing import Timer

            self.timer = Timer()
        try:
            yield from self._part(source)
        except MlirError as raised:
            error = raised
        if verdict:
            self._report(*verdict.faults(source, error))
        elif self.flags.verify_diagnostics:
            from ..lit.expectations import check_expectations

            self._report(
                *check_expectations(source, error, self.flags.verify_diagnostics, self.flags.as_mlir_opt)
            )
        elif error:
            self._report(_with_ops_shown(error) if self.flags.mlir_print_op_on_diagnostic else error)
        if self.timer:
            print(*self.timer.report(self.flags.mlir_timing_display), sep="\n", file=sys.stderr)

    def _timed(self, phase: str) -> AbstractContextManager[None]:
        return self.timer.phase(phase) if self.timer else nullcontext()

    def _report(self, *errors: MlirError) -> None:
        for error in errors:
            print(error, file=sys.stderr)
            self.failed = True

    def _part(self, source: Source) -> Iterator[Chunks]:
        with self._timed("Parser"):
            program = self._load(source)
        if self.flags.verify_roundtrip:
            self._check_round_trip(program)
        self._run_passes(program)
        if self.flags.verify_rewrites:
            self._check_rewrites(source)
        if not self.flags.verify_only:
            with self._timed("Output"):
                chunks = self.output.render(program, "" if self.print_options.local_scope else "\n")
            yield chunks

    def _load(self, source: Source) -> Program:
        tolerant = bool(self.flags.syntax) or pipeline.mends(self.steps)
        program = pipeline.load(
            source, not self.flags.no_implicit_module, tolerant=tolerant, weights=self.flags.weights
        )
        if self.flags.syntax:  # First, since most rewrites are for today's forms alone.
            pipeline.upgrade(program)
        return program

    def _run_passes(self, program: Program) -> None:
        listeners: list[Listener] = []
        if self.dumps:
            from .dumps import Dumper

            listeners.append(Dumper(program, self.flags, self.print_options))
        if self.flags.explain:
            from .explain import Explainer

            listeners.append(explainer := Explainer(program))
        if self.steps and (self.flags.explain or sys.stderr.isatty()):
            from .report import Reporter

            # A line of progress would be torn by whatever else is printed.
            listeners.append(Reporter(program, None if listeners else self.started))
        if self.timer:
            listeners.append(self.timer)
        listeners.append(Warnings(lambda text: print(text, file=sys.stderr)))
        pipeline.run_passes(program, self.steps, listeners, self.flags.verify_each, self.flags.as_mlir_opt)
        if self.flags.explain:
            explainer.summarize()

    def _check_rewrites(self, source: Source) -> None:
        from ..equivalence.differences import Tolerance
        from ..equivalence.rewrite_check import RewriteCheck
        from .progress import Progress

        def report(line: str) -> None:
            progress.clear()
            print(line, file=sys.stderr)

        with Progress() as progress:
            RewriteCheck(
                lambda: self._load(source),
                lambda program, gate: pipeline.run_passes(
                    program, self.steps, [gate], verify_each=False, as_mlir_opt=self.flags.as_mlir_opt
                ),
                report,
                progress.show,
                Tolerance.given(self.flags.atol, self.flags.rtol),
                where_possible=self.flags.verify_rewrites == "where-possible",
            ).run()

    def _check_round_trip(self, program: Program) -> None:
        text = "".join(pipeline.render(program, PrintOptions()))
        if "".join(pipeline.render(self._load(Source(text, "<printed>")), PrintOptions())) != text:
            raise program.error(program.root, "does not read back the same once printed")
