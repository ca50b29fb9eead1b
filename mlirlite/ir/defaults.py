"""Another dialect's type may leave out its last parameters where they have their default values."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .strings import QUOTED

_Group = list["str | _Group"]
"""The words between a pair of brackets, and the groups among them."""


def same_but_for_defaults(a: str, b: str) -> bool:
    """For the texts of two types."""
    return _agree(_words(a), _words(b))


def _words(text: str) -> _Group:
    def group(tokens: Iterator[str]) -> _Group:
        words: _Group = []
        for token in tokens:
            if token in ">)]}":
                break
            words += [token, group(tokens)] if token in "<([{" else [token]
        return words

    return group(iter(re.findall(rf"{QUOTED}|->|[!#]?[\w$.]+|\S", text)))


def _agree(a: _Group, b: _Group, may_stop_short: bool = False) -> bool:
    shorter, longer = sorted((a, b), key=len)
    if len(shorter) < len(longer) and not (may_stop_short and longer[len(shorter)] == ","):
        return False
    for at, (x, y) in enumerate(zip(a, b)):
        if isinstance(x, list) and isinstance(y, list):
            name = a[at - 2]
            if not _agree(x, y, isinstance(name, str) and name[0] == "!"):
                return False
        elif x != y:
            return False
    return True
