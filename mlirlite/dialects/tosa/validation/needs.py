"""What a target must have to run an op."""

from __future__ import annotations

from collections.abc import Iterator

from ....ir.ops import Op
from ..ops.matrices import BROADCASTING_MATMUL
from ..types import BlockScaledType, EnumAttr, ShapeType
from .signatures import needs_of_types, signature_of, signatures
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
_NEED_OF_BLOCKS = {
    "f4E2M1FN": "mx_fp4e2m1",
    "f6E2M3FN": "mx_fp6e2m3",
    "f6E3M2FN": "mx_fp6e3m2",
    "f8E4M3FN": "mx_fp8e4m3",
    "f8E5M2": "mx_fp8e5m2",
    **dict.fromkeys(["mxi8", "!tosa.mxint8"], "mx_int8"),
}
_ROUNDINGS = {"DOUBLE_ROUND": "doubleround", "INEXACT_ROUND": "inexactround"}


def needs_for_types(op: Op, release: int) -> frozenset[Need] | None:
    """None if no target has the op for its element types."""
    if scaled := [
        value.element for value in (*op.operands, *op.results) if isinstance(value.element, BlockScaledType)
    ]:
        return with_foundations(["mx_common", *(_NEED_OF_BLOCKS[str(type.value)] for type in scaled)])
    if table := signatures(op.definition, release):
        return table.get(signature_of(op))
    if op.name in _WHATEVER_THE_TYPES:
        return frozenset(_WHATEVER_THE_TYPES[op.name])
    if op.name.endswith("_shape"):
        return with_foundations(["shape"])
    # The block-scaled ops that LLVM 24 adds, whose tables still change.
    return with_foundations([DRAFT, *needs_of_types(signature_of(op))])


def needs_for_settings(op: Op) -> Iterator[tuple[Need, str]]:
    """The extensions that its parameters call for, each with the reason."""
    if op.name == "tosa.apply_scale":  # It is outside the specification.
        return
    for name, values in op.definition.operand_groups(op).items():
        is_parameter = name.endswith("_zp") or name in _PARAMETERS
        if is_parameter and any(v.constant is None and not isinstance(v.type, ShapeType) for v in values):
            yield "dynamic", f"its '{name}' is not a constant"
    if op.definition is BROADCASTING_MATMUL:
        yield DRAFT, "its operands do not have one batch axis of one size"
    if op.name == "tosa.rescale" and (mode := op.attrs.of("rounding_mode", EnumAttr).value) in _ROUNDINGS:
        yield _ROUNDINGS[mode], f"it rounds by {mode}"
