"""Sparse conditional constant propagation: finds the constants and the blocks that can run, both at once.

A value starts out unknown, may turn out to be one constant, and varies once it can be anything else. An op is
looked at only when its block can run and all its operands are known, so what cannot run spoils nothing.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from ..ir.attributes import IntegerAttr
from ..ir.branches import edges_of
from ..ir.dialect import Dialect
from ..ir.interned import Attribute
from ..ir.locations import NOWHERE
from ..ir.ops import Block, Op, Value
from ..ir.symbols import has_body, nearest_table, signature, symbol_name, symbols_in, visibility
from ..rewrite.applying import Applier, load_rules
from ..rewrite.constants import home_of
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import Folded, Update
from ..rewrite.selections import FOLDS
from .calls import is_call, names_referred_to

Fact = Op | None
"""A detached constant that a value always equals; None if it varies."""


@define_pass("sccp", title="SCCP", specializes=True)
def sccp(root: Op, rewriter: Rewriter) -> None:
    """Propagate constants through branches, loops and calls."""
    load_rules(root, FOLDS)
    facts = _Analysis(root, rewriter).solve()
    made: dict[tuple[Block, Op], Value] = {}

    def replace(value: Value, at: Op) -> bool:
        if not (constant := facts.get(value)):
            return False
        home = home_of(at, rewriter)
        if (home, constant) not in made:
            with rewriter.at_start(home):
                copy = rewriter.clone(constant)
            copy.location, made[home, constant] = NOWHERE, copy.result
        rewriter.replace_uses(value, made[home, constant])
        return True

    pending = _blocks_backwards(root)  # In this order the constants come to stand as in mlir-opt.
    while pending:
        block = pending.pop()
        for op in block:
            rewriter.root = op
            replaced = [replace(result, op) for result in op.results]
            if replaced and all(replaced) and op.is_dead:
                rewriter.erase(op)
            else:
                pending += _blocks_backwards(op)
        for argument in block.arguments if block.last else ():
            replace(argument, block.terminator)


def _blocks_backwards(op: Op) -> list[Block]:
    return [block for region in op.regions for block in reversed(region.blocks)]


class _Analysis:
    def __init__(self, root: Op, rewriter: Rewriter) -> None:
        self._root = root
        self._rewriter = rewriter
        self._folds = Applier(rewriter, FOLDS)
        self._symbols = cache(symbols_in)
        self._returned = cache(lambda function: [Value(type) for type in signature(function).results])
        """Stand for all that a function returns."""
        self._escaping = names_referred_to(op for op in root.walk() if not is_call(op))
        self._constants: dict[tuple[object, ...], Op] = {}
        self._facts: dict[Value, Fact] = {}
        self._readers: dict[Value, dict[Op, None]] = defaultdict(dict)
        """The ops that depend on a value without using it."""
        self._live: set[Block] = set()
        self._queue: deque[Op] = deque()
        self._queued: set[Op] = set()

    def solve(self) -> dict[Value, Fact]:
        self._enter_blindly(self._root)
        while self._queue:
            self._queued.remove(op := self._queue.popleft())
            if op.block in self._live and all(map(self._is_known, op.operands)):
                self._visit(op)
        return self._facts

    # What is known.

    def _is_known(self, value: Value) -> bool:
        if value not in self._facts and value.block not in self._live:  # It is from around the root.
            self._facts[value] = None
        return value in self._facts

    def _join(self, value: Value, fact: Fact) -> None:
        if value in self._facts:
            old = self._facts[value]
            if not old or (fact and fact.result.constant is old.result.constant):
                return
            fact = None
        self._facts[value] = fact
        self._revisit([*value.users, *self._readers.get(value, ())])

    def _pass(self, sources: Iterable[Value], targets: Iterable[Value]) -> None:
        for source, target in zip(sources, targets):
            self._join(target, self._facts[source])

    def _follow(self, source: Value, result: Value, op: Op) -> None:
        """The op's result is another value, whatever that turns out to be."""
        self._readers[source][op] = None
        if source in self._facts:
            self._pass([source], [result])

    def _vary(self, values: Iterable[Value]) -> None:
        for value in values:
            self._join(value, None)

    def _revisit(self, ops: Iterable[Op]) -> None:
        for op in ops:
            if op not in self._queued:
                self._queued.add(op)
                self._queue.append(op)

    def _enter(self, block: Block) -> None:
        if block not in self._live:
            self._live.add(block)
            self._revisit(block)

    def _enter_blindly(self, op: Op) -> None:
        for block in (block for region in op.regions for block in region.blocks[:1]):
            self._vary(block.arguments)
            self._enter(block)

    # What each op tells.

    def _visit(self, op: Op) -> None:
        if op.successors:
            self._branch(op)
        elif op.definition.flow:
            self._flow(op, op)
        elif op.regions:
            if not self._is_only_called(op):
                self._enter_blindly(op)
            self._vary(op.results)
        elif callee := self._callee(op):
            self._pass(op.operands, callee.body.arguments)
            self._enter(callee.body)
            for returned, result in zip(self._returned(callee), op.results):
                self._follow(returned, result, op)
        else:
            self._fold(op)
        if not (op.next or op.successors) and (parent := op.parent):
            self._leave(parent, op)

    def _leave(self, parent: Op, end: Op) -> None:
        if has_body(parent):
            is_return = end.definition.dialect is parent.definition.dialect
            for at, returned in enumerate(self._returned(parent)):
                self._join(returned, self._facts[end.operands[at]] if is_return else None)
        elif parent.definition.flow and parent is not self._root:
            self._flow(parent, end)

    def _number(self, op: Op) -> int | None:
        """The first operand, if that is a constant integer."""
        fact = self._facts[op.operands[0]] if op.operands else None
        return fact.result.constant.value if fact and isinstance(fact.result.constant, IntegerAttr) else None

    def _branch(self, op: Op) -> None:
        self._vary(op.results)
        if not (branching := op.definition.branching):
            for block in op.successors:
                self._vary(block.arguments)
                self._enter(block)
            return
        edges, number = edges_of(op), self._number(op)
        taken = None if number is None else edges[branching.taken(op, number)].block
        for block, values in edges:
            if taken in (None, block):
                self._pass(values, block.arguments)
                self._enter(block)

    def _flow(self, op: Op, source: Op) -> None:
        """Control goes on from `source`, which is the op itself or ends one of its blocks."""
        assert op.definition.flow and op.definition.links
        links = op.definition.links(op)
        for region in op.definition.flow(op, source, self._number(source)):
            given = {
                value: source.operands[at]
                for link in links
                for origin, at in link.sources
                if origin is source
                for value in link.values
            }
            for target in region.blocks[0].arguments if region else op.results:
                self._join(target, self._facts[given[target]] if target in given else None)
            if region:
                self._enter(region.blocks[0])

    def _callee(self, op: Op) -> Op | None:
        """The function that an op calls, if that is inside the root."""
        if not is_call(op) or not (table := nearest_table(op)):
            return None
        callee = self._symbols(table).get(op.attrs.symbol(op.definition.callee))
        return callee if callee and has_body(callee) and callee.is_inside(self._root) else None

    def _is_only_called(self, op: Op) -> bool:
        if not has_body(op) or visibility(op) == "public" or symbol_name(op) in self._escaping:
            return False
        return visibility(op) == "private" or op.parent is self._rewriter.program.root

    def _fold(self, op: Op) -> None:
        if op.definition.constant:
            attrs = {name: op.attrs.get(name) for name in op.definition.attributes}
            self._join(op.result, self._shared(op.definition.create((), op.result_types, attrs)))
        elif (outcome := self._folded(op)) is None or isinstance(outcome, Update):
            self._vary(op.results)
        else:
            for new, result in zip(outcome if isinstance(outcome, Sequence) else [outcome], op.results):
                if isinstance(new, Attribute):
                    self._join(result, self._materialized(new, result, op.definition.dialect))
                elif new.type is not result.type or new is result:
                    self._join(result, None)
                elif new.op and not new.op.block:
                    self._join(result, new.op)
                else:
                    self._follow(new, result, op)

    def _folded(self, op: Op) -> Folded:
        """What the first fold that matches makes of the op: as it stands, or with constants for operands."""
        operands = op.operands
        known = {x: Value(x.type, fact) for x in operands if x.constant is None and (fact := self._facts[x])}
        for operand, stand_in in known.items():
            stand_in.users = operand.users
        trials = [operands, tuple([known.get(x, x) for x in operands])] if known else [operands]
        try:
            for rule, trial in product(self._folds[op.definition], trials):
                op.operands = trial
                outcome: Folded = rule.function(op)
                is_swap = isinstance(outcome, Update) and all(x in trial for x in outcome.operands or ())
                if outcome is not None and not is_swap:
                    return outcome
            return None
        finally:
            op.operands = operands

    def _materialized(self, value: Attribute, result: Value, dialect: Dialect | None) -> Fact:
        constant = self._rewriter.detached_constant(value, result.type, dialect)
        return constant and self._shared(constant)

    def _shared(self, constant: Op) -> Fact:
        """Weights that are not in the file may differ, though they look the same."""
        value = constant.result.constant
        if self._rewriter.program.is_absent(value) and not self._rewriter.choice.as_mlir_opt:
            return None
        return self._constants.setdefault((constant.definition, value, constant.result.type), constant)
