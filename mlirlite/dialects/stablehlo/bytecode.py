"""StableHLO's encoding of its attributes and types."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...ir.attributes import ArrayAttr, DenseArrayAttr, SymbolRefAttr
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.types import TensorType
from ...syntax.bytecode.entries import Fields, decodes
from . import attributes as attrs
from .structs import Enum, EnumAttr, Struct
from .types import TOKEN, Bounds, FutureType

_ENUMS = {
    2: attrs.COMPARISON_DIRECTION,
    3: attrs.COMPARISON_TYPE,
    6: attrs.FFT_TYPE,
    8: attrs.PRECISION,
    9: attrs.RNG_ALGORITHM,
    10: attrs.RNG_DISTRIBUTION,
    12: attrs.TRANSPOSE,
    16: attrs.ACCURACY_MODE,
}
_STRUCTS: dict[int, type[Struct]] = {
    1: attrs.ChannelHandle,
    4: attrs.ConvDimensions,
    5: attrs.DotDimensions,
    7: attrs.GatherDimensions,
    11: attrs.ScatterDimensions,
    14: attrs.OutputOperandAlias,
    15: attrs.DotAlgorithm,
    21: attrs.MeshAxis,
}
"""Those that are stored field by field."""

_CONTENTS: dict[type, Callable[[Fields], Any]] = {
    int: Fields.signed,
    tuple: lambda fields: fields.many(fields.signed),
    bool: lambda fields: bool(fields.byte()),
    str: Fields.string,
    Type: Fields.type,
}


@decodes("stablehlo", "attribute")
def _attribute(fields: Fields, code: int) -> Attribute | None:
    if enum := _ENUMS.get(code):
        return case_of(fields, enum)
    if struct := _STRUCTS.get(code):
        return checked(fields, struct(*[_CONTENTS[field.kind](fields) for field in struct.FIELDS.values()]))
    match code:
        case 13:
            return Bounds(fields.many(fields.signed))
        case 17:
            tolerances = fields.real(), fields.real(), fields.signed()
            mode = fields.expect(fields.attribute(), EnumAttr, "a mode of accuracy")
            return checked(fields, attrs.ResultAccuracy(*tolerances, mode))
        case 18:
            return replica_groups(fields, fields.attribute(), ArrayAttr(fields.many(fields.attribute)))
        case 19:  # The part of an axis, which is only ever a field of the next.
            return DenseArrayAttr([fields.signed(), fields.signed()])
        case 20:
            return axis_ref(fields, fields.string(), fields.attribute() if fields.byte() else None)
        case 22:
            return mesh(fields, fields.attribute(), fields.attribute() if fields.byte() else None)
    return None


@decodes("stablehlo", "type")
def _type(fields: Fields, code: int) -> Type | None:
    if code == 1:
        return FutureType(fields.many(lambda: fields.expect(fields.type(), TensorType, "a tensor")))
    return TOKEN if code == 0 else None


def case_of(fields: Fields, enum: Enum) -> EnumAttr:
    number = fields.number() - (enum is attrs.RNG_DISTRIBUTION)
    return fields.pick(list(enum.values()), "case", number % 2**64)


def checked(fields: Fields, struct: Struct) -> Struct:
    if fault := struct.fault():
        raise fields.source.error(fields.start, f"#{struct.NAME} {fault}")
    return struct


def axis_ref(fields: Fields, name: str, part: Attribute | None) -> Struct:
    sizes = None if part is None else fields.expect(part, DenseArrayAttr, "a part of an axis").values
    if sizes is not None and len(sizes) != 2:
        raise fields.damaged(f"a part of an axis has {len(sizes)} sizes")
    return attrs.AxisRef(name, sizes)


def mesh(fields: Fields, axes: Attribute, devices: Attribute | None) -> Struct:
    ids = None if devices is None else fields.expect(devices, DenseAttr, "device ids")
    return attrs.Mesh(_list_of(fields, axes, attrs.MeshAxis), ids)


def replica_groups(fields: Fields, mesh: Attribute, axes: Attribute) -> Struct:
    if not isinstance(mesh, SymbolRefAttr):
        fields.expect(mesh, attrs.Mesh, "a mesh")
    return checked(fields, attrs.ReplicaGroupMeshAxes(mesh, _list_of(fields, axes, attrs.AxisRef)))


def _list_of(fields: Fields, attr: Attribute, struct: type[Struct]) -> ArrayAttr:
    items = fields.expect(attr, ArrayAttr, "a list").items
    fields.entries.spend(fields, len(items))  # Any number of attributes can share one list.
    return ArrayAttr(fields.expect(item, struct, f"a #{struct.NAME}") for item in items)
