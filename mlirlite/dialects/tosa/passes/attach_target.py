"""`--tosa-attach-target`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Update
from ..validation.target import ATTRIBUTE, Extension, Level, Profile, Target, Version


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
    """Say on the module which TOSA its backend supports, for --tosa-validate."""
    target = Target(specification_version, level, tuple(profiles), tuple(extensions))
    rewriter.update(module, Update(attrs={ATTRIBUTE: target.attribute}))
