"""The way of a text through mlirlite: read, verify, run the passes, print."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from .dialects import PLAIN_CONSTANT, find_definition, find_dialect
from .errors import MlirError
from .ir.definitions import RELEASE
from .ir.dialect import Dialect
from .ir.ops import Op
from .ir.program import Program
from .ir.source import Bytecode, Source
from .rewrite.listener import Listener
from .rewrite.passes import Pass
from .rewrite.rewriter import Rewriter
from .rewrite.rules import Choice
from .syntax.printing.file import write
from .syntax.printing.printer import PrintOptions
from .syntax.reading.file import read
from .verify.verifier import verify

if TYPE_CHECKING:
    from .ir.releases import Releases
    from .passes.pipelines import NestedPipeline
    from .syntax.reading.recovery import Reading


@contextmanager
def _bounded_depth(source: Source) -> Iterator[None]:
    """Aliases and affine sums can build what is deeper than any nesting in the text."""
    try:
        yield
    except RecursionError:
        raise source.error(0, "an attribute, location or affine expression is nested too deeply") from None


@contextmanager
def _naming_causes(source: Source) -> Iterator[None]:
    try:
        yield
    except MlirError as error:
        from .syntax.reading.causes import name_cause

        name_cause(source, error)
        raise


def load(
    source: Source, implicit_module: bool = True, *, tolerant: bool = False, weights: str | None = None
) -> Program:
    """`tolerant` lets pass what older releases allowed, in a program that is then upgraded or mended."""
    with _bounded_depth(source), _naming_causes(source):
        program = _read(source, implicit_module)
        if weights is not None:
            from .syntax.weights.supplying import supply

            supply(program, weights)
        program.attach_blobs()
        # Much text of other releases shows itself only by not being valid for ours.
        if program.release < RELEASE or not _is_valid(program):
            _adapt(program)
            if tolerant:
                _tolerate(program)
            try:
                verify(program)
            except MlirError as error:
                if _tolerate(program) and _is_valid(program):
                    error.message += f"; older releases allow that, and --syntax={RELEASE} fixes it"
                raise
    return program


def _read(source: Source, implicit_module: bool) -> Program:
    if isinstance(source, Bytecode):
        from .syntax.bytecode import file as bytecode

        return bytecode.read(source, find_dialect, implicit_module)
    return read(source, find_dialect, implicit_module)


def _adapt(program: Program) -> None:
    """Gives the ops the definitions of the LLVM release that wrote them."""
    for releases, ops in _by_dialect(program):
        releases.adapt(program, ops)


def _tolerate(program: Program) -> bool:
    """Whether there was anything to let pass."""
    return sum(releases.tolerate(ops) for releases, ops in _by_dialect(program)) > 0


def _by_dialect(program: Program) -> list[tuple[Releases, list[Op]]]:
    groups: dict[Dialect | None, list[Op]] = {}
    for op in program.root.walk():
        groups.setdefault(op.definition.dialect and find_dialect(op.name), []).append(op)
    return [(dialect.releases, ops) for dialect, ops in groups.items() if dialect]


def mends(steps: Sequence[Pass | NestedPipeline]) -> bool:
    """Whether they are to be given a `tolerant` reading."""
    return any(step.mends if isinstance(step, Pass) else mends(step.steps) for step in steps)


def upgrade(program: Program) -> None:
    """Rewrites the ops that are in the forms of older releases into those of LLVM 22."""
    program.release = max(program.release, RELEASE)
    if not _has_older_forms(program):
        return
    rewriter = Rewriter(program, find_definition, PLAIN_CONSTANT)
    with _bounded_depth(program.source):
        for releases, ops in _by_dialect(program):
            releases.upgrade(rewriter, ops)
        try:
            verify(program)
        except MlirError as error:
            for fault in [error, *error.related]:
                if fault.severity == "error":
                    fault.message = f"cannot upgrade: in LLVM {RELEASE}, {fault.message}"
            raise


def _has_older_forms(program: Program) -> bool:
    return any(op.definition.until or op.definition.lenient for op in program.root.walk())


def diagnose(source: Source, implicit_module: bool = True, earlier: Reading | None = None) -> Reading:
    """Like `load`, but goes on after each error, and gives all of them in the order of the text.

    The reading of an `earlier` version of the text saves most of the work.
    """
    from .syntax.reading.causes import name_cause
    from .syntax.reading.recovery import read_past_errors
    from .verify.all_errors import verify_all

    with _bounded_depth(source):
        reading = read_past_errors(source, find_dialect, implicit_module, earlier)
        program, errors, unread, damaged, *_ = reading
        if earlier:
            program.verified = earlier.program.verified
        if program.release < RELEASE or verify_all(program, unread, damaged):
            try:
                _adapt(program)
                errors += verify_all(program, unread, damaged)
            except MlirError as error:  # It mixes the forms of two releases.
                errors.append(error)
    errors.sort(key=lambda error: (error.line or 0, error.column or 0))
    for first in errors[:1]:
        name_cause(source, first)
    return reading


def _is_valid(program: Program) -> bool:
    try:
        verify(program)
    except MlirError:
        return False
    return True


def run_passes(
    program: Program,
    steps: Sequence[Pass | NestedPipeline],
    listeners: Sequence[Listener] = (),
    verify_each: bool = True,
    as_mlir_opt: bool = False,
) -> None:
    """Runs each step on the program's root. The first listener stands outermost."""
    rewriter = Rewriter(program, find_definition, PLAIN_CONSTANT, listeners)
    if as_mlir_opt:
        rewriter.choice = Choice(as_mlir_opt=True, disabled=["insert-slice-to-expand-shape"])
        program.is_release_assumed = False
    rewriter.listeners.append(_Verifying(rewriter, verify_each))
    with _bounded_depth(program.source):
        for step in steps:
            step.run(program.root, rewriter)


class _Verifying(Listener):
    """Verifies after each pass that changed anything. A pass answers for those that it runs itself."""

    def __init__(self, rewriter: Rewriter, after_each: bool) -> None:
        self._rewriter = rewriter
        self._is_due = after_each

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        program, edits, is_due = self._rewriter.program, self._rewriter.edits, self._is_due
        self._is_due = False
        try:
            run()
        except MlirError as failure:
            # A rewrite may raise only because a user's rewrite built something invalid, which is the news.
            try:
                if failure.__cause__:
                    verify(program, root)
            except MlirError as invalid:
                raise invalid.with_note(failure) from None
            raise
        finally:
            self._is_due = is_due
        is_ours = str(step.function.__module__).startswith("mlirlite.")  # A user's may bypass the rewriter.
        if is_due and (self._rewriter.edits != edits or not is_ours):
            verify(program, root)


def render(program: Program, options: PrintOptions, op: Op | None = None) -> Iterator[str]:
    original, program = program, for_release(program, options.release)
    if op and program is not original:
        op = program.root.walk()[original.root.walk().index(op)]
    with _bounded_depth(program.source):
        return write(program, options, op)


def encode(program: Program, release: int | None, version: int | None) -> Iterable[bytes | memoryview]:
    """Like `render`, but as bytecode."""
    from .dialects.other_tools import DIALECTS_OF_OTHER_TOOLS
    from .syntax.bytecode.writing import file as bytecode

    with _bounded_depth(program.source):
        program = for_release(program, release)
        return bytecode.write(program, release or program.release, version, DIALECTS_OF_OTHER_TOOLS)


def for_release(program: Program, release: int | None) -> Program:
    """For a release that is asked for, an older program is written from an upgraded copy."""
    if release:
        from .verify.releases import verify_for_release

        if _has_older_forms(program):
            from copy import deepcopy

            upgrade(program := deepcopy(program))
        verify_for_release(program, release)
    return program


def _pickle(program: Program) -> tuple[Any, ...]:
    """As its text: the graph is too deep for `pickle`, and its definitions hold functions."""
    text = "".join(render(program, PrintOptions(debug_info=True, keep_names=True)))
    return _unpickle, (text, program.source.name, program.release)


def _unpickle(text: str, name: str, release: int) -> Program:
    program = load(Source(text, f"<pickle of {name}>"), implicit_module=False)
    program.release = release
    return program


copyreg.pickle(Program, _pickle)
