"""VHLO's attributes, each read as the one that it stands for."""

from __future__ import annotations

from ....ir.attributes import IntegerAttr, StringAttr, SymbolRefAttr
from ....ir.interned import Attribute, Interned
from ....ir.types import I1, I32
from ....syntax.bytecode.entries import Fields, decodes
from ...stablehlo import bytecode as stablehlo
from ...stablehlo.attributes import MeshAxis

_STORED_AS = {
    1: ("builtin", 0),  # array
    3: ("stablehlo", 2),  # comparison direction
    4: ("stablehlo", 3),  # comparison type
    6: ("builtin", 1),  # dictionary
    7: ("stablehlo", 6),  # FFT type
    8: ("builtin", 9),  # float
    9: ("builtin", 8),  # integer
    10: ("stablehlo", 14),  # output operand alias
    11: ("stablehlo", 8),  # precision
    12: ("stablehlo", 9),  # RNG algorithm
    13: ("stablehlo", 10),  # RNG distribution
    14: ("builtin", 2),  # string
    15: ("builtin", 18),  # tensor
    16: ("stablehlo", 12),  # transpose
    17: ("builtin", 6),  # type
    18: ("stablehlo", 13),  # bounds
    19: ("stablehlo", 16),  # accuracy mode
    20: ("stablehlo", 17),  # accuracy
    21: ("stablehlo", 19),  # part of an axis
}
"""Most have the fields of the original, under another code."""


@decodes("vhlo", "attribute")
def _attribute(fields: Fields, code: int) -> Interned | None:
    match code:
        case 2:
            return IntegerAttr(fields.pick((0, 1), "truth value"), I1)
        case 5:  # A custom call's API version.
            return IntegerAttr(fields.number(), I32)
        case 22:
            return stablehlo.axis_ref(fields, fields.name(), fields.attribute() if fields.number() else None)
        case 23:
            return stablehlo.replica_groups(fields, as_symbol(fields.attribute()), fields.attribute())
        case 24:
            return MeshAxis(fields.name(), fields.signed())
        case 25:
            return stablehlo.mesh(fields, fields.attribute(), fields.optional_attribute())
    return fields.stored_as("attribute", *_STORED_AS[code]) if code in _STORED_AS else None


def as_symbol(attr: Attribute) -> Attribute:
    """VHLO has a string in place of a reference."""
    return SymbolRefAttr(attr.value) if isinstance(attr, StringAttr) else attr
