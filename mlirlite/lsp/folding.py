"""What an editor can fold: brackets that span lines, and runs of comments."""

from __future__ import annotations

import re

from lsprotocol.types import FoldingRange, FoldingRangeKind

from ..ir.strings import QUOTED

_BRACKET = re.compile(rf"{QUOTED}|//.*|([][(){{}}])")
_OPENER_OF = {"}": "{", "]": "[", ")": "("}


def folding_ranges(text: str) -> list[FoldingRange]:
    """A closing bracket's line stays in sight. Each kind pairs up by itself, since text is often broken."""
    opened: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    folds: dict[int, FoldingRange] = {}
    first_comment = 0
    for number, line in enumerate(text.split("\n")):
        if not line.lstrip().startswith("//"):
            first_comment = number + 1
        elif number > first_comment:
            folds[first_comment] = FoldingRange(first_comment, number, kind=FoldingRangeKind.Comment)
        for bracket in filter(None, _BRACKET.findall(line)):
            if bracket in opened:
                opened[bracket].append(number)
            elif (starts := opened[_OPENER_OF[bracket]]) and (start := starts.pop()) < number - 1:
                folds[start] = FoldingRange(start, number - 1)
    return [folds[start] for start in sorted(folds)]
