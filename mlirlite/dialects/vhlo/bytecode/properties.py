"""Turns the properties of a VHLO op into StableHLO's: with structs, arrays and symbols, and no defaults."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....errors import clipped
from ....ir.attributes import (
    FALSE,
    NO_ATTRS,
    TRUE,
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
)
from ....ir.definitions import Constraint, OpDefinition
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute, Type
from ....ir.types import I1, I64, NONE, IntegerType
from ....syntax.bytecode.stored import StoredOp
from ...stablehlo import attributes as attrs
from ...stablehlo.structs import Struct
from .attributes import as_symbol

_TAKEN_APART: dict[type | None, type[Struct]] = {
    struct: struct
    for struct in (
        attrs.ChannelHandle,
        attrs.ConvDimensions,
        attrs.DotAlgorithm,
        attrs.DotDimensions,
        attrs.GatherDimensions,
        attrs.ScatterDimensions,
    )
}

_EMPTY_LIST = ArrayAttr([])
_ABSENT: dict[str, tuple[Attribute, ...]] = {
    **dict.fromkeys(["arg_attrs", "res_attrs", "layout"], (_EMPTY_LIST,)),
    "sym_visibility": (StringAttr(""),),
    "backend_config": (StringAttr(""), NO_ATTRS),
    "compare_type": (attrs.COMPARISON_TYPE["NOTYPE"],),
    "use_global_device_ids": (FALSE,),
    "version": (IntegerAttr(0),),
}
"""What VHLO has for an optional attribute that is left out, besides the value that its definition implies."""

_ABSENT_IF_ALL = {
    **dict.fromkeys(["window_strides", "window_dilations", "base_dilations"], 1),
    **dict.fromkeys(["lhs_dilation", "rhs_dilation"], 1),
    **dict.fromkeys(["padding", "window_reversal"], 0),
}
_ABSENT_IF_EMPTY = "known_expanding_dimensions", "known_nonexpanding_dimensions", "source_target_pairs"
_LAYOUTS = "operand_layouts", "result_layouts"
"""A custom call has both or neither."""

_MAX_RANK = 256
"""A list has a number for each axis. It is written out, and a splat can claim any length."""


def stored_names(name: str, constraint: Constraint) -> Sequence[str]:
    """The properties in which VHLO stores one attribute."""
    if constraint.kind is attrs.ChannelHandle:  # A collective's is optional, and loses its type.
        return ["channel_id"] if constraint.is_optional else ["channel_id", "channel_type"]
    return list(_TAKEN_APART[constraint.kind].FIELDS) if constraint.kind in _TAKEN_APART else [name]


def rebuilt(op: StoredOp, definition: OpDefinition, stored: DictAttr) -> dict[str, Attribute | None]:
    """What is of the wrong kind stays so, for the verifier to report."""
    if all(stored.get(name) is _EMPTY_LIST for name in _LAYOUTS):
        stored = stored.without(*_LAYOUTS)
    found: dict[str, Attribute | None] = {}
    for name, constraint in definition.attributes.items():
        if struct := _TAKEN_APART.get(constraint.kind):
            found[name] = _struct(op, struct, [stored.get(part) for part in stored_names(name, constraint)])
        elif name in stored and not (constraint.is_optional and _is_default(name, constraint, stored[name])):
            found[name] = _converted(op, name, constraint, stored[name])
    return found


def _is_default(name: str, constraint: Constraint, attr: Attribute) -> bool:
    if isinstance(attr, DenseAttr):
        if not attr.type.size:
            return name in _ABSENT_IF_EMPTY
        return attr.is_splat and attr.splat == _ABSENT_IF_ALL.get(name)
    if name == "precision_config" and isinstance(attr, ArrayAttr):
        return all(item is attrs.PRECISION["DEFAULT"] for item in attr.items)
    return attr is constraint.implied or attr in _ABSENT.get(name, ())


def _converted(op: StoredOp, name: str, constraint: Constraint, attr: Attribute) -> Attribute:
    if constraint.kind is DenseArrayAttr:
        element = I1 if name == "window_reversal" else I64
        return DenseArrayAttr(_numbers(op, attr, element), element)
    if name in ("callee", "decomposition"):
        return as_symbol(attr)
    if name == "called_computations" and isinstance(attr, ArrayAttr):
        return ArrayAttr(map(as_symbol, attr.items))
    return UNIT if name == "use_global_device_ids" and attr is TRUE else attr


def _struct(op: StoredOp, struct: type[Struct], parts: list[Attribute | None]) -> Struct | None:
    """A part is None where this version of the op lacks it."""
    if struct is attrs.DotAlgorithm and all(part in (None, TypeAttr(NONE)) for part in parts):
        return None
    if struct is attrs.ChannelHandle and len(parts) == 1:
        if parts[0] is IntegerAttr(0):
            return None
        parts.append(IntegerAttr(0))
    fields = zip(struct.FIELDS.values(), parts)
    made = struct(
        *[field.default if part is None else _content(op, field.kind, part) for field, part in fields]
    )
    if fault := made.fault():
        raise op.error(f"has a #{made.NAME} that {fault}")
    return made


def _content(op: StoredOp, kind: type, attr: Attribute) -> Any:
    if kind is tuple:
        return _numbers(op, attr, I64)
    if kind is Type and isinstance(attr, TypeAttr):
        return attr.value
    if kind is not Type and isinstance(attr, IntegerAttr) and attr.type is (I1 if kind is bool else I64):
        return kind(attr.value)
    raise op.error(f"has {clipped(attr)} in a property of another kind")


def _numbers(op: StoredOp, attr: Attribute, element: IntegerType) -> Sequence[int]:
    if not (isinstance(attr, DenseAttr) and attr.type.rank == 1 and attr.type.element is element):
        raise op.error(f"has {clipped(attr)} in place of a list of {element}")
    if attr.type.size > _MAX_RANK:
        raise op.error(f"has a list of {attr.type.size} numbers, and the most is {_MAX_RANK}")
    return attr.values
