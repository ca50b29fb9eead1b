"""Finds the types of values that only unregistered ops in custom form define and use, where their text tells.

A value needs one to become an argument or a result. Two endings are trusted: `: (A, B) -> C`, and a lone
`: T` on which an op and one of its users agree.
"""

from __future__ import annotations

import re
from contextlib import suppress

from ..dialects import find_dialect
from ..errors import MlirError
from ..ir.interned import Type
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.source import Source
from ..ir.types import UNKNOWN, FunctionType, MemRefType
from ..syntax.reading.file import read_type
from ..syntax.unregistered.text import Hole


def fill_in_types(program: Program) -> None:
    endings = {op: _ending(op) for op in program.root.walk() if op.definition.is_opaque}
    for op, type in endings.items():
        if isinstance(type, FunctionType):
            for values, types in (op.operands, type.inputs), (op.results, type.results):
                for value, known in zip(values, types) if len(values) == len(types) else ():
                    value.type = known if value.type is UNKNOWN else value.type
        elif type and not isinstance(type, MemRefType):  # Such an op mostly takes or gives an element.
            for result in op.results:
                if result.type is UNKNOWN and any(endings.get(user) is type for user in result.users):
                    result.type = type


def _ending(op: Op) -> Type | None:
    """The type after its last colon, if that is all that follows, regions aside."""
    text = "".join(" " if isinstance(piece, Hole) else str(piece) for piece in op.opaque.pieces)
    for colon in reversed(list(re.finditer(r"\s:\s", text))[-3:]):
        with suppress(MlirError):
            return read_type(Source(text[colon.end() :], "<type>"), find_dialect)
    return None
