"""Finds passes by name: those that serve any dialect are here, and the others in a dialect's `passes`."""

from __future__ import annotations

import os
from collections.abc import Iterable

from .. import dialects
from ..errors import MlirError, suggestion
from ..loading import import_module
from ..rewrite.passes import PASSES, Pass
from ..rewrite.rules import RULE_SETS, Rule

FILES = {
    "canonicalize": "canonicalize",
    "cse": "cse",
    "fold-algebra": "simplify",
    "fold-constants": "simplify",
    "inline": "inline",
    "loop-invariant-code-motion": "licm",
    "propagate-layout": "simplify",
    "resolve-shapes": "resolve_shapes",
    "sccp": "sccp",
    "simplify": "simplify",
    "strip-debuginfo": "strip_debuginfo",
    "symbol-dce": "symbol_dce",
}
"""The module of each pass that is here."""

_LEFT_TO_MLIR_OPT = {
    "llvm": "lowering to LLVM",
    **dict.fromkeys(["buffer", "memref", "alloc", "eliminate-empty"], "bufferization"),
    "transform-": "the transform dialect",
}
"""By a part of the pass's name."""


def find_pass(name: str) -> Pass | None:
    if name in FILES:
        import_module(f"{__name__}.{FILES[name]}")
    # A pass mostly names its dialect, which spares importing the others.
    words = name.split("-")
    for prefix in (*(word for word in words if word in dialects.NAMES), *dialects.NAMES, words[0]):
        if name not in PASSES and (dialect := dialects.find_dialect(prefix)):
            dialect.load("passes", name)
    for inner in PASSES[name].runs if name in PASSES else ():
        find_pass(inner)
    return PASSES.get(name)


def all_passes() -> list[Pass]:
    for name in FILES:
        find_pass(name)
    for dialect in dialects.all_dialects():
        dialect.load("passes")
    return [PASSES[name] for name in sorted(PASSES)]


def all_rules() -> list[Rule]:
    all_passes()
    for dialect in dialects.all_dialects():
        dialect.load_ops()  # Some rules stand beside them.
    for part in filter(None, [rules.part for rules in RULE_SETS.values()]):
        for dialect in dialects.all_dialects():
            dialect.load(part)
    return [rule for rules in RULE_SETS.values() for rule in rules]


def make_pass(name: str, options: str = "", **settings: object) -> Pass:
    """`options` are as on the command line, and `settings` as in Python."""
    step = find_pass(name)
    if not step:
        raise MlirError(why_unknown(name))
    if options.strip():
        from ..rewrite.options import read_options

        step = step.with_options(**read_options(step, options))
    step = step.with_options(**settings)
    _require_known_roots(step)
    _require_known_rules(step)
    return step


def why_unknown(name: str, flags: Iterable[str] = ()) -> str:
    """With `flags`, the name was given as a flag, and may have been meant for one of those."""
    with open(os.path.join(os.path.dirname(__file__), "mlir-opt-passes.txt"), encoding="utf-8") as file:
        is_mlir_opts = name in file.read().split()
    for word, topic in _LEFT_TO_MLIR_OPT.items():
        if is_mlir_opts and word in name:
            advice = f"pipe the output to mlir-opt, as in `mlirlite-opt ... | mlir-opt --{name}`"
            return f"'{name}' is a pass of mlir-opt, and mlirlite does not support {topic}; {advice}"
    if is_mlir_opts:
        return f"'{name}' is a pass of mlir-opt that mlirlite does not have; --list-passes shows its own"
    names = [step.name for step in all_passes()]
    if flags:
        hint = suggestion(f"--{name}", [*flags, *(f"--{known}" for known in names)])
        return f"mlirlite has no pass or option '--{name}'{hint or '; --help shows them all'}"
    return f"mlirlite has no pass '{name}'{suggestion(name, names) or '; --list-passes shows them all'}"


def _require_known_rules(step: Pass) -> None:
    for name in (*step.settings.get("disable_patterns", ()), *step.settings.get("enable_patterns", ())):
        if name not in (known := [rule.name for rule in all_rules()]):
            hint = suggestion(name, known) or "; --list-patterns shows them all"
            raise MlirError(f"no rewrite is named '{name}'{hint}")


def _require_known_roots(step: Pass) -> None:
    """A rule on a misspelt op would never fire, and never say why."""
    named = [
        (rule, root) for rules in step.rules for rule in rules for root in rule.roots if type(root) is str
    ]
    for rule, root in named:
        dialect = dialects.find_dialect(root)
        if "." not in root or (dialect and dialect.refuses(root)):
            known = [name for dialect in dialects.all_dialects() for name in dialect.ops]
            hint = suggestion(root, known)
            raise MlirError(f"the rewrite '{rule.name}' is for an unknown op '{root}'{hint}")
