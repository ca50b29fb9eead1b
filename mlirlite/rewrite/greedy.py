"""The greedy driver: applies folds and patterns until none matches, in mlir-opt's order of work.

Each iteration walks the ops, merging and hoisting constants, and then takes them from a worklist in
source order. An op is done at the first success: erasing it if dead, a fold, or a pattern.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from ..ir.ops import Op
from . import regions
from .applying import Applier, load_rules
from .constants import ConstantPool
from .rewriter import Rewriter
from .rules import AnyOp, RuleSet, Update, fold
from .worklist import Worklist

_REWRITES_PER_OP = 200
"""An iteration that rewrites this often, for each op that it started with, is taken to be in a cycle."""


class Settings:
    def __init__(
        self,
        top_down: bool = True,
        max_iterations: int = 10,
        max_rewrites: int = -1,
        region_simplify: str = "normal",
    ) -> None:
        self.top_down = top_down
        self.max_iterations = max_iterations
        """-1 is no limit, here and in the next."""
        self.max_rewrites = max_rewrites
        self.region_simplify = region_simplify
        """Or "disabled", or "aggressive"."""


def apply_greedily(
    root: Op, rewriter: Rewriter, sets: Sequence[RuleSet], settings: Settings = Settings()
) -> bool:
    """Rewrites everything inside `root`, and tells whether that came to rest in the iterations allowed."""
    driver = _Driver(root, rewriter, sets, settings)
    rewriter.listeners.append(driver.worklist)
    try:
        iterations = 0
        while iterations != settings.max_iterations:
            if not driver.iterate():
                return True
            iterations += 1
        return not iterations
    finally:
        rewriter.listeners.pop()


class _Driver:
    def __init__(self, root: Op, rewriter: Rewriter, sets: Sequence[RuleSet], settings: Settings) -> None:
        self.worklist = Worklist(root)
        self._root = root
        self._settings = settings
        self._rewriter = rewriter
        self._rules = Applier(rewriter, *sets)
        self._cyclic: list[Op] = []
        self._has_branches = False
        load_rules(root, *sets)

    def iterate(self) -> bool:
        """Whether anything changed."""
        changed = self._fill_worklist()
        changed |= self._drain_worklist()
        if self._settings.region_simplify != "disabled":
            changed |= regions.erase_dead_cycles(self._cyclic, self._rewriter)
            if changed:
                regions.erase_orphans(self._root, self._rewriter)
            changed |= self._simplify_blocks()
        return changed

    def _simplify_blocks(self) -> bool:
        """Inner regions come first: what dies in one may have kept an outer value alive."""
        rewriter, edits = self._rewriter, self._rewriter.edits
        owners = reversed(self._root.walk() if self._has_branches else ())
        for region in [region for op in owners for region in op.regions if len(region.blocks) > 1]:
            regions.erase_unreachable_blocks(region, rewriter)
            regions.erase_dead_values(region, rewriter)
            if self._settings.region_simplify == "aggressive":
                from . import blocks

                while blocks.merge_identical_blocks(region, rewriter):
                    pass
                blocks.drop_constant_arguments(region, rewriter)
        return rewriter.edits != edits

    def _fill_worklist(self) -> bool:
        worklist, pool, changed = self.worklist, ConstantPool(self._rewriter), False
        worklist.clear()
        self._cyclic = []
        root = self._root
        for op in root.walk() if self._settings.top_down else _post_order(root):
            if op.regions and (op.block or op is root):  # It may have gone with its block.
                changed |= self._prepare_regions(op)
            if op.block and op is not root and (not op.definition.constant or pool.add(op)):
                worklist[op] = None
        if self._settings.top_down:
            backwards = dict.fromkeys(reversed(worklist))
            worklist.clear()
            worklist.update(backwards)
        return changed

    def _prepare_regions(self, op: Op) -> bool:
        """Finds the ops in or after a ring of uses, on which rules could run forever."""
        changed = False
        for region in op.regions:
            if len(region.blocks) > 1:
                self._has_branches = True
                changed |= regions.erase_unreachable_blocks(region, self._rewriter)
            elif op.definition.graph or not op.definition.dialect:
                self._cyclic += regions.ops_fed_by_cycles(region)
        return changed

    def _drain_worklist(self) -> bool:
        worklist, rewriter, rules, cyclic = self.worklist, self._rewriter, self._rules, set(self._cyclic)
        recent: deque[str] = deque(maxlen=50)
        cycle_after = _REWRITES_PER_OP * (len(worklist) + 10)
        changed, rewrites, pattern_rewrites = False, 0, 0
        while worklist and pattern_rewrites != self._settings.max_rewrites:
            op = worklist.popitem()[0]
            if not (op.results and op.results[0].users) and op.is_dead:  # A glance spares most the call.
                rewriter.discard(op)
                changed = True
            elif rules[op.definition] and op not in cyclic and (rule := rules.apply(op)):
                changed = True
                recent.append(rule.name)
                pattern_rewrites += not rule.is_fold
                rewrites += 1
                if rewrites > cycle_after:
                    names = ", ".join(dict.fromkeys(recent))
                    raise rewriter.program.error(
                        op, f"is rewritten in a cycle that does not end, by: {names}"
                    )
        return changed


def _post_order(root: Op) -> list[Op]:
    return [*(inner for op in root.children() for inner in _post_order(op)), root]


@fold(AnyOp(lambda definition: definition.commutative and not definition.is_opaque), benefit=0)
def commute_constants_right(op: Op) -> Update | None:
    """op(constant, x) -> op(x, constant), for a commutative op"""
    after_constant = False
    for operand in op.operands:
        if operand.op and operand.op.definition.constant:
            after_constant = True
        elif after_constant:
            return Update(sorted(op.operands, key=lambda value: value.constant is not None))
    return None
