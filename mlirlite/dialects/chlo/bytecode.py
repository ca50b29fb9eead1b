"""CHLO's encoding of its comparisons. Its other attributes are stored as text."""

from __future__ import annotations

from ...ir.interned import Attribute
from ...syntax.bytecode.entries import Fields, decodes
from ..stablehlo.bytecode import case_of
from .attributes import COMPARISON_DIRECTION, COMPARISON_TYPE

_ENUMS = COMPARISON_DIRECTION, COMPARISON_TYPE


@decodes("chlo", "attribute")
def _attribute(fields: Fields, code: int) -> Attribute | None:
    return case_of(fields, _ENUMS[code]) if code < len(_ENUMS) else None
