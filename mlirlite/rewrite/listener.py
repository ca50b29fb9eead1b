"""Who hears of a rewriter's work: the driver's worklist, `--explain`, IR dumps, `--verify-rewrites`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..ir.ops import Op, Value
from .rules import Rule

if TYPE_CHECKING:
    from .passes import Pass


class Listener:
    """A subclass overrides what it wants to hear."""

    has_refused = False
    """Whether it has kept a rule from being tried. A conversion may then leave illegal ops."""

    def run_pass(self, step: Pass, root: Op, run: Callable[[], None]) -> None:
        """Stands around each pass, also one that another pass runs."""
        run()

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        """Stands around each try of a rule, and tells whether it matched."""
        return attempt()

    def inserted(self, op: Op) -> None:
        """An op is new, with all that is inside it."""

    def moved(self, op: Op) -> None:
        """An op is in a new place."""
        self.inserted(op)

    def changing(self, op: Op) -> None:
        """An op's operands, attributes, types or blocks are about to change."""

    def changed(self, op: Op) -> None:
        """They have."""

    def replacing(self, old: Value, new: Value) -> None:
        """The users of a value are about to use another."""

    def erasing(self, op: Op) -> None:
        """An op is about to go. Those inside it have gone before it."""
