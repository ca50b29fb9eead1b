"""Parts of the canonicalizer, for the passes that run them beside rules of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from ..ir.ops import Op
from .greedy import Settings, apply_greedily
from .rewriter import Rewriter
from .rules import CANONICALIZE, Root, Rule, RuleSet


class Selection(RuleSet):
    """The rules of another set that pass a test. They are listed under that set alone."""

    def __init__(self, whole: RuleSet, test: Callable[[Rule], object]) -> None:
        self.name, self.part, self.rules, self._test = whole.name, whole.part, whole.rules, test

    def __iter__(self) -> Iterator[Rule]:
        return filter(self._test, super().__iter__())


FOLDS = Selection(CANONICALIZE, lambda rule: rule.is_fold)


def borrowed(*patterns: object, only: Mapping[object, Root] = {}) -> RuleSet:
    """The canonicalizer's patterns with these functions, to be tried in this order after a pass's own rules.

    `only` gives for some of them the one op to try them on.
    """
    selection = Selection(CANONICALIZE, lambda rule: True)
    selection.rules = {
        key: rule._replace(
            benefit=-patterns.index(rule.function),
            roots=(only[rule.function],) if rule.function in only else rule.roots,
        )
        for key, rule in [*CANONICALIZE.rules.items()]
        if rule.function in patterns
    }
    return selection


def apply_with_folds(root: Op, rewriter: Rewriter, *sets: RuleSet) -> None:
    """Runs the greedy driver as most passes of mlir-opt do: last op first, and with the folds."""
    apply_greedily(root, rewriter, [FOLDS, *sets], Settings(top_down=False, region_simplify="aggressive"))
