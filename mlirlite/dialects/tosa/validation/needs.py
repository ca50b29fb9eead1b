"""What a target must have to run an op."""

from __future__ import annotations

from collections.abc import Iterator

from ....ir.ops import Op
from ..types import EnumAttr, ShapeType
from .signatures import SIGNATURES, needs_of_types, signature_of
from .target import DRAFT, EITHER, Need, with_foundations

_WHATEVER_THE_TYPES: dict[str, tuple[Need, ...]] = {
    "tosa.cond_if": ("controlflow",),
    "tosa.while_loop": ("controlflow",),
    "tosa.const_shape": (EITHER,),
    "tosa.custom": (EITHER,),
    "tosa.apply_scale": (),
    "tosa.yield": (),
}
_PARAMETERS = ("multiplier", "pad_const", "shift", "size", "start", "table")
_ROUNDINGS = {"DOUBLE_ROUND": "doubleround", "INEXACT_ROUND": "inexactround"}


def needs_for_types(op: Op) -> frozenset[Need] | None:
    """None if no target has the op for its element types."""
    if op.name in SIGNATURES:
        return SIGNATURES[op.name].get(signature_of(op))
    if op.name in _WHATEVER_THE_TYPES:
        return frozenset(_WHATEVER_THE_TYPES[op.name])
    if op.name.endswith("_shape"):
        return with_foundations(["shape"])
    # What LLVM 24 adds is in the draft, whose tables still change.
    return with_foundations([DRAFT, *needs_of_types(signature_of(op))])


def needs_for_settings(op: Op) -> Iterator[tuple[Need, str]]:
    """The extensions that its parameters call for, each with the reason."""
    if op.name == "tosa.apply_scale":  # It is outside the specification.
        return
    for name, values in op.definition.operand_groups(op).items():
        is_parameter = name.endswith("_zp") or name in _PARAMETERS
        if is_parameter and any(v.constant is None and not isinstance(v.type, ShapeType) for v in values):
            yield "dynamic", f"its '{name}' is not a constant"
    if op.name == "tosa.rescale" and (mode := op.attrs.of("rounding_mode", EnumAttr).value) in _ROUNDINGS:
        yield _ROUNDINGS[mode], f"it rounds by {mode}"
