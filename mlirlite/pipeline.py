"""The way of a text through mlirlite: read, verify, run the passes, print."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from .dialects import adapt_to_release, find_dialect
from .errors import MlirError
from .ir.definitions import RELEASE
from .ir.ops import Op
from .ir.program import Program
from .ir.source import Source
from .passes import Nest, Pass
from .rewrite.greedy import Watcher
from .syntax.printing.file import write
from .syntax.printing.printer import PrintOptions
from .syntax.reading.file import read
from .verify.verifier import verify

Observer = Callable[[str, Pass, Program, Op], None]
"""Told "Before" and "After" each pass, with the op that it runs on."""


@contextmanager
def _bounded_depth(source: Source) -> Iterator[None]:
    """Aliases and affine sums can build what is deeper than any nesting in the text."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 5000))  # The deepest text allowed needs over 1000.
    try:
        yield
    except RecursionError:
        raise source.error(0, "an attribute, location or affine expression is nested too deeply") from None
    finally:
        sys.setrecursionlimit(limit)


@contextmanager
def _invalid_ir_first(program: Program, op: Op) -> Iterator[None]:
    """A rewrite may raise only because a user's rewrite built something invalid, which is then the news."""
    try:
        yield
    except MlirError as failure:
        try:
            if failure.__cause__:
                verify(program, op)
        except MlirError as invalid:
            raise invalid.with_note(failure) from None
        raise


def load(source: Source, implicit_module: bool = True) -> Program:
    with _bounded_depth(source):
        program = read(source, find_dialect, implicit_module)
        # Much text of other releases shows itself only by not being valid for ours.
        if program.release < RELEASE or not _is_valid(program):
            adapt_to_release(program)
            verify(program)
    return program


def _is_valid(program: Program) -> bool:
    try:
        verify(program)
    except MlirError:
        return False
    return True


def run_passes(
    program: Program,
    pipelines: Sequence[Pass | Nest],
    watcher: Watcher | None = None,
    observer: Observer | None = None,
    verify_each: bool = True,
) -> None:
    """Runs each pass on the program's root, which must be the anchor of each nest."""

    def run(steps: Sequence[Pass | Nest], op: Op) -> None:
        for step in steps:
            if isinstance(step, Nest):
                for inner in _anchored(program, step.anchor, op):
                    run(step.steps, inner)
                continue
            if observer:
                observer("Before", step, program, op)
            with _invalid_ir_first(program, op):
                changed = step.run(program, op, watcher)
            if changed and verify_each:
                verify(program, op)
            if observer:
                observer("After", step, program, op)

    root = program.root
    with _bounded_depth(program.source):
        for pipeline in pipelines:
            if isinstance(pipeline, Nest) and pipeline.anchor not in (root.name, "any"):
                raise program.error(root, f"is not the '{pipeline.anchor}' that the pass pipeline runs on")
            run(pipeline.steps if isinstance(pipeline, Nest) else [pipeline], root)


def _anchored(program: Program, anchor: str, parent: Op) -> Iterator[Op]:
    for op in parent.children():
        if op.name == anchor and op.definition.dialect and not op.definition.isolated:
            raise program.error(op, "is not isolated from above, so no pass can be nested on it")
        if op.name == anchor or (anchor == "any" and op.definition.isolated):
            yield op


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
