"""The canonicalizer: applies folds and patterns until none matches, in mlir-opt's order of work.

Each iteration walks the ops, merging and hoisting constants, and then takes them from a worklist in
source order. An op's turn ends with the first success: erasing it if dead, a fold, or a pattern.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from ..errors import MlirError, describe_exception
from ..ir.definitions import Dialect, OpDefinition
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..ir.types import UNKNOWN
from . import regions
from .constants import ConstantPool
from .rewriter import Define, Rewriter, may_stand_for
from .rules import ANY_COMMUTATIVE, RULES, Rule, Update, fold
from .worklist import Worklist

_REWRITES_PER_OP = 200
"""An iteration that rewrites this often, for each op that it started with, is taken to be in a cycle."""

Watcher = Callable[[Rule, Op, Callable[[], bool]], bool]
"""Stands around each try of a rule on an op: it makes the try by calling its third argument."""


class Options(NamedTuple):
    top_down: bool = True
    max_iterations: int = 10
    """-1 is no limit, here and in the next."""
    max_rewrites: int = -1
    simplify_regions: bool = True
    test_convergence: bool = False
    exact: bool = False
    disabled: Collection[str] = ()
    enabled: Collection[str] = ()
    """If any are named, the only patterns to run. Folds run regardless."""

    def allow(self, rule: Rule) -> bool:
        is_enabled = rule.is_fold or not self.enabled or rule.name in self.enabled
        return is_enabled and rule.name not in self.disabled and not (self.exact and rule.inexact)


def canonicalize(
    program: Program, root: Op, options: Options, define: Define, watcher: Watcher | None = None
) -> bool:
    """Simplifies everything inside `root`, and tells whether anything changed."""
    driver = _Driver(program, root, options, define, watcher)
    iterations = 0
    while options.max_iterations == -1 or iterations < options.max_iterations:
        if not driver.iterate():
            break
        iterations += 1
    if options.test_convergence and iterations and iterations == options.max_iterations:
        raise program.error(root, f"is not canonical after {iterations} iterations")
    return bool(iterations or driver.merged_constants)


class _Driver:
    def __init__(
        self, program: Program, root: Op, options: Options, define: Define, watcher: Watcher | None
    ) -> None:
        self.merged_constants = False
        self._program = program
        self._root = root
        self._options = options
        self._define = define
        self._watcher = watcher
        self._worklist = Worklist(root)
        self._rewriter = Rewriter(root, self._worklist, program.release, define)
        self._rules: dict[OpDefinition, list[Rule]] = {}
        self._cyclic: list[Op] = []
        dialects = {op.definition.dialect for op in root.walk()}
        for dialect in sorted(filter(None, dialects), key=lambda dialect: dialect.name):
            dialect.load_rewrites()

    def iterate(self) -> bool:
        """Whether anything changed."""
        changed = self._fill_worklist()
        changed |= self._drain_worklist()
        if self._options.simplify_regions:
            changed |= regions.erase_dead_cycles(self._cyclic, self._rewriter)
            if changed:
                regions.erase_orphans(self._root, self._rewriter)
        return changed

    def _fill_worklist(self) -> bool:
        worklist, pool, changed = self._worklist, ConstantPool(self._rewriter), False
        worklist.clear()
        self._cyclic = []
        for op in self._root.walk() if self._options.top_down else _post_order(self._root):
            if op.regions:
                changed |= self._prepare_regions(op)
            if not op.block or op is self._root:
                continue
            if op.definition.constant and not pool.add(op):
                self.merged_constants = True
            else:
                worklist[op] = None
        if self._options.top_down:
            ops = list(reversed(worklist))
            worklist.clear()
            worklist.update(dict.fromkeys(ops))
        return changed

    def _prepare_regions(self, op: Op) -> bool:
        """Finds the ops in or after a ring of uses, on which rules could run forever."""
        changed = False
        for region in op.regions:
            if len(region.blocks) > 1:
                changed |= regions.erase_unreachable_blocks(region, self._rewriter)
            elif op.definition.graph or not op.definition.dialect:
                self._cyclic += regions.ops_fed_by_cycles(region)
        return changed

    def _drain_worklist(self) -> bool:
        worklist, rewriter, rules, cyclic = self._worklist, self._rewriter, self._rules, set(self._cyclic)
        recent: deque[str] = deque(maxlen=50)
        cycle_after = _REWRITES_PER_OP * (len(worklist) + 10)
        changed, rewrites, pattern_rewrites = False, 0, 0
        while worklist and pattern_rewrites != self._options.max_rewrites:
            op = rewriter.root = worklist.popitem()[0]
            if op.is_dead:
                rewriter.discard(op)
                changed = True
                continue
            candidates = rules[op.definition] if op.definition in rules else self._rules_for(op.definition)
            if candidates and op not in cyclic and (rule := self._first_success(op, candidates)):
                changed = True
                recent.append(rule.name)
                pattern_rewrites += not rule.is_fold
                rewrites += 1
                if rewrites > cycle_after:
                    names = ", ".join(dict.fromkeys(recent))
                    raise self._program.error(op, f"is rewritten in a cycle that does not end, by: {names}")
        return changed

    def _rules_for(self, definition: OpDefinition) -> list[Rule]:
        if definition.dialect:
            definition.dialect.load_rewrites()
        rules = [rule for rule in RULES.values() if rule.applies_to(definition)]
        rules = [rule for rule in rules if rule.since <= self._program.release and self._options.allow(rule)]
        self._rules[definition] = sorted(rules, key=lambda rule: (not rule.is_fold, -rule.benefit))
        return self._rules[definition]

    def _first_success(self, op: Op, candidates: list[Rule]) -> Rule | None:
        rewriter, edits = self._rewriter, self._rewriter.edits
        try:
            for rule in candidates:
                if self._watcher:
                    if self._watcher(rule, op, lambda: self._try(rule, op)):  # noqa: B023
                        return rule
                else:  # `_try`, written out: most tries fail at once, and cost less than a call.
                    outcome = rule.function(op) if rule.is_fold else rule.function(op, rewriter)
                    if outcome is not None and self._apply(rule, op, outcome):
                        return rule
                if rewriter.edits != edits:
                    problem = "changed the IR, but returned neither True nor what replaces the op"
                    raise self._program.error(op, f"could not be rewritten: '{rule.name}' {problem}")
        except (MlirError, RecursionError):
            raise
        except Exception as error:
            problem = f"could not be rewritten: '{rule.name}' raised {describe_exception(error)}"
            raise self._program.error(op, problem) from error
        return None

    def _try(self, rule: Rule, op: Op) -> bool:
        outcome = rule.function(op) if rule.is_fold else rule.function(op, self._rewriter)
        return outcome is not None and self._apply(rule, op, outcome)

    def _apply(self, rule: Rule, op: Op, outcome: Any) -> bool:
        if isinstance(outcome, bool):
            return outcome
        if isinstance(outcome, Update):
            self._rewriter.update(op, outcome)
            return True
        if isinstance(outcome, Op):
            outcome = outcome.results
        replacements = [outcome] if isinstance(outcome, Value | Attribute) else outcome
        values = self._materialize(op, replacements)
        if values is None or any(value.op is op for value in values):
            return False
        if rule.is_fold and not all(map(may_stand_for, values, op.results)):
            return False
        for value in values:
            if value.op and not value.op.block:
                self._rewriter.insert(value.op)
        self._rewriter.replace(op, values)
        return True

    def _materialize(self, op: Op, replacements: Sequence[Value | Attribute]) -> list[Value] | None:
        """Makes a detached constant for each attribute; None if the op's dialect has none for one of them."""
        values = []
        for replacement, result in zip(replacements, op.results, strict=True):
            if isinstance(replacement, Value):
                values.append(replacement)
            elif made := self._constant(op.definition.dialect, replacement, result.type):
                values.append(made.result)
            else:
                return None
        return values

    def _constant(self, dialect: Dialect | None, value: Attribute, type: Type) -> Op | None:
        if not dialect or not dialect.materialize:
            dialect = self._define("arith.constant").dialect
        assert dialect and dialect.materialize
        type = getattr(value, "type", type) if type is UNKNOWN else type
        return dialect.materialize(value, type, self._program.release)


def _post_order(root: Op) -> list[Op]:
    return [*(inner for op in root.children() for inner in _post_order(op)), root]


@fold(ANY_COMMUTATIVE, benefit=0)
def commute_constants_right(op: Op) -> Update | None:
    """op(constant, x) -> op(x, constant), for a commutative op"""
    after_constant = False
    for operand in op.operands:
        if operand.op and operand.op.definition.constant:
            after_constant = True
        elif after_constant:
            return Update(sorted(op.operands, key=lambda value: value.constant is not None))
    return None
