"""Every edit goes through the rewriter, so that the driver looks again at whatever it touches."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from ..ir.attributes import NO_ATTRS, DictAttr
from ..ir.definitions import OpDefinition
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Region, Value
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
        attrs = change.attrs
        if change.operands is not None:
            operands, segments = op.definition.flatten(change.operands)
            op.set_operands(operands)
            attrs = {**attrs, **segments}
        if attrs:
            op.attrs = op.definition.with_defaults({**op.attrs.entries, **attrs})
        for result, type in zip(op.results, change.result_types or ()):
            result.type = type
        self._worklist.push(op)

    def replace_uses(self, old: Value, new: Value) -> None:
        if new.type is not old.type and any(user.definition.is_carried_as_text for user in old.users):
            raise TypeError(f"an unmodelled op uses {old.type}, and its text cannot change to {new.type}")
        for user in reversed(old.users):
            self._worklist.push(user)
        old.replace_uses(new)

    def replace(self, op: Op, values: Sequence[Value]) -> None:
        """Makes the users of `op` use `values`, and erases it."""
        assert len(values) == len(op.results), f"{len(values)} values cannot replace the results of {op.name}"
        for old, new in zip(op.results, values):
            if new.name is None and len(values) == 1:
                new.name = old.name
            self.replace_uses(old, new)
        self.erase(op)

    def erase(self, op: Op) -> None:
        for gone in reversed(op.walk()) if op.regions else (op,):
            self._worklist.push_producers(gone)
            self._worklist.pop(gone, None)
            gone.erase()
