"""`--explain`: shows each rewrite as it fires, and counts them."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable

from ..errors import printable
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..rewrite.listener import Listener
from ..rewrite.passes import Pass
from ..rewrite.rules import Rule
from ..syntax.printing.printer import Printer, PrintOptions

_BOLD, _RED, _GREEN = 1, 31, 32
_BRIEFLY = PrintOptions(local_scope=True, elide_above=16)
_MAX_OPERANDS = 100
"""An op with more is abridged, as it may be shown once for each of them."""


class Explainer(Listener):
    """Values go by the author's names, and new ones by `%new1` and so on.

    Each edit of a pass that has no rules is shown as a rewrite with the pass's name. In a pass that has
    rules, the edits between them only tidy up, and are not shown.
    """

    def __init__(self, program: Program) -> None:
        self._program = program
        self._counts: Counter[str] = Counter()
        self._new_names: dict[Value, str] = {}
        self._written_names = {value: value.name for op in program.root.walk() for value in op.results}
        self._in_colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
        self._ruleless: Pass | None = None
        self._root: Op | None = None
        """The op that a rule is being tried on."""
        self._old: dict[Op, list[str]] = {}
        self._new: dict[Op, None] = {}
        self._replaced: list[tuple[Value, Value]] = []

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        self._end_edit(root)
        outer, self._ruleless = self._ruleless, None if step.rules else step
        run()
        self._end_edit(root)
        self._ruleless = outer

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        self._end_edit(op)
        self._root = op
        matched = attempt()
        self._root = None
        if matched:
            self._show(rule.name, rule.summary, op)
        return matched

    def inserted(self, op: Op) -> None:
        if self._root or self._ruleless:
            self._new[op] = None

    def changing(self, op: Op) -> None:
        # The root is noted at any edit, before it is taken apart.
        for old in filter(None, (self._root, op)) if self._root or self._ruleless else ():
            if (
                old not in self._old
                and old not in self._new
                and not (self._root and old.is_inside(self._root))
            ):
                self._old[old] = self._lines(old)

    def changed(self, op: Op) -> None:
        self.inserted(op)
        self._end_edit(op)

    def replacing(self, old: Value, new: Value) -> None:
        if (self._root or self._ruleless) and old.users:
            self._replaced.append((old, new))

    def erasing(self, op: Op) -> None:
        self.changing(op)
        self._new.pop(op, None)
        self._end_edit(op)

    def summarize(self) -> None:
        self._say(_BOLD, f"rewrites fired: {self._counts.total()}")
        for name, count in self._counts.most_common():
            print(f"{count:7} {name}", file=sys.stderr)

    def _end_edit(self, op: Op) -> None:
        if self._ruleless and not self._root and (self._old or self._new or self._replaced):
            self._show(self._ruleless.name, self._ruleless.help, op)

    def _show(self, name: str, summary: str, op: Op) -> None:
        self._counts[name] += 1
        place = self._program.source.location(op.offset)
        self._say(_BOLD, f"{place.file}:{place.line}:{place.column}: {name}: {summary}".rstrip(": "))
        for line in (line for lines in self._old.values() for line in lines):
            self._say(_RED, f"  - {line}")
        outermost = [new for new in self._new if new.parent not in self._new]
        for line in (line for new in outermost for line in self._lines(new)):
            self._say(_GREEN, f"  + {line}")
        for old, new in self._replaced:
            self._say(_GREEN, f"  {self._name(old)} becomes {self._name(new)}")
        self._old, self._new, self._replaced = {}, {}, []

    def _lines(self, op: Op) -> list[str]:
        if len(op.operands) > _MAX_OPERANDS:
            results, operands = (", ".join(map(self._name, some[:3])) for some in (op.results, op.operands))
            return [f"{results}{results and ' = '}{op.name} {operands}, ... ({len(op.operands)} operands)"]
        # A custom form may count on what an edit in progress has broken.
        is_whole = all(block.last for region in op.regions for block in region.blocks)
        options = _BRIEFLY._replace(maybe_invalid=not is_whole, skip_regions=op.definition.isolated)
        printer = Printer(self._program, op, options)
        printer.name = self._name
        printer.op(op)
        return "".join(printer.texts.resolve("".join(printer.pieces))).splitlines()

    def _name(self, value: Value) -> str:
        written = self._written_names.get(value) if value.op else value.name
        return written or self._new_names.setdefault(value, f"%new{len(self._new_names) + 1}")

    def _say(self, style: int, text: str) -> None:
        text = printable(text)
        print(f"\x1b[{style}m{text}\x1b[0m" if self._in_colour else text, file=sys.stderr)
