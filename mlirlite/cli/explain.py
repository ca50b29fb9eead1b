"""`--explain`: shows each rewrite as it fires, and counts them."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable

from ..ir.ops import Op, Value
from ..ir.program import Program
from ..rewrite.rules import Rule
from ..syntax.printing.printer import Printer, PrintOptions

_BOLD, _RED, _GREEN = 1, 31, 32
_BRIEFLY = PrintOptions(local_scope=True, elide_above=16)


class Explainer:
    """A watcher for the canonicalizer. Values go by the author's names, and new ones by `%new1` and so on."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._counts: Counter[str] = Counter()
        self._seen = set(program.root.walk())
        self._new_names: dict[Value, str] = {}
        self._written_names = {value: value.name for op in self._seen for value in op.results}
        self._current: tuple[Op, list[str]] | None = None
        self._in_colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")

    def __call__(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        if not self._current or self._current[0] is not op:
            self._current = op, self._lines(op)
        before, block, following = self._current[1], op.block, op.next
        # One use of each result tells afterwards what took its place.
        uses = [(old, user, user.operands.index(old)) for old in op.results for user in list(old.users)[:1]]
        if not attempt():
            return False
        assert block
        self._current = None
        self._counts[rule.name] += 1
        place = self._program.source.location(op.offset)
        self._say(
            _BOLD, f"{place.file}:{place.line}:{place.column}: {rule.name}: {rule.summary}".rstrip(": ")
        )
        for line in before:
            self._say(_RED, f"  - {line}")
        last = op if op.block else following.previous if following and following.block else block.last
        for line in (line for new in self._new_ops(last, op) for line in self._lines(new)):
            self._say(_GREEN, f"  + {line}")
        for old, user, position in uses:
            if user.block and old not in user.operands and position < len(user.operands):
                self._say(_GREEN, f"  {self._name(old)} becomes {self._name(user.operands[position])}")
        return True

    def summarize(self) -> None:
        self._say(_BOLD, f"rewrites fired: {self._counts.total()}")
        for name, count in self._counts.most_common():
            print(f"{count:7} {name}", file=sys.stderr)

    def _new_ops(self, last: Op | None, root: Op) -> list[Op]:
        """What stands where the root stood: the root if it was changed in place, after any ops just built."""
        ops = []
        while last and (last is root or last not in self._seen):
            self._seen.update(last.walk())
            ops.append(last)
            last = last.previous
        return ops[::-1]

    def _lines(self, op: Op) -> list[str]:
        printer = Printer(self._program, op, _BRIEFLY)
        printer.name = self._name
        printer.op(op)
        return "".join(printer.spelled.resolve("".join(printer.pieces))).splitlines()

    def _name(self, value: Value) -> str:
        written = self._written_names.get(value) if value.op else value.name
        return written or self._new_names.setdefault(value, f"%new{len(self._new_names) + 1}")

    def _say(self, style: int, text: str) -> None:
        print(f"\x1b[{style}m{text}\x1b[0m" if self._in_colour else text, file=sys.stderr)
