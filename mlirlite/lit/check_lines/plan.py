"""Decides which sections' directives no longer pass, and what takes their place."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from typing import NamedTuple

from ...errors import MlirError
from ..filecheck.directives import Directive
from ..filecheck.matching import Matcher
from ..filecheck.patterns import Variables, defined
from .patterns import Check, Patterns
from .runs import Run
from .sections import Part, Printed, Section, share_output

Plan = dict[Section, list[Directive]]
"""All the directives of each section that changes. Those that it keeps in place have their lines."""

_MAX_SALVAGED = 200


class Scope(NamedTuple):
    chosen: set[Section]
    """The sections that may change."""
    forced: set[Section]
    """Those to write anew even if they pass."""
    left_unchecked: set[Section]
    """Those that get no directives if they have none."""


class _RunOutput:
    """How the file's directives fare on one run's output."""

    def __init__(self, run: Run, output: str, parts: list[Part]) -> None:
        self.run = run
        self.groups = list(share_output(output, parts))
        self.printed = {section: printed for group in self.groups for section, printed in group.items()}
        self.stale: set[Section] = set()
        self.covered: set[Section] = set()
        """Those without directives, whose output an earlier section's directives look at."""
        self.captured: dict[Section, Variables] = defaultdict(dict)
        self._variables = self.given()

    def given(self) -> dict[str, str]:
        try:
            return defined(self.run.values_of("D"))
        except ValueError as error:
            raise MlirError(f"a -D flag cannot be used: {error}", None, self.run.line, 1) from None

    def own(self, directives: Iterable[Directive]) -> list[Directive]:
        return [directive for directive in directives if directive.prefix in self.run.prefixes]

    def passes(self, directives: list[Directive], printed: Iterable[Printed], variables: Variables) -> bool:
        return Matcher(self.run.options, variables).passes(directives, "".join(each.text for each in printed))

    def judge(self) -> None:
        def in_order(sections: Iterable[Section]) -> list[Directive]:
            return sorted((d for s in sections for d in self.own(s.directives)), key=lambda d: d.line)

        all_pass = self.passes(in_order(self.printed), self.printed.values(), self.given())
        for group in self.groups:
            is_sound = all_pass or self.passes(in_order(group), group.values(), ChainMap({}, self._variables))
            stretches: list[list[Section]] = []
            for section in group:
                if self.own(section.directives):
                    stretches.append([section])
                elif stretches:
                    stretches[-1].append(section)
            for first, *rest in stretches:
                if self._passes_alone(first, [group[first]]):
                    continue
                if self._passes_alone(first, [group[section] for section in (first, *rest)]) or is_sound:
                    self.covered.update(rest)
                else:
                    self.stale.add(first)
                    self._salvage(first, group[first])

    def due_in(self, group: dict[Section, Printed], scope: Scope, is_new: bool) -> list[Section]:
        """The sections that fail, and those without checks. `is_new` says that the run has none at all."""

        def is_unchecked(section: Section) -> bool:
            is_taken = section in self.covered or section in scope.left_unchecked
            return not (is_taken or self.own(section.directives)) and (is_new or not section.directives)

        def is_due(section: Section) -> bool:
            has_body = sum(map(bool, group[section].rows)) > 1
            lacks_checks = bool(section.name) and (is_new or has_body) and is_unchecked(section)
            return lacks_checks or section in self.stale or section in scope.forced

        due = [section for section in group if section in scope.chosen and is_due(section)]
        head = next((section for section in group if section.has_code), None)
        needs_head = due or is_new or not any(section.directives for section in group)
        if needs_head and head and head in scope.chosen and is_unchecked(head):
            due.append(head)  # It captures the aliases.
        return due

    def _passes_alone(self, section: Section, printed: list[Printed]) -> bool:
        first, *rest = self.own(section.directives)
        if first.suffix == "-NEXT":  # It follows on from the section before.
            first = first._replace(suffix="")
        captured: dict[str, str] = {}
        passes = self.passes([first, *rest], printed, ChainMap(captured, self._variables))
        self.captured[section] = captured
        self._variables.update(captured if passes else {})
        return passes

    def _salvage(self, section: Section, printed: Printed) -> None:
        """An alias that is still there keeps its variable, since other sections use that."""
        captured = self.captured[section] = {}
        matcher = Matcher(self.run.options, ChainMap(captured, self._variables))
        for directive in [] if section.name else self.own(section.directives)[:_MAX_SALVAGED]:
            matcher.finds(directive, printed.text)
        self._variables.update(captured)


class Planner:
    def __init__(
        self, outputs: dict[Run, str], parts: list[Part], is_own_file: Callable[[str], bool]
    ) -> None:
        self._sections = [*chain(*parts)]
        self._checkeds = [_RunOutput(run, output, parts) for run, output in outputs.items()]
        self._is_own_file = is_own_file
        self._readers: dict[str, list[_RunOutput]] = defaultdict(list)
        for checked in self._checkeds:
            if not outputs[checked.run].strip():
                raise MlirError("this RUN line prints nothing to check", None, checked.run.line, 1)
            checked.judge()
            for prefix in checked.run.prefixes:
                self._readers[prefix].append(checked)

    def plan(self, scope: Scope) -> Plan:
        due = self._due(scope)
        checks: dict[Section, dict[_RunOutput, list[Check]]] = defaultdict(dict)
        for checked in self._checkeds:
            for group in checked.groups:
                rows = [row for printed in group.values() for row in printed.rows]
                patterns = Patterns(rows, self._is_own_file)
                for section, printed in group.items():
                    if checked in due[section]:
                        keeps_names = not section.name and section not in scope.forced
                        patterns.prefer(checked.captured[section] if keeps_names else {})
                        checks[section][checked] = patterns.checks(printed.rows)
                    else:
                        patterns.adopt(checked.captured[section])
        return {
            section: self._directives(section, checks[section]) for section in self._sections if due[section]
        }

    def _due(self, scope: Scope) -> dict[Section, set[_RunOutput]]:
        """For each section, the runs whose directives are to be written."""
        due: dict[Section, set[_RunOutput]] = {section: set() for section in self._sections}
        for checked in self._checkeds:
            is_new = not any(checked.own(section.directives) for section in self._sections)
            for group in checked.groups:
                for section in checked.due_in(group, scope, is_new):
                    due[section].add(checked)
        return {section: self._with_fellow_readers(section, checkeds) for section, checkeds in due.items()}

    def _with_fellow_readers(self, section: Section, checkeds: set[_RunOutput]) -> set[_RunOutput]:
        """A directive that goes is lost to every run that reads it, and a new one is read by them all."""
        in_use = {directive.prefix for directive in section.directives}
        waiting = list(checkeds)
        while waiting:
            prefixes = waiting.pop().run.prefixes
            has_own = any(len(self._readers[prefix]) == 1 for prefix in prefixes)
            for prefix in (prefix for prefix in prefixes if prefix in in_use or not has_own):
                waiting += set(self._readers[prefix]) - checkeds
                checkeds.update(self._readers[prefix])
        return checkeds

    def _directives(self, section: Section, checks: dict[_RunOutput, list[Check]]) -> list[Directive]:
        """Gives every run its checks once, under the prefix that most runs can share."""
        rewritten = {prefix for checked in checks for prefix in checked.run.prefixes}
        directives = [directive for directive in section.directives if directive.prefix not in rewritten]
        holding = [d for d in section.directives if d.prefix in rewritten and self._still_forbids(d, section)]
        waiting = {checked: own for checked, own in checks.items() if own}
        new: list[Directive] = []
        for prefix in sorted(self._readers, key=lambda prefix: -len(self._readers[prefix])):
            first, *others = (waiting.get(checked) for checked in self._readers[prefix])
            if first and all(other == first for other in others):
                new += [Directive.new(prefix, *check) for check in first]
                waiting = {
                    checked: own for checked, own in waiting.items() if checked not in self._readers[prefix]
                }
        for checked in waiting:
            message = (
                f"for line {section.start}, this RUN line prints other text than the rest that use "
                f"{' or '.join(checked.run.prefixes)}; give it a --check-prefix of its own"
            )
            raise MlirError(message, None, checked.run.line, 1)
        for each in reversed(holding) if new else ():
            new.insert(_after_heading(new, each.prefix), each._replace(line=0))
        return directives + (new or holding)

    def _still_forbids(self, directive: Directive, section: Section) -> bool:
        """Whether it is a `CHECK-NOT` that holds for all of the section's output, and uses no variable."""
        if directive.suffix != "-NOT":
            return False
        for checked in self._readers[directive.prefix]:
            text = checked.printed[section].text
            body = text.partition(section.name)[2] if section.name else text
            if Matcher(checked.run.options, checked.given()).finds(directive, body) is not False:
                return False
        return True

    def failures(self, directives: dict[Section, list[tuple[int, Directive]]]) -> dict[Run, set[Section]]:
        """The runs that fail with these directives, which come with their order; and in which parts."""
        failed = {}
        for checked in self._checkeds:

            def passes(printed: dict[Section, Printed], checked: _RunOutput = checked) -> bool:
                placed = sorted(chain.from_iterable(directives[section] for section in printed))
                return checked.passes(
                    checked.own(each for _, each in placed), printed.values(), checked.given()
                )

            if not passes(checked.printed):
                at_fault = {section for group in checked.groups if not passes(group) for section in group}
                failed[checked.run] = at_fault or set(checked.printed)
        return failed


def _after_heading(directives: list[Directive], prefix: str) -> int:
    """The place for a `CHECK-NOT`. After the last line, it would look at what follows the section."""
    at = 1 + next((at for at, each in enumerate(directives) if each.prefix == prefix), 0)
    while at < len(directives) and directives[at].suffix == "-SAME":
        at += 1
    return at
