"""VHLO's types, each read as the one that it stands for."""

from __future__ import annotations

from ....ir.interned import Interned
from ....ir.types import INDEX, NONE, OpaqueType
from ....syntax.bytecode.entries import Fields, decodes
from ....syntax.bytecode.types import sizes_in
from ....syntax.reading.builders import types

_SCALARS = {
    code: name
    for first, names in {
        0: "i1",
        2: "bf16 f16 f32 f64 f8E4M3FN f8E5M2",
        10: "i4 i8 i16 i32 i64 ui4 ui8 ui16 ui32 ui64",
        27: "f8E4M3FNUZ f8E5M2FNUZ f8E4M3B11FNUZ",
        31: "i2 ui2",
        34: "tf32 f8E4M3 f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN f8E8M0FNU",
    }.items()
    for code, name in enumerate(names.split(), first)
}

_STORED_AS = {
    1: ("builtin", 9),  # complex
    8: ("builtin", 2),  # function
    20: ("builtin", 13),  # tensor
    21: ("builtin", 14),  # tensor with an encoding
    22: ("stablehlo", 0),  # token
    23: ("builtin", 15),  # tuple
    24: ("quant", 4),  # quantized per tensor
    25: ("builtin", 18),  # unranked tensor
    30: ("quant", 5),  # quantized per axis
    42: ("stablehlo", 1),  # future
}
"""These have the fields of the original, under another code."""


@decodes("vhlo", "type")
def _type(fields: Fields, code: int) -> Interned | None:
    if code in _SCALARS:
        return types.scalar(fields.checker, _SCALARS[code])
    match code:
        case 9:
            return INDEX
        case 26:
            return OpaqueType("!shape.witness")
        case 33:
            return NONE
        case 41:
            sizes, element = sizes_in(fields), fields.type()
            return types.memref(fields.checker, sizes, element)
    return fields.stored_as("type", *_STORED_AS[code]) if code in _STORED_AS else None
