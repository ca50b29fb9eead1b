"""What `mlirlite-opt` says of itself: its flags, passes, rewrites and dialects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from textwrap import wrap

from .. import dialects, passes
from ..rewrite.options import options_of
from .opt_flags import GROUPS, dashed


def help_lines() -> Iterator[str]:
    yield "usage: mlirlite-opt [options] [@file of options] [file]\n"
    yield "Reads MLIR from the file or standard input, runs passes on it in the order given, and prints it."
    yield '\npasses, with options as in --canonicalize="exact max-iterations=2":'
    yield from pass_lines()
    for title, flags in GROUPS.items():
        yield f"\n{title}:"
        yield from _table((dashed(flag.usage), flag.help) for flag in flags)


def pass_lines() -> Iterator[str]:
    for step in passes.all_passes():
        yield from _table([(f"--{step.name}", step.help)])
        yield from (f"      {option.usage}" for option in options_of(step).values())


def pattern_lines() -> Iterator[str]:
    rules = sorted(passes.all_rules(), key=lambda rule: rule.name)
    width = max(len(rule.name) for rule in rules)
    for rule in rules:
        mark = " (only with --as-mlir-opt)" if rule.as_mlir_opt else " (inexact)" if rule.inexact else ""
        yield f"{rule.name:{width}}  {rule.summary}{mark}"


def dialect_lines() -> Iterator[str]:
    """Those with an op or a type that is registered, as mlir-opt lists them."""
    registered = [dialect.name for dialect in dialects.all_dialects() if dialect.ops or dialect.grammar]
    yield f"Available Dialects: {','.join([*registered, *dialects.installed()])}"


def _table(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    for usage, help in rows:
        start = f"  {usage:38}  "
        lines = wrap(help, 110, initial_indent=start, subsequent_indent=" " * 42, break_on_hyphens=False)
        yield from lines or [start.rstrip()]
