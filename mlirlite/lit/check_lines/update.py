"""Puts new directives into a lit file's text, in place of those that no longer pass."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...errors import MlirError, clipped
from ...format import require_text
from ...format.tokens import read_lines
from ..filecheck.directives import Directive, read_directives
from ..script import Command, read_script
from .patterns import is_whole_function, looks_generated
from .plan import Plan, Planner, Scope
from .runs import Run, execute, runs_of
from .sections import Part, Section, sections_of

Warn = Callable[[MlirError], None]

_EXPECTATION = r"expected-(?:error|warning|remark|note)(?:-re)? *@"
_FILLER = " {{.*}}"
"""FileCheck refuses a prefix that has no directive, so an unused one gets this at the end of the file."""


class UpdateOptions(NamedTuple):
    programs: dict[str, str]
    """The shell's words for each name of a tool."""
    functions: Sequence[str] = ()
    """The only ones whose directives may change."""
    force: bool = False


def update_checks(text: str, path: str, options: UpdateOptions, warn: Warn) -> str:
    """The text of the file at `path` with directives that pass. Errors carry a line and column only."""
    require_text(text, path)
    body, path = text.removeprefix("\ufeff"), os.path.abspath(path)
    commands = read_script(body)
    runs = _usable_runs(commands, warn)
    with TemporaryDirectory() as scratch:
        outputs = execute(commands, path, scratch, options.programs)

    def is_own_file(name: str) -> bool:
        is_path = os.path.basename(name) == os.path.basename(path) or name.startswith(scratch)
        return is_path or name in ("<stdin>", "-")

    file = _File(body, runs)
    planner = Planner(outputs, file.parts, is_own_file)
    chosen = file.chosen(options.functions) if options.functions else set(file.sections)
    scope = Scope(chosen, set(chosen if options.force else ()), set())
    while (plan := planner.plan(scope)) and not options.functions:
        # Sections that pass one by one can still fail together, as when their order has changed.
        failures = planner.failures(file.arranged(plan, scope.forced))
        at_fault = set().union(*failures.values())
        if at_fault <= scope.forced:
            for run in failures:
                warn(MlirError("this RUN line's FileCheck fails even on new checks", None, run.line, 1))
            break
        scope.forced.update(at_fault if at_fault <= scope.left_unchecked else ())
        scope.left_unchecked.update(at_fault)
    return text.removesuffix(body) + file.rewritten(plan, scope.forced, warn) if plan else text


def _usable_runs(commands: list[Command], warn: Warn) -> list[Run]:
    runs = [run for command in commands for run in runs_of(command)]
    left_alone = {prefix for run in runs if run.obstacle for prefix in run.prefixes}
    for run in runs:
        if run.obstacle:
            message = f"{run.obstacle}, so the {' and '.join(run.prefixes)} lines are left as they are"
            warn(MlirError(message, None, run.line, 1))
        elif shared := left_alone.intersection(run.prefixes):
            message = f"this RUN line shares {min(shared)} with one whose checks cannot be generated"
            raise MlirError(message, None, run.line, 1)
    if all(run.obstacle for run in runs):
        raise MlirError("no RUN line pipes IR into FileCheck", None, 1, 1)
    return [run for run in runs if not run.obstacle]


class _File:
    def __init__(self, text: str, runs: list[Run]) -> None:
        self._rows = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
        self._prefixes = list(dict.fromkeys(prefix for run in runs for prefix in run.prefixes))
        comments = " ".join(chain(["RUN COM"], *(run.values_of("comment-prefixes") for run in runs)))
        directives = list(read_directives(self._rows, self._prefixes, re.findall(r"[\w-]+", comments)))
        self._fillers = []
        while directives and (directives[-1].suffix, directives[-1].pattern) == ("", _FILLER):
            self._fillers.append(directives.pop())
        self.parts: list[Part] = sections_of(read_lines(text), directives)
        self.sections = [*chain(*self.parts)]

    def chosen(self, names: Sequence[str]) -> set[Section]:
        """The functions of these names, and the heads of their parts."""
        wanted = {name.removeprefix("@") for name in names}
        if missing := wanted - {section.name for section in self.sections if section.name}:
            raise MlirError(f"there is no function @{min(missing)}", None, 1, 1)
        functions = {section for section in self.sections if section.name in wanted}
        return functions | {part[0] for part in self.parts if functions.intersection(part)}

    def arranged(self, plan: Plan, forced: set[Section]) -> dict[Section, list[tuple[int, Directive]]]:
        """The directives as they will be, each with a number that sorts it into its place."""
        ranked = []
        for number, (section, anchor) in enumerate(self._anchors(plan, forced).items()):
            for index, each in enumerate(plan.get(section, section.directives)):
                ranked.append(((each.line or anchor, bool(each.line), number, index), section, each))
        arranged = defaultdict(list)
        for rank, (_, section, each) in enumerate(sorted(ranked, key=lambda entry: entry[0])):
            arranged[section].append((rank, each))
        return arranged

    def _anchors(self, plan: Plan, forced: set[Section]) -> dict[Section, int]:
        """The line above which each section's new directives go: where the old began, if outside its code."""
        anchors = {}
        for head, *functions in self.parts:
            anchors[head], firsts = 0, []
            for function in functions:
                anchor = self._old_place(function, forced) or self._above_expectations(function.start)
                anchors[function] = anchor
                firsts += [each.line or anchor for each in plan.get(function, function.directives)]
            place = self._old_place(head, forced)
            is_in_order = place and place <= min(firsts, default=head.start)
            anchors[head] = place if is_in_order else self._above_expectations(min([head.start, *firsts]))
        return anchors

    def _old_place(self, section: Section, forced: set[Section]) -> int:
        if section in forced or not section.directives:
            return 0
        first = section.directives[0]
        row, start = self._rows[first.line - 1], self._rows[section.start - 1]
        is_inside = first.line > section.start and len(_margin(row)) > len(_margin(start))
        return 0 if is_inside or not row.lstrip().startswith("//") else first.line

    def _above_expectations(self, line: int) -> int:
        """Nothing may come between an `expected-error @below` and its line."""
        while line > 1 and re.match(rf"\s*//.*{_EXPECTATION}", self._rows[line - 2]):
            line -= 1
        return line

    def rewritten(self, plan: Plan, forced: set[Section], warn: Warn) -> str:
        additions: dict[int, list[str]] = defaultdict(list)
        removed: dict[int, Directive] = {}
        for section, anchor in self._anchors(plan, forced).items():
            if section in plan:
                margin = _margin(self._rows[section.start - 1])
                additions[anchor] += [f"{margin}// {each}" for each in plan[section] if not each.line]
                kept = {each.line for each in plan[section]}
                gone = [each for each in section.directives if each.line not in kept]
                removed |= {each.line: self._removable(each) for each in gone}
                for remark in _remarks(section, gone, plan[section]):
                    warn(remark)
        used = {each.prefix for section in self.sections for each in plan.get(section, section.directives)}
        removed |= {each.line: each for each in self._fillers}
        ending = [f"// {prefix}:{_FILLER}" for prefix in self._prefixes if prefix not in used]
        return _rewrite(self._rows, removed, additions, ending)

    def _removable(self, directive: Directive) -> Directive:
        row = self._rows[directive.line - 1]
        if not re.search(r"//[/ \t]*$", row[: directive.column]):
            name = str(directive._replace(pattern=""))
            message = f"FileCheck takes this '{name}' for a directive; start the comment with 'COM:'"
            raise MlirError(message, None, directive.line, directive.column + 1, row.rstrip())
        return directive


def _margin(row: str) -> str:
    return row[: len(row) - len(row.lstrip(" \t"))]


def _remarks(section: Section, gone: list[Directive], new: list[Directive]) -> Iterator[MlirError]:
    """A warning for each lost line that may be an author's, and one note for those that look like ours."""
    back = {(each.suffix, *each.pattern.split()) for each in new}
    lost = [each for each in gone if (each.suffix, *each.pattern.split()) not in back]
    positive = [each for each in gone if each.suffix != "-NOT"]
    is_ours = all(map(looks_generated, positive)) and (not section.name or is_whole_function(positive))
    for each in lost:
        if each.suffix == "-NOT" or not is_ours:
            why = "fails on the new output or uses a variable, and " * (each.suffix == "-NOT")
            yield MlirError(f"this line {why}is dropped: {clipped(each, 300)}", None, each.line, 1)
    if is_ours and any(each.suffix != "-NOT" for each in lost):
        subject = f"of @{clipped(section.name)}" if section.name else "before the first function"
        note = MlirError(f"the checks {subject} are replaced", None, gone[0].line, 1)
        note.severity = "note"
        yield note


def _rewrite(
    old: list[str], removed: dict[int, Directive], additions: dict[int, list[str]], ending: list[str]
) -> str:
    newline = old[0][len(old[0].rstrip("\r\n")) :] or "\n"
    rows: list[str] = []
    row_of: dict[int, int] = {}
    after_removal = False
    for number, row in enumerate(old, 1):
        rows += [comment + newline for comment in additions.get(number, [])]
        row_of[number] = len(rows)
        text = row.rstrip("\r\n")
        kept = text[: removed[number].column].rstrip("/ \t") if number in removed else text
        closes_gap = after_removal and not text.strip() and not (rows and rows[-1].strip())
        after_removal = number in removed and not kept
        if not (after_removal or closes_gap):
            rows.append(kept + (row[len(text) :] or newline))
    if after_removal and not rows[-1].strip():
        rows.pop()
    for number, row in enumerate(old, 1):
        if number not in removed and "expected-" in row:
            rows[row_of[number]] = _recount(rows[row_of[number]], number, row_of)
    return "".join(rows) + "".join(comment + newline for comment in ending)


def _recount(row: str, number: int, row_of: dict[int, int]) -> str:
    """Keep an `expected-error @+2` on its target when directives come or go between the two."""

    def recount(found: re.Match[str]) -> str:
        target = row_of.get(number + int(found[2]))
        return found[0] if target is None else f"{found[1]}{target - row_of[number]:+}"

    return re.sub(rf"({_EXPECTATION})([+-]\d{{1,9}})", recount, row)
