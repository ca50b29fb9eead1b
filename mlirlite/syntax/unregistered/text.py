"""The text that an unregistered op keeps of its custom form, and its printing."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from ...ir.mentions import Part
from ...ir.ops import Op

if TYPE_CHECKING:
    from ..printing.printer import Printer


class Hole(NamedTuple):
    """A place that the printer fills from the op, so that the text suits any copy of it.

    A `bound` name is an argument of a region's entry block that the text declares ahead of the region,
    and a `location` is such an argument's. The number of a line `break` is the next line's indentation.
    """

    kind: Literal["operand", "successor", "bound", "location", "region", "labelled region", "break"]
    number: int
    region: int = 0


class Text(NamedTuple):
    pieces: list[Part | Hole]


def print_text(op: Op, p: "Printer") -> str:
    line, margin = "", p.indent
    for piece in op.opaque.pieces:
        if isinstance(piece, str):
            line += piece
        elif not isinstance(piece, Hole):
            line += p.text(piece)
        elif piece.kind == "break":
            p.indent = margin + "  " * piece.number
            line += f"\n{p.indent}"
        elif piece.kind.endswith("region"):
            p.region(line, op.regions[piece.number], entry_label=piece.kind == "labelled region")
            line = ""
        else:
            line += _filling(piece, op, p)
    p.indent = margin
    return line


def _filling(hole: Hole, op: Op, p: "Printer") -> str:
    if hole.kind == "operand":
        return p.name(op.operands[hole.number])
    if hole.kind == "successor":
        return p.label(op.successors[hole.number])
    argument = op.regions[hole.region].blocks[0].arguments[hole.number]
    return p.name(argument) if hole.kind == "bound" else p.argument_location(argument)
