"""Formats a text with its weights cut short, since each step would hold a copy of them."""

import re
from collections.abc import Callable

from ..errors import MlirError

_LONG_HEX = re.compile(r'"0x[0-9A-Fa-f]{2048}([0-9A-Fa-f]*+)')
"""What stays is still far wider than anything that is lined up."""
_PIECE = 1 << 20


def with_weights_cut(text: str, format: Callable[[str], str]) -> str:
    """Formatting keeps the order of strings, so the ends that are cut off go back in that order."""
    cuts = [range(*found.span(1)) for found in _LONG_HEX.finditer(text)]
    starts, stops = [0, *(cut.stop for cut in cuts)], [*(cut.start for cut in cuts), len(text)]
    short = "".join(text[start:stop] for start, stop in zip(starts, stops))
    try:
        formatted = format(short)
    except MlirError as error:
        assert error.line and error.column
        *above, line = re.split(r"\r\n?|\n", short)[: error.line]
        first, count = (len(_LONG_HEX.findall(part)) for part in ("\n".join(above), line[: error.column - 1]))
        error.column += sum(map(len, cuts[first : first + count]))
        raise
    if formatted == short:
        return text
    whole, end = "", 0
    for found, cut in zip(_LONG_HEX.finditer(formatted), cuts, strict=True):
        whole += formatted[end : found.end()]
        end = found.end()
        for at in cut[::_PIECE]:  # CPython grows it in place, where `join` would need all the pieces besides.
            whole += text[at : min(at + _PIECE, cut.stop)]
    whole += formatted[end:]
    return whole
