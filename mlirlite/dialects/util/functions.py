"""IREE's functions."""

from __future__ import annotations

import re

from ...syntax.reading.builders.dialect_symbols import end_of_brackets
from ...syntax.reading.lalr import next_word
from ...syntax.reading.reader import Reader
from ..func.ops import define_functions
from . import DIALECT


def _has_tied_results(reader: Reader) -> bool:
    """As in `@f(%buffer: tensor<4xf32>) -> %buffer`."""
    name = re.compile(r"[^(){}]*+(?=\()").match(reader.text, reader.position)
    arrow = name and next_word(reader.text, end_of_brackets(reader, name.end()))
    if not arrow or arrow[1] != "->":
        return False
    results = next_word(reader.text, arrow.end())
    if results[1] == "(":
        return "%" in reader.text[results.start(1) : end_of_brackets(reader, results.start(1))]
    return bool(re.compile(r"(?:[^%{\n]*,\s*)?%").match(reader.text, results.start(1)))


FUNC, RETURN = define_functions(DIALECT, unregistered_when=_has_tied_results)
