"""`--tosa-attach-target`, and `--tosa-validate`, which holds a module to that target."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ....ir.ops import Op
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..validation.faults import Validator, outside_tosa
from ..validation.target import (
    ATTRIBUTE,
    DRAFT,
    Extension,
    Level,
    Profile,
    TargetEnv,
    Version,
    with_foundations,
)


@define_pass("tosa-attach-target", on="builtin.module", title="TosaAttachTarget")
def attach_target(
    module: Op,
    rewriter: Rewriter,
    *,
    specification_version: Version = "1.0",
    level: Level = "8k",
    profiles: Sequence[Profile] = (),
    extensions: Sequence[Extension] = (),
) -> None:
    """Record on the module what its backend supports, for --tosa-legalize and --tosa-validate."""
    if not rewriter.choice.as_mlir_opt:  # LLVM cannot read the empty lists that it prints.
        profiles, extensions = profiles or ["none"], extensions or ["none"]
    target = TargetEnv(specification_version, level, tuple(profiles), tuple(extensions))
    rewriter.update(module, Update(attrs={ATTRIBUTE: target.attribute}))


@define_pass("tosa-validate", on="builtin.module", title="TosaValidation")
def validate(
    module: Op,
    rewriter: Rewriter,
    *,
    strict_op_spec_alignment: bool = False,
    allow_invalid_op_datatype_combinations: bool = False,
    only_tosa: bool = False,
) -> None:
    """Report each op that the attached target cannot run, and how to fix it."""
    program, target = rewriter.program, TargetEnv.of(module)
    for extension in target.extensions:
        if DRAFT in with_foundations([extension]) and not target.has(DRAFT):
            remedy = f"add specification_version={DRAFT} to --tosa-attach-target"
            raise program.error(module, f"has a target with '{extension}', which TOSA 1.0 lacks; {remedy}")
    validator = Validator(
        target, rewriter.release, strict_op_spec_alignment, allow_invalid_op_datatype_combinations
    )

    def faults(op: Op) -> Iterable[str]:
        if op.name.startswith("tosa."):
            return validator.faults(op)
        return outside_tosa(op) if only_tosa else ()

    errors = [program.error(op, fault) for op in _innermost_first(module) for fault in faults(op)]
    if errors:
        errors[0].related += errors[1:]
        raise errors[0]


def _innermost_first(op: Op) -> Iterator[Op]:
    for child in op.children():
        yield from _innermost_first(child)
    yield op
