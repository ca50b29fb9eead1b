"""Replace the directives in a lit file's text."""

import os
import re
from collections.abc import Callable
from tempfile import TemporaryDirectory

from ..errors import MlirError
from ..format.tokens import Line, read_lines
from .patterns import Check
from .placement import Blocks, place_checks, share_prefixes
from .runs import Run, execute, read_runs

_SUFFIX = r"(?:-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?:\{LITERAL\})?:"
_EXPECTATION = r"expected-(?:error|warning|remark|note)(?:-re)? *@"


def update_checks(text: str, path: str, programs: dict[str, str], warn: Callable[[MlirError], None]) -> str:
    """The text of the file at `path` with fresh directives. Errors carry a line and column only."""
    body = text.removeprefix("\ufeff")
    lines = read_lines(body)
    results = _results(lines, os.path.abspath(path), programs, warn)
    prefixes = list(dict.fromkeys(prefix for run in results for prefix in run.prefixes))
    shared = share_prefixes(results)
    additions: dict[Line, list[str]] = {}
    index_of = {line.number: index for index, line in enumerate(lines)}
    for place, blocks in shared.items():
        index = index_of[place.line]
        indent = lines[index].tokens[0].gap
        comments = additions.setdefault(_above_expectations(lines, index), [])
        comments += [indent + each for prefix in blocks for each in _comments(prefix, blocks[prefix])]
    # FileCheck refuses a prefix that has no directive.
    unused = [prefix for prefix in prefixes if not any(prefix in blocks for blocks in shared.values())]
    ending = [f"// {prefix}: {{{{.*}}}}" for prefix in unused]
    return text.removesuffix(body) + _rewrite(lines, _directives(lines, prefixes), additions, ending)


def _results(
    lines: list[Line], path: str, programs: dict[str, str], warn: Callable[[MlirError], None]
) -> dict[Run, Blocks]:
    """The directives that each usable RUN line asks for."""
    runs = read_runs(lines)
    left_alone = {prefix for run in runs if run.obstacle for prefix in run.prefixes}
    results = {}
    with TemporaryDirectory() as scratch:
        for run in runs:
            if run.obstacle:
                message = f"{run.obstacle}, so the {' and '.join(run.prefixes)} lines are left as they are"
                warn(MlirError(message, None, run.line, 1))
            elif shared := left_alone.intersection(run.prefixes):
                message = f"this RUN line shares {min(shared)} with one whose checks cannot be generated"
                raise MlirError(message, None, run.line, 1)
            elif run.prefixes:
                results[run] = place_checks(execute(run, path, scratch, programs), lines, path)
                if not results[run]:
                    raise MlirError("this RUN line prints nothing to check", None, run.line, 1)
            elif "%t" in run.command:  # It may prepare a file for a later line.
                execute(run, path, scratch, programs)
    if not results:
        raise MlirError("no RUN line pipes IR into FileCheck", None, 1, 1)
    return results


def _above_expectations(lines: list[Line], index: int) -> Line:
    """Nothing may come between an `expected-error @below` and its line."""
    while index and not lines[index - 1].tokens and re.search(_EXPECTATION, lines[index - 1].comment):
        index -= 1
    return lines[index]


def _comments(prefix: str, checks: list[Check]) -> list[str]:
    return [f"// {prefix}{check.suffix + ':':7} {check.pattern}" for check in checks]


def _directives(lines: list[Line], prefixes: list[str]) -> set[Line]:
    """The lines whose comment is a directive with one of the prefixes."""
    directive = re.compile(rf"(?<![\w-])(?:(COM:|RUN:)|(?:{'|'.join(prefixes)}){_SUFFIX})")
    found = set()
    for line in lines:
        match = directive.search(line.comment)
        if not match or match[1]:
            continue
        if line.comment[: match.start()].strip("/ \t"):
            message = f"FileCheck takes this '{match[0]}' for a directive; start the comment with 'COM:'"
            raise MlirError(message, None, line.number, line.comment_start + match.start() + 1, line.source)
        found.add(line)
    return found


def _rewrite(lines: list[Line], old: set[Line], additions: dict[Line, list[str]], ending: list[str]) -> str:
    newline = lines[0].end or "\n"
    rows: list[str] = []
    row_of: dict[int, int] = {}
    after_removal = False
    for line in lines:
        rows += [comment + newline for comment in additions.get(line, [])]
        row_of[line.number] = len(rows)
        closes_gap = after_removal and line.is_blank and not (rows and rows[-1].strip())
        after_removal = line in old and not line.tokens
        if not (after_removal or closes_gap):
            kept = line.source[: line.comment_start].rstrip(" \t") if line in old else line.source
            rows.append(kept + (line.end or newline))
    if after_removal and not rows[-1].strip():
        rows.pop()
    for line in lines:
        if line not in old and "expected-" in line.comment:
            rows[row_of[line.number]] = _recount(rows[row_of[line.number]], line.number, row_of)
    return "".join(rows) + "".join(comment + newline for comment in ending)


def _recount(row: str, number: int, row_of: dict[int, int]) -> str:
    """Keep an `expected-error @+2` on its target when directives come or go between the two."""

    def recount(found: re.Match[str]) -> str:
        target = row_of.get(number + int(found[2]))
        return found[0] if target is None else f"{found[1]}{target - row_of[number]:+}"

    return re.sub(rf"({_EXPECTATION})([+-]\d+)", recount, row)
