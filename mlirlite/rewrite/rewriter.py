"""Every edit goes through the rewriter, so that the driver looks again at whatever it touches."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..ir.attributes import NO_ATTRS, DictAttr
from ..ir.definitions import OpDefinition
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Region, Value
from ..ir.types import UNKNOWN
from .rules import Update
from .worklist import Worklist

Define = Callable[[str], OpDefinition]
"""Finds an op's definition by its name."""


class Rewriter:
    def __init__(self, root: Op, worklist: Worklist, release: int, define: Define) -> None:
        self.root = root
        """The op being rewritten. New ops go just before it, and take its place in the source."""
        self.release = release
        """The LLVM release whose forms may be built."""
        self.edits = 0
        """How many it has made, by which the driver tells whether a rule changed anything."""
        self._define = define
        self._worklist = worklist
        self._anchor: Op | None = None

    def create(
        self,
        definition: OpDefinition | str,
        operands: Sequence[Value | Sequence[Value]] = (),
        result_types: Type | Sequence[Type] = (),
        attrs: Mapping[str, Attribute | None] | DictAttr = NO_ATTRS,
        regions: Sequence[Region] = (),
    ) -> Op:
        """Builds and inserts an op, given its definition or name. Give a list for each variadic operand."""
        if isinstance(definition, str):
            definition = self._define(definition)
        return self.insert(definition.create(operands, result_types, attrs, regions))

    def insert(self, op: Op) -> Op:
        """Inserts a detached op, such as a clone."""
        anchor = self._anchor or self.root
        assert anchor.block, "the op before which to insert is erased"
        anchor.block.insert(op, anchor)
        self.edits += 1
        for new in op.walk():
            if not new.offset:
                new.offset, new.location = self.root.offset, self.root.location
            for argument in new.region_arguments():
                argument.offset = argument.offset or new.offset
            self._worklist.push(new)
        return op

    @contextmanager
    def before(self, anchor: Op) -> Iterator[None]:
        """Makes new ops go before another op for a while."""
        outer, self._anchor = self._anchor, anchor
        try:
            yield
        finally:
            self._anchor = outer

    def update(self, op: Op, change: Update) -> None:
        operands, segments = op.definition.flatten(change.operands or ())
        if op.definition.is_carried_as_text and not _keeps_text(op, change, operands):
            raise TypeError(
                f"{op.name} is kept as text, so only operands of the same types can be swapped in"
            )
        if change.operands is not None:
            op.set_operands(operands)
        if change.attrs or segments:
            op.attrs = op.definition.with_defaults({**op.attrs.entries, **change.attrs, **segments})
        for result, type in zip(op.results, change.result_types or ()):
            result.type = type
        self._worklist.push(op)
        self.edits += 1

    def replace_uses(self, old: Value, new: Value) -> None:
        if new.type is UNKNOWN:
            new.type = old.type
        if not may_stand_for(new, old) and any(user.definition.is_carried_as_text for user in old.users):
            raise TypeError(f"an unmodelled op uses {old.type}, and its text cannot change to {new.type}")
        for user in reversed(old.users):
            self._worklist.push(user)
        old.replace_uses(new)
        self.edits += 1

    def replace(self, op: Op, values: Sequence[Value]) -> None:
        """Makes the users of `op` use `values`, and erases it."""
        if len(values) != len(op.results):
            raise ValueError(f"{len(values)} values cannot replace the {len(op.results)} of {op.name}")
        for old, new in zip(op.results, values):
            if new.name is None and len(values) == 1:
                new.name = old.name
            self.replace_uses(old, new)
        self.discard(op)

    def erase(self, op: Op) -> None:
        for user in (user for result in op.results for user in result.users):
            raise ValueError(f"{op.name} cannot be erased while {user.name} uses it")
        self.discard(op)

    def discard(self, op: Op) -> None:
        """Erases an op whose users, if it has any, are about to go too."""
        self.edits += 1
        for gone in reversed(op.walk()) if op.regions else (op,):
            self._worklist.push_producers(gone)
            self._worklist.pop(gone, None)
            gone.erase()


def may_stand_for(new: Value, old: Value) -> bool:
    """Whether they have one type, as far as the text of unmodelled ops shows."""
    return new.type is old.type or new.type is UNKNOWN or old.type is UNKNOWN


def _keeps_text(op: Op, change: Update, operands: list[Value]) -> bool:
    if change.attrs or change.result_types:
        return False
    return len(operands) == len(op.operands) and all(map(may_stand_for, operands, op.operands))
