"""Number literals, which mean something only once their type is known."""

from __future__ import annotations

import re
import struct
from collections.abc import Sequence
from typing import Any

from ....errors import clipped
from ....ir.float_text import read_float
from ....ir.interned import Type
from ....ir.packing import Hex
from ....ir.types import F16, F32, F64, INDEX, FloatType, IntegralType
from ..reader import Reader
from .common import to_integer

_INTEGER = re.compile(r"-?(?:\d+|0x[0-9a-fA-F]+)", re.ASCII)
_FLOAT = re.compile(r"-?\d+\.\d*(?:[eE][-+]?\d+)?", re.ASCII)
_STRUCT_CODES: dict[Type, str] = {F16: "e", F32: "f", F64: "d"}
_MANY = 100


def read_number(reader: Reader, text: str, type: Type) -> int:
    """The integer, or the float's bits, that a literal gives in `type`."""
    if text[0] == "-":
        text = "-" + text[1:].lstrip()
    if isinstance(type, FloatType):
        if _FLOAT.fullmatch(text):
            return read_float(type.format, text)
        if text.startswith("0x") and _INTEGER.fullmatch(text) and int(text, 16) >> type.width == 0:
            return int(text, 16)
        wanted = f"a number with a decimal point, or {type.width} bits in hex"
    elif not isinstance(type, IntegralType):
        raise reader.error(f"a number cannot have the type {clipped(type)}")
    elif text in ("true", "false") and type.width == 1:
        return type.wrap(text == "true")
    elif _INTEGER.fullmatch(text):
        value = to_integer(reader, text)
        if _fits(value, type):
            return type.wrap(value)
        wanted = "an integer in range"
    else:
        wanted = "an integer"
    raise reader.error(f"expected {wanted} for {type}, found {clipped(text, 40)}")


def read_numbers(reader: Reader, texts: Sequence[str], type: Type) -> list[int]:
    """Weights repeat their values, so each distinct literal is converted once."""
    numbers = {text: read_number(reader, text, type) for text in dict.fromkeys(texts)}
    return [numbers[text] for text in texts]


def packed_floats(texts: Sequence[Any], type: Type) -> Hex | None:
    """Converts many plain decimals at once. Anything else, an error above all, is left to `read_numbers`."""
    if len(texts) < _MANY or not (code := _STRUCT_CODES.get(type)):
        return None
    try:
        joined = ",".join(texts)
        # Each starts with a digit or a minus. Of those that `float` takes, MLIR's are the ones with a point.
        if joined.count(".") != len(texts) or "_" in joined:
            return None
        return Hex.of(struct.pack(f"<{len(texts)}{code}", *map(float, texts)))
    except (TypeError, ValueError, OverflowError):
        return None


def _fits(value: int, type: IntegralType) -> bool:
    """A signless integer may be written as signed or as unsigned."""
    as_signed = type.signedness != "u" and value == type.signed(value)
    return as_signed or (type.signedness != "s" and type is not INDEX and value == type.unsigned(value))
