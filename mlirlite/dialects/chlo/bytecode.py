"""CHLO's encoding of its comparisons, and of a scan's properties. Its other attributes are stored as text."""

from __future__ import annotations

from ...ir.attributes import DictAttr
from ...ir.definitions import SEGMENTS
from ...ir.interned import Attribute
from ...syntax.bytecode.entries import Fields, decodes
from ...syntax.bytecode.properties import read_segment_sizes
from ...syntax.bytecode.sections import Since
from ...syntax.bytecode.stored import OP_DECODERS, StoredOp
from ..stablehlo.bytecode import case_of
from .attributes import COMPARISON_DIRECTION, COMPARISON_TYPE

_ENUMS = COMPARISON_DIRECTION, COMPARISON_TYPE


@decodes("chlo", "attribute")
def _attribute(fields: Fields, code: int) -> Attribute | None:
    return case_of(fields, _ENUMS[code]) if code < len(_ENUMS) else None


def _decode(op: StoredOp) -> None:
    """A scan alone has groups of results, whose sizes follow those of its operands'."""
    if (
        op.name == "chlo.scan"
        and (fields := op.packed)
        and op.entries.sections.version >= Since.PACKED_SEGMENTS
    ):
        found: dict[str, Attribute | None] = {"dimension": fields.attribute()}
        found |= {
            name: fields.optional_attribute() for name in ("is_associative", "is_reverse", "scan_dim_size")
        }
        found |= {name: read_segment_sizes(fields, 2) for name in (SEGMENTS, "resultSegmentSizes")}
        fields.finish()
        op.properties, op.packed = DictAttr(found), None


OP_DECODERS["chlo"] = _decode
