"""The way of a text through mlirlite: read, verify, run the passes, print."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from .dialects import adapt_to_release, find_definition, find_dialect
from .errors import MlirError
from .ir.definitions import RELEASE
from .ir.ops import Op
from .ir.program import Program
from .ir.source import Source
from .rewrite.listener import Listener
from .rewrite.passes import Pass
from .rewrite.rewriter import Rewriter
from .syntax.printing.file import write
from .syntax.printing.printer import PrintOptions
from .syntax.reading.file import read
from .verify.verifier import verify

if TYPE_CHECKING:
    from .passes.pipelines import Nest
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


def load(source: Source, implicit_module: bool = True) -> Program:
    with _bounded_depth(source), _naming_causes(source):
        program = read(source, find_dialect, implicit_module)
        program.attach_blobs()
        # Much text of other releases shows itself only by not being valid for ours.
        if program.release < RELEASE or not _is_valid(program):
            adapt_to_release(program)
            verify(program)
    return program


def diagnose(source: Source, implicit_module: bool = True) -> Reading:
    """Like `load`, but goes on after each error, and gives all of them in the order of the text."""
    from .syntax.reading.causes import name_cause
    from .syntax.reading.recovery import read_past_errors
    from .verify.survey import survey

    with _bounded_depth(source):
        reading = program, errors, unread, damaged, _ = read_past_errors(
            source, find_dialect, implicit_module
        )
        if program.release < RELEASE or survey(program, unread, damaged):
            try:
                adapt_to_release(program)
                errors += survey(program, unread, damaged)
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
    steps: Sequence[Pass | Nest],
    listeners: Sequence[Listener] = (),
    verify_each: bool = True,
) -> None:
    """Runs each step on the program's root. The first listener stands outermost."""
    rewriter = Rewriter(program, find_definition, listeners)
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
        if is_due and self._rewriter.edits != edits:
            verify(program, root)


def render(program: Program, options: PrintOptions, op: Op | None = None) -> Iterator[str]:
    if options.release:
        _require_forms_of(options.release, program)
    with _bounded_depth(program.source):
        return write(program, options, op)


def _require_forms_of(release: int, program: Program) -> None:
    for op in program.root.walk():
        since, until = op.definition.since, op.definition.until
        if not (since or release) <= release <= (until or release):
            form = f"LLVM {until} or older" if until else f"LLVM {since}"
            raise program.error(op, f"is in a form of {form}, which cannot be converted for LLVM {release}")


def _pickle(program: Program) -> tuple[Any, ...]:
    """As its text: the graph is too deep for `pickle`, and its definitions hold functions."""
    text = "".join(render(program, PrintOptions(debug_info=True, keep_names=True)))
    return _unpickle, (text, program.source.name, program.release)


def _unpickle(text: str, name: str, release: int) -> Program:
    program = load(Source(text, f"<pickle of {name}>"), implicit_module=False)
    program.release = release
    return program


copyreg.pickle(Program, _pickle)
