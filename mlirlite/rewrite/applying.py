"""Tries rules on one op, and carries out what the first that matches returns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from ..errors import MlirError, describe_exception
from ..ir.argument_checks import mistake
from ..ir.definitions import OpDefinition
from ..ir.interned import Attribute
from ..ir.ops import Op, Value
from .listener import Listener
from .rewriter import Rewriter, may_stand_for
from .rules import Rule, RuleSet, Update, rules_for


def load_rules(root: Op, *sets: RuleSet) -> None:
    """A dialect may have rules on another's ops, so all are loaded before any op's rules are listed."""
    for definition in {op.definition for op in root.walk()}:
        if definition.dialect:
            for rules in sets:
                definition.dialect.load(rules.part, definition.name)


def apply_in_order(root: Op, rewriter: Rewriter, rules: RuleSet) -> None:
    """Tries the rules once on each op inside `root`, in source order."""
    load_rules(root, rules)
    applier = Applier(rewriter, rules)
    for op in root.walk()[1:]:
        if applier[op.definition] and op.block:
            applier.apply(op)


class Applier(dict[OpDefinition, list[Rule]]):
    """Holds, for each definition, the rules of these sets that the rewriter's choice and release allow.

    The greedy driver has one. A pass that walks the ops in an order of its own calls `apply` on each.
    """

    def __init__(self, rewriter: Rewriter, *sets: RuleSet) -> None:
        self._rewriter = rewriter
        self._sets = sets
        self._by_producers: dict[tuple[OpDefinition | None, ...], list[Rule]] = {}
        self._watchers = [
            listener for listener in rewriter.listeners if type(listener).try_rule is not Listener.try_rule
        ]

    def __missing__(self, definition: OpDefinition) -> list[Rule]:
        choice, release = self._rewriter.choice, self._rewriter.release
        found = rules_for(definition, self._sets)
        rules = self[definition] = [rule for rule in found if rule.since <= release and choice.allows(rule)]
        return rules

    def apply(self, op: Op) -> Rule | None:
        """The rule that matched, if one did."""
        operands = op.operands
        first, second = operands[0].op if operands else None, operands[1].op if len(operands) > 1 else None
        key = op.definition, first.definition if first else None, second.definition if second else None
        if (rules := self._by_producers.get(key)) is None:
            rules = self._by_producers[key] = [
                rule for rule in self[op.definition] if rule.may_follow(*key[1:])
            ]
        if not rules:
            return None
        rewriter, edits = self._rewriter, self._rewriter.edits
        rewriter.root = op
        try:
            for rule in rules:
                if self._watchers:
                    if self._watched(rule, op, partial(self._try, rule, op)):
                        return rule
                else:  # `_try`, written out: most tries fail at once, and cost less than a call.
                    outcome = rule.function(op) if rule.is_fold else rule.function(op, rewriter)
                    if outcome is not None and self._carry_out(rule, op, outcome):
                        return rule
                if rewriter.edits != edits:
                    problem = "changed the IR, but returned neither True nor what replaces the op"
                    raise rewriter.program.error(op, f"could not be rewritten: '{rule.name}' {problem}")
        except (MlirError, RecursionError):
            raise
        except Exception as error:
            problem = f"could not be rewritten: '{rule.name}' raised {describe_exception(error)}"
            raise rewriter.program.error(op, problem) from error
        return None

    def attempt(self, rule: Rule, op: Op, work: Callable[[Rewriter], bool]) -> bool:
        """Tries a rule that was only declared, as one on this op."""
        self._rewriter.root = op
        return self._rewriter.choice.allows(rule) and self._watched(rule, op, partial(work, self._rewriter))

    def _watched(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        for watcher in reversed(self._watchers):
            attempt = partial(watcher.try_rule, rule, op, attempt)
        return attempt()

    def _try(self, rule: Rule, op: Op) -> bool:
        outcome = rule.function(op) if rule.is_fold else rule.function(op, self._rewriter)
        return outcome is not None and self._carry_out(rule, op, outcome)

    def _carry_out(self, rule: Rule, op: Op, outcome: Any) -> bool:
        if isinstance(outcome, bool):
            return outcome
        if isinstance(outcome, Update):
            self._rewriter.update(op, outcome)
            return True
        if isinstance(outcome, Op):
            outcome = outcome.results
        is_one = isinstance(outcome, (Value, Attribute)) or not isinstance(outcome, Sequence | Iterator)
        replacements = [outcome] if is_one else [*outcome]
        if len(replacements) != len(op.results):
            raise ValueError(f"{len(replacements)} values cannot replace the {len(op.results)} of {op.name}")
        values = self.materialize(op, replacements)
        if values is None or any(value.op is op for value in values):
            return False
        if rule.is_fold and not all(map(may_stand_for, values, op.results)):
            return False
        for value in values:
            if value.op and not value.op.block:
                self._rewriter.insert(value.op)
        self._rewriter.replace(op, values)
        return True

    def materialize(self, op: Op, replacements: Sequence[Value | Attribute]) -> list[Value] | None:
        """Makes a detached constant for each attribute; None if the op's dialect has none for one of them."""
        values = []
        for replacement, result in zip(replacements, op.results):
            if isinstance(replacement, Value):
                values.append(replacement)
            elif not isinstance(replacement, Attribute):
                raise mistake("a Value or an Attribute as the rewrite's result", replacement)
            elif made := self._rewriter.detached_constant(replacement, result.type, op.definition.dialect):
                values.append(made.result)
            else:
                return None
        return values
