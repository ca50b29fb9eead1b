"""Finds passes by name: `a-b` is in `passes/a_b.py`, or for a dialect `a` in `dialects/a/passes/b.py`."""

from __future__ import annotations

import os
from collections.abc import Iterable

from .. import dialects
from ..errors import MlirError, suggestion
from ..loading import import_module
from ..rewrite.passes import PASSES, Pass
from ..rewrite.rules import RULE_SETS, Rule

_HERE = os.path.dirname(__file__)
_DIALECTS = os.path.dirname(dialects.__file__)


def find_pass(name: str) -> Pass | None:
    if name not in PASSES and name[:1].islower() and name.replace("-", "").isalnum():
        file = name.replace("-", "_")
        dialect, _, rest = file.partition("_")
        if os.path.exists(f"{_HERE}/{file}.py") or os.path.exists(f"{_HERE}/{file}/__init__.py"):
            import_module(f"{__name__}.{file}")
        elif os.path.exists(f"{_DIALECTS}/{dialect}/passes/{rest}.py"):
            import_module(f"{dialects.__name__}.{dialect}.passes.{rest}")
    return PASSES.get(name)


def all_passes() -> list[Pass]:
    from pkgutil import iter_modules

    folders = {"": _HERE} | {f"{name}-": f"{_DIALECTS}/{name}/passes" for name in dialects.NAMES}
    for prefix, folder in folders.items():
        for file in iter_modules([folder]):
            find_pass(prefix + file.name.replace("_", "-"))
    return [PASSES[name] for name in sorted(PASSES)]


def all_rules() -> list[Rule]:
    all_passes()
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
    with open(f"{_HERE}/mlir-opt-passes.txt", encoding="utf-8") as file:
        if name in file.read().split():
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
        if "." not in root or (dialect and dialect.complete and not dialect.find(root)):
            known = [name for dialect in dialects.all_dialects() for name in dialect.ops]
            hint = suggestion(root, known)
            raise MlirError(f"the rewrite '{rule.name}' is for an unknown op '{root}'{hint}")
