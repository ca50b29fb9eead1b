"""Decide which line of the source each directive goes above, and under which prefix."""

from collections import defaultdict
from typing import NamedTuple

from ..errors import MlirError
from ..format.tokens import Line, read_lines
from .patterns import Check, Patterns, function_name
from .runs import Run


class Place(NamedTuple):
    """Above a line of the source: first what precedes the functions, then a function that starts there."""

    line: int
    is_function: bool


Blocks = dict[Place, list[Check]]


def place_checks(output: str, source: list[Line], path: str) -> Blocks:
    """The directives for one run. A function's go above the function of that name, if the order allows."""
    printed, written = _parts(read_lines(output)), _parts(source)
    if len(printed) != len(written):  # The command does not split the file as its markers do.
        written = [source] * len(printed)
    blocks: Blocks = defaultdict(list)
    place = Place(0, False)
    for result, part in zip(printed, written):
        code = [line for line in part if line.tokens]
        if not code:
            continue
        starts = defaultdict(list)
        for line in code:
            starts[function_name(line.source)].append(Place(line.number, True))
        place = max(place, Place(code[0].number, False))
        rows = _rows(result)
        patterns = Patterns(rows, path)
        for above, row in zip(["", *rows], rows):
            if name := function_name(row):
                place = next((start for start in starts[name] if start > place), place)
            if row:
                blocks[place] += patterns.checks(row, follows_checked_line=bool(above))
    return blocks


def _parts(lines: list[Line]) -> list[list[Line]]:
    parts: list[list[Line]] = [[]]
    for line in lines:
        if line.is_split_marker:
            parts.append([])
        else:
            parts[-1].append(line)
    return parts


def _rows(printed: list[Line]) -> list[str]:
    """The text to check on each line: no comments, and no bare module around the rest."""
    rows = [row.rstrip() for line in printed for row in line.source[: line.comment_start].split("\n")]
    if "module {" in rows and "}" in rows[rows.index("module {") :]:
        start = rows.index("module {")
        end = rows.index("}", start)
        if end > start + 1:
            rows[start : end + 1] = ["", *(row.removeprefix("  ") for row in rows[start + 1 : end]), ""]
    return rows


def share_prefixes(results: dict[Run, Blocks]) -> dict[Place, dict[str, list[Check]]]:
    """At each place, give every run its directives once, under the prefix that most runs can share."""
    readers = defaultdict(list)
    for run in results:
        for prefix in run.prefixes:
            readers[prefix].append(run)
    widest_first = sorted(readers, key=lambda prefix: -len(readers[prefix]))
    shared: dict[Place, dict[str, list[Check]]] = {}
    for place in sorted({place for blocks in results.values() for place in blocks}):
        waiting = {run: blocks[place] for run, blocks in results.items() if place in blocks}
        shared[place] = {}
        for prefix in widest_first:
            first, *others = (waiting.get(run) for run in readers[prefix])
            if first and all(other == first for other in others):
                shared[place][prefix] = first
                waiting = {run: checks for run, checks in waiting.items() if run not in readers[prefix]}
        if waiting:
            run = next(iter(waiting))
            message = (
                f"for line {place.line}, this RUN line prints other text than the rest that use "
                f"{' or '.join(run.prefixes)}; give it a --check-prefix of its own"
            )
            raise MlirError(message, None, run.line, 1)
    return shared
