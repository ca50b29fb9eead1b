"""Runs passes on a module. Each function changes it in place, and returns it."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy

from .. import pipeline
from ..ir.argument_checks import mistake
from ..ir.types import DYNAMIC
from ..passes import make_pass
from ..passes.pipelines import NestedPipeline, parse_steps
from ..rewrite.passes import Pass
from ..rewrite.rules import RuleSet
from ..rewrite.warnings import Warnings
from .module import Module, program_of


def run_passes(module: Module, passes: str | Iterable[str], *, as_mlir_opt: bool = False) -> Module:
    """`passes` are as in `--pass-pipeline`, and need no `builtin.module(...)` around them."""
    root = program_of(module).root.name
    if isinstance(passes, Pass | RuleSet):
        raise TypeError(f'give the pass by its name, as in run_passes(module, "{passes.name}")')
    match parse_steps(", ".join(_names(passes))):
        case [NestedPipeline() as whole] if whole.anchor == root:
            return _run_or_undo(module, whole, as_mlir_opt)
        case steps:
            return _run_or_undo(module, NestedPipeline(root, steps), as_mlir_opt)


def simplify(
    module: Module,
    *,
    input_shapes: Mapping[str | int, Sequence[int | None]] | None = None,
    exact: bool = False,
    disable: Iterable[str] = (),
) -> Module:
    """Makes a model as light as it can be. `input_shapes` fixes arguments, as in `{"arg0": (1, 3)}`."""
    given = input_shapes or {}
    if not isinstance(given, Mapping) or any(isinstance(shape, str | int) for shape in given.values()):
        raise mistake('input shapes as in {"arg0": (1, 3, 224, 224)}', input_shapes)
    shapes = [
        f"{name if isinstance(name, str) else f'arg{name}'}:"
        + "x".join("?" if size in (None, -1, DYNAMIC) else str(size) for size in shape)
        for name, shape in given.items()
    ]
    return _run_or_undo(
        module, make_pass("simplify", input_shapes=shapes, exact=exact, disable_patterns=_names(disable))
    )


def canonicalize(
    module: Module, *, exact: bool = False, disable: Iterable[str] = (), as_mlir_opt: bool = False
) -> Module:
    """Folds as mlir-opt does.

    `exact` skips the rewrites that can change a result's bits, and `disable` those that it names.
    `as_mlir_opt` adds those by which mlir-opt changes a value on purpose.
    """
    step = make_pass("canonicalize", exact=exact, disable_patterns=_names(disable))
    return _run_or_undo(module, step, as_mlir_opt)


def cse(module: Module, *, as_mlir_opt: bool = False) -> Module:
    """Merges the ops that compute the same."""
    return _run_or_undo(module, make_pass("cse"), as_mlir_opt)


def _names(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _run_or_undo(module: Module, step: Pass | NestedPipeline, as_mlir_opt: bool = False) -> Module:
    """A pass that fails may leave invalid IR, so the module then goes back to what it was."""
    before = deepcopy(program_of(module))
    try:
        pipeline.run_passes(module._program, [step], [Warnings(warnings.warn)], as_mlir_opt=as_mlir_opt)
    except BaseException:
        module._program = before
        raise
    return module
