"""Builders for the tokens that every grammar shares."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ....ir.packing import Hex
from ....ir.strings import STRING, unquote
from ...grammar import COMMON, Grammar
from ...statement import Name, Parameter
from ..reader import Reader

MAX_DIGITS = 3000
"""The longest decimal integer. Converting one takes time quadratic in its length."""


@COMMON.token("VALUE")
@COMMON.token("BLOCK")
def name(reader: Reader, text: str) -> Name:
    return Name("".join(text.split()) if "#" in text else text, reader.start)


@COMMON.token("SYMBOL")
def symbol(reader: Reader, text: str) -> str:
    return unquote(text[1:]) if text[1] == '"' else text[1:]


@COMMON.token("STRING")
def string(reader: Reader, text: str) -> str:
    return unquote(text)


@COMMON.token("INTEGER")
def integer(reader: Reader, text: str) -> int:
    """An integer that MLIR holds in 64 bits."""
    value = to_integer(reader, text)
    if not -(2**63) <= value < 2**63:
        raise reader.error("this integer does not fit in 64 bits")
    return value


def to_integer(reader: Reader, text: str) -> int:
    if "x" in text:
        return int(text, 16)
    if len(text) > MAX_DIGITS:
        raise reader.error(f"this number has more than {MAX_DIGITS} digits")
    return int(text)


@COMMON.token("HEX")
def hex_string(reader: Reader, _: str) -> Hex | str:
    """The digits of `"0x..."`, or the whole string if they are not hex after all."""
    text, start = reader.text, reader.position
    end = text.find('"', start)
    if end >= 0 and (digits := _in_upper_case(Hex(text, start, end))) is not None:
        reader.position = end + 1
        return digits
    if whole := re.compile(STRING).match(text, reader.start):
        reader.position = whole.end()
        return unquote(whole[0])
    raise reader.expected("a string", reader.start)


def _in_upper_case(digits: Hex) -> Hex | None:
    """None unless they are hex. Decoding and dropping the bytes is ten times as fast as a pattern."""
    from binascii import a2b_hex

    has_lower_case = False
    try:
        for piece in digits.pieces():
            a2b_hex(piece)
            has_lower_case = has_lower_case or any(map(piece.__contains__, "abcdef"))
    except ValueError:
        return None
    return Hex(digits[:].upper()) if has_lower_case else digits


@COMMON.rule
def argument(reader: Reader, name: Name, type: Any, location: Any) -> Parameter:
    return Parameter(name, type, location)


def cached(
    reader: Reader,
    extent: re.Pattern[str],
    grammar: Grammar,
    entry: str,
    from_parts: Callable[[Reader, str], Any] | None = None,
) -> Any:
    """Reads a phrase with the grammar, or looks up what the grammar made of the same text, or of its parts.

    `extent` only guesses where the phrase ends: a text is cached once the grammar has ended there too.
    """
    guess, known = extent.match(reader.text, reader.start), reader.known_phrases
    if not guess:
        return reader.phrase(grammar, entry)
    text = guess[0]
    if (value := known.get(text)) is None and from_parts:
        value = from_parts(reader, text)
    if value is not None:
        reader.position = guess.end()
    else:
        value = reader.phrase(grammar, entry)
        if guess.end() != reader.position:
            return value
    known[text] = value
    return value
