"""Parts of the canonicalizer, for the passes that run them beside rules of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..ir.ops import Op
from .greedy import Settings, apply_greedily
from .rewriter import Rewriter
from .rules import CANONICALIZE, Rule, RuleSet


class Selection(RuleSet):
    """The rules of another set that pass a test. They are listed under that set alone."""

    def __init__(self, whole: RuleSet, test: Callable[[Rule], object]) -> None:
        self.name, self.part, self.rules, self._test = whole.name, whole.part, whole.rules, test

    def __iter__(self) -> Iterator[Rule]:
        return filter(self._test, super().__iter__())


FOLDS = Selection(CANONICALIZE, lambda rule: rule.is_fold)


def apply_with_folds(root: Op, rewriter: Rewriter, *sets: RuleSet) -> None:
    """Runs the greedy driver as most passes of mlir-opt do: last op first, and with the folds."""
    apply_greedily(root, rewriter, [FOLDS, *sets], Settings(top_down=False, region_simplify="aggressive"))
