"""The one size budget: the weights that leave a run are at most those that came, plus 64 KiB or 1%."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from ..ir.attributes import NO_ATTRS
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.packing import byte_size, is_number
from ..ir.program import Program
from ..ir.types import INDEX, ShapedType, element_of
from ..rewrite.listener import Listener
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE, Rule

_ALLOWANCE, _SHARE = 64 * 1024, 0.01
TINY = 1024
"""The bytes of a constant that is no weight to speak of, such as a shape or a short bias."""
_KEPT_FOR_TINY = 8 * TINY
"""So that a table cannot take what the shapes and biases after it need."""


def bytes_of(type: Type) -> int:
    """Of a value of a static type."""
    held = type.held_as
    element = element_of(held).held_as
    count = held.size if isinstance(held, ShapedType) else 1
    return count * byte_size(element) if is_number(element) else 0


def weight(constant: Attribute | None) -> int:
    """The bytes that it takes in a file. A splat takes those of one element."""
    match constant:
        case DenseAttr(is_splat=True):
            return bytes_of(constant.type.element)
        case DenseAttr() | ResourceAttr() if constant.type.is_static:
            return bytes_of(constant.type)
        case SparseAttr():
            return weight(constant.indices) + weight(constant.values)
    return 0


def is_splat(constant: Attribute | None) -> bool:
    return isinstance(constant, DenseAttr) and constant.is_splat


def inline_weight(constant: Attribute | None) -> int:
    """What each op that holds it costs. A splat, or a list of sizes, is no more than the text of any op."""
    is_free = isinstance(constant, DenseAttr) and (constant.is_splat or constant.type.element is INDEX)
    return 0 if is_free or isinstance(constant, ResourceAttr) else weight(constant)


class Budget(Listener):
    """Follows what a program's constants weigh. A blob counts once, for as long as any op names it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._total = 0
        self._held: dict[Op, tuple[int, list[ResourceAttr]]] = {}
        self._holders: Counter[str] = Counter()
        self.inserted(program.root)
        self._came = set(program.blobs)
        self._limit = self._total + max(_ALLOWANCE, int(self._total * _SHARE))

    @staticmethod
    def of(rewriter: Rewriter) -> Budget:
        return next(listener for listener in rewriter.listeners if isinstance(listener, Budget))

    def allows(self, growth: int) -> bool:
        return growth <= 0 or self._total + growth + _KEPT_FOR_TINY * (growth > TINY) <= self._limit

    def freed(self, values: Iterable[Value], users: Iterable[Op]) -> int:
        """The bytes that go once these users have let go of these values."""
        gone, pending = set(users), list(values)
        total, dropped = 0, Counter[str]()
        while pending:
            op = pending.pop().op
            if not op or op in gone or not all(user in gone for x in op.results for user in x.users):
                continue
            if op.is_pure:
                gone.add(op)
                pending += op.operands
                size, resources = self._held.get(op, (0, []))
                dropped.update(attr.name for attr in resources)
                total += size + sum(weight(x) for x in resources if dropped[x.name] == self._holders[x.name])
        return total

    def allows_changing(self, constant: Value, users: Iterable[Op]) -> bool:
        """Whether these users may get a changed copy, and so may each of the others."""
        size = weight(constant.constant)
        if is_splat(constant.constant) or self.freed([constant], users) >= size:
            return True
        return self.allows(size if size <= TINY else size * len(constant.users))

    def release(self, value: Value, rewriter: Rewriter) -> None:
        """Erases what only an unused value needed, and frees its weights now: the collector may be off."""
        pending = [value]
        while pending:
            op = pending.pop().op
            if op and op.block and op.is_dead:
                resources = self._held.get(op, (0, []))[1]
                rewriter.erase(op)
                pending += op.operands
                if op.definition.constant:
                    op.attrs = NO_ATTRS
                for attr in resources:
                    if not self._holders[attr.name] and attr.name not in self._came:
                        del self._program.blobs[attr.name]

    def try_rule(self, rule: Rule, op: Op, attempt: Callable[[], bool]) -> bool:
        """The canonicalizer knows of no budget, so it leaves what may exceed it to `--fold-constants`."""
        for operand in op.operands:
            if operand.op in self._held and CANONICALIZE.rules.get((rule.name, rule.roots)) is rule:
                return self._allows_any_fold(op, operand) and attempt()
        return attempt()

    def _allows_any_fold(self, op: Op, constant: Value) -> bool:
        if any(operand.constant is None for operand in op.operands):
            return not op.definition.elementwise or self.allows(inline_weight(constant.constant))
        types = [type for type in op.result_types if isinstance(type, ShapedType) and type.is_static]
        return self.allows(sum(map(bytes_of, types)))

    def inserted(self, op: Op) -> None:
        for inner in op.walk() if op.regions else (op,):
            self.changed(inner)

    def changed(self, op: Op) -> None:
        self.erasing(op)
        if attrs := op.attrs.entries:
            size = inline_weight(attrs.get(op.definition.constant))
            resources = [x for x in attrs.values() if isinstance(x, ResourceAttr) and self._program.blob(x)]
            if size or resources:
                self._held[op] = size, resources
                self._total += size + sum(weight(x) for x in resources if not self._holders[x.name])
                self._holders.update(attr.name for attr in resources)

    def erasing(self, op: Op) -> None:
        if op in self._held:
            size, resources = self._held.pop(op)
            self._holders.subtract(attr.name for attr in resources)
            self._total -= size + sum(weight(x) for x in resources if not self._holders[x.name])


@contextmanager
def budgeted(rewriter: Rewriter) -> Iterator[Budget]:
    """Stands around a pass. One that another runs shares that one's budget."""
    if any(isinstance(listener, Budget) for listener in rewriter.listeners):
        yield Budget.of(rewriter)
        return
    rewriter.listeners.insert(0, budget := Budget(rewriter.program))
    try:
        yield budget
    finally:
        rewriter.listeners.remove(budget)


def release(value: Value, rewriter: Rewriter) -> None:
    Budget.of(rewriter).release(value, rewriter)
