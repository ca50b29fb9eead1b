"""The passes by name, and mlir-opt's way of writing their options and pipelines."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from .dialects import all_dialects, find_definition, find_dialect
from .errors import MlirError, suggestion
from .ir.locations import NOWHERE
from .ir.ops import Op
from .ir.program import Program
from .rewrite import greedy
from .rewrite.cse import eliminate_common_subexpressions
from .rewrite.rules import RULES, Rule

Run = Callable[[Program, Op, greedy.Watcher | None], bool]
"""Runs a pass on an op, and tells whether that changed anything."""


class Pass(NamedTuple):
    name: str
    run: Run


class Nest(NamedTuple):
    """`anchor(steps)`: runs the steps on each op of that name directly inside the current one."""

    anchor: str
    steps: list[Pass | Nest]


TITLES = {
    "canonicalize": "Canonicalizer",
    "cse": "CSE",
    "symbol-dce": "SymbolDCE",
    "strip-debuginfo": "StripDebugInfo",
}


def all_rules() -> list[Rule]:
    for dialect in all_dialects():
        dialect.load_rewrites()
    return list(RULES.values())


def _require_known_roots() -> None:
    """A rule on a misspelt op would never fire, and never say why."""
    for name, root in [(name, root) for name, roots in RULES for root in roots if isinstance(root, str)]:
        dialect = find_dialect(root)
        if "." not in root or (dialect and dialect.complete and not dialect.find(root)):
            known = [name for dialect in all_dialects() for name in dialect.ops]
            raise MlirError(f"the rewrite '{name}' is for an unknown op '{root}'{suggestion(root, known)}")


def canonicalizer(options: greedy.Options) -> Pass:
    _require_known_roots()
    for name in (*options.disabled, *options.enabled):
        if name not in (known := [rule.name for rule in all_rules()]):
            hint = suggestion(name, known) or "; --list-patterns shows them all"
            raise MlirError(f"no rewrite is named '{name}'{hint}")
    return Pass(
        "canonicalize",
        lambda program, op, watcher: greedy.canonicalize(program, op, options, find_definition, watcher),
    )


def _symbol_dce(program: Program, op: Op, watcher: object) -> bool:
    from .rewrite.symbol_dce import erase_dead_symbols

    if not op.definition.symbol_table:
        raise program.error(op, "is not a symbol table, so symbol-dce cannot run on it")
    return erase_dead_symbols(op)


def _strip_debug_info(program: Program, root: Op, watcher: object) -> bool:
    for op in root.walk():
        op.location = NOWHERE
        for argument in op.region_arguments():
            argument.location = NOWHERE
    return True


_WITHOUT_OPTIONS: dict[str, Run] = {
    "cse": lambda program, op, watcher: eliminate_common_subexpressions(op),
    "symbol-dce": _symbol_dce,
    "strip-debuginfo": _strip_debug_info,
}


def make_pass(name: str, options: str = "") -> Pass:
    """`options` are as on the command line: `key=value` or `key`, parted by spaces."""
    if name == "canonicalize":
        return canonicalizer(greedy.Options(**dict(_canonicalizer_options(options))))
    if name not in _WITHOUT_OPTIONS:
        raise MlirError(f"mlirlite has no pass '{name}'; its passes are {', '.join(TITLES)}")
    if options.strip():
        raise MlirError(f"the pass '{name}' takes no options")
    return Pass(name, _WITHOUT_OPTIONS[name])


def one_of(meanings: Mapping[str, object]) -> Callable[[str], Any]:
    """Converts an option's value that must be one of these words."""

    def convert(text: str) -> object:
        if text.lower() not in meanings:
            raise ValueError(text)
        return meanings[text.lower()]

    return convert


boolean = one_of({"": True, "true": True, "1": True, "false": False, "0": False})


def _names(text: str) -> list[str]:
    return re.findall(r"[^\s,{}\"']+", text)


_CANONICALIZER_OPTIONS: dict[str, tuple[str, Callable[[str], object]]] = {
    "top-down": ("top_down", boolean),
    "max-iterations": ("max_iterations", int),
    "max-num-rewrites": ("max_rewrites", int),
    "region-simplify": ("simplify_regions", one_of({"disabled": False, "normal": True, "aggressive": True})),
    "test-convergence": ("test_convergence", boolean),
    "exact": ("exact", boolean),
    "disable-patterns": ("disabled", _names),
    "enable-patterns": ("enabled", _names),
}


def _canonicalizer_options(text: str) -> Iterator[tuple[str, Any]]:
    for option in re.findall(
        r"""(?:\{[^}]*\}|"[^"]*"|'[^']*'|\S)+""", re.sub(r"^\s*\{(.*)\}\s*$", r"\1", text)
    ):
        key, _, value = option.partition("=")
        if key not in _CANONICALIZER_OPTIONS:
            raise MlirError(f"canonicalize has no option '{key}'{suggestion(key, _CANONICALIZER_OPTIONS)}")
        field, convert = _CANONICALIZER_OPTIONS[key]
        try:
            yield field, convert(value)
        except ValueError:
            raise MlirError(f"'{value}' is no valid value for canonicalize's option '{key}'") from None


def parse_pipeline(text: str) -> Nest:
    """Reads `builtin.module(func.func(canonicalize{exact}, cse), symbol-dce)`."""
    open_nests = [Nest("", [])]
    step = re.compile(r"([\w.-]+)\s*(?:(\()|\{((?:[^{}]|\{[^{}]*\})*)\})?|[^\s,]")
    for found in step.finditer(text):
        name, opens, options = found.groups()
        if opens:
            open_nests[-1].steps.append(nest := Nest(name, []))
            open_nests.append(nest)
        elif name:
            open_nests[-1].steps.append(make_pass(name, options or ""))
        elif found[0] == ")" and len(open_nests) > 1:
            open_nests.pop()
        else:
            raise MlirError(f"unexpected '{found[0]}' at character {found.start() + 1} of the pass pipeline")
    if len(open_nests) > 1:
        raise MlirError(f"'{open_nests[-1].anchor}(' is not closed in the pass pipeline")
    match open_nests[0].steps:
        case [Nest() as pipeline]:
            return pipeline
    raise MlirError("a pass pipeline is wrapped in the op that it runs on, as in 'builtin.module(cse)'")
