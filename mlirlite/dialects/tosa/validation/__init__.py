"""Holds TOSA ops against a target, and finds the target that they need."""

from __future__ import annotations

from ....ir.program import Program
from . import levels
from .needs import needs_for_settings, needs_for_types
from .target import DRAFT, Need, TargetEnv

__all__ = ["TargetEnv", "smallest_target"]


def smallest_target(program: Program) -> TargetEnv:
    """The profiles, extensions, version and level that the TOSA ops of a program need.

    An op that no target has, such as one on f64, adds nothing; `--tosa-validate` tells of those.
    """
    needs: set[Need] = set()
    fits_level = True
    for op in program.root.walk():
        if op.name.startswith("tosa.") and not op.definition.until:
            needs.update(
                needs_for_types(op, program.release) or (), (need for need, _ in needs_for_settings(op))
            )
            tensors = levels.limited_tensors(op)
            if any(type.shape is not None and not type.is_static for type in tensors):
                needs.add(DRAFT)
            fits_level &= all(type.shape is not None for type in tensors) and not any(levels.excesses(op))
    return TargetEnv.meeting(needs, "8k" if fits_level else "none")
