"""`--inline` as `--simplify` runs it, which neither loses a model nor copies its weights."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..ir.ops import Op
from ..ir.symbols import visibility
from ..rewrite.rewriter import Rewriter
from ..simplifier.budget import Budget, inline_weight
from .calls import functions_under
from .inline import Inliner, inline
from .pipelines import NestedPipeline


def has_public_function(root: Op) -> bool:
    return any(visibility(function) == "public" for function in functions_under(root))


class _LightInliner(Inliner):
    def __init__(self, root: Op, rewriter: Rewriter) -> None:
        super().__init__(root, rewriter, {"": NestedPipeline("any", [])}, iterations=4, threshold=-1)
        self._entries: set[Op] = set()
        """In a file with no public function, those that nothing calls."""
        self._heavy: set[Op] = set()
        """Those whose copies the budget does not allow. They stay functions."""

    def _plan(self, order: Sequence[Op]) -> None:
        if not has_public_function(self._root):
            self._entries = {function for function in order if not self._uses[function]}
        weights = {f: sum(inline_weight(x.constant) for op in f.walk() for x in op.results) for f in order}
        if any(weights[function] for function in order if self._uses[function]):
            self._find_heavy(order, weights)
        super()._plan(order)

    def _find_heavy(self, order: Sequence[Op], weights: dict[Op, int]) -> None:
        """Copies of a constant in one function merge again, but those in its regions may not."""
        homes: dict[Op, set[Op]] = {f: set() if self._may_erase(f) else {f} for f in order}
        in_regions = dict.fromkeys(order, 0)
        budget, growth = Budget.of(self._rewriter), 0
        for function in reversed(order):
            more = weights[function] * max(len(homes[function]) + in_regions[function] - 1, 0)
            if not more or budget.allows(growth + more):
                growth += more
            else:
                self._heavy.add(function)
                homes[function], in_regions[function] = {function}, 0
            ops = function.walk()
            inlined = dict(self._calls_in(ops))
            for call, callee in ((op, f) for op in ops for f in self._referred([op])):
                if call not in inlined:
                    homes[callee].add(callee)
                elif call.parent is function:
                    homes[callee] |= homes[function]
                    in_regions[callee] += in_regions[function]
                else:
                    in_regions[callee] += len(homes[function]) + in_regions[function]

    def _may_erase(self, function: Op) -> bool:
        return function not in self._entries and super()._may_erase(function)

    def _calls_in(self, ops: Iterable[Op]) -> list[tuple[Op, Op]]:
        return [(call, callee) for call, callee in super()._calls_in(ops) if callee not in self._heavy]


inline_lightly = inline._replace(function=lambda root, rewriter: _LightInliner(root, rewriter).run())
