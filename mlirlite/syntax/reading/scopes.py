"""Looks up SSA names and block labels, either of which may be used before it is defined."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...errors import clipped
from ...ir.interned import Type
from ...ir.ops import Block, Region, Value
from ...ir.source import Source
from ...ir.types import UNKNOWN, may_be_equal
from ..statement import Name


class _Scope:
    def __init__(self, may_shadow: bool) -> None:
        self.region = Region()
        self.may_shadow = may_shadow
        self.hidden: dict[str, Value | None] = {}
        """For each name defined here, what it meant outside."""
        self.blocks: dict[str, tuple[Block, int]] = {}
        self.doubts: list[tuple[Name, Callable[[Value], None]]] = []
        """Names taken as bound by an unregistered op, and what to do if they are defined later after all."""


class Scopes:
    def __init__(self, source: Source) -> None:
        self.values: dict[str, Value] = {}
        """The visible values. A group's first is under `%x`, its others under `%x#1` and so on."""
        self.awaited: dict[str, tuple[Value, int]] = {}
        """Stand-ins for the values used so far but not defined, with the offset of the first use."""
        self.is_plain = True
        """Whether each use is known to follow its definition, with no branch or isolated op between."""
        self._source = source
        self.innermost = _Scope(False)
        self._open: list[_Scope] = []
        """Those around the innermost, which before any is entered is a stand-in."""
        self._put_off: dict[str, int] = {}

    def _fail(self, offset: int, message: str) -> None:
        """A subclass may return from this, and the lookup then makes the best of it."""
        raise self._source.error(offset, message)

    def _fail_at_end(self, offset: int, message: str) -> None:
        """As in mlir-opt, each undefined name is reported once, and only if all else could be read."""
        self._put_off.setdefault(message, offset)

    def finish(self) -> None:
        self.require_defined()
        if self._put_off:
            places = sorted((offset, message) for message, offset in self._put_off.items())
            first, *first.related = (self._source.error(*place) for place in places)
            raise first

    def enter(self, may_shadow: bool) -> Region:
        self._open.append(self.innermost)
        self.innermost = _Scope(may_shadow or self.innermost.may_shadow)
        return self.innermost.region

    def leave(self) -> None:
        scope, self.innermost = self.innermost, self._open.pop()
        for label, (block, offset) in scope.blocks.items():
            if not block.region:
                self._fail(offset, f"reference to an undefined block {clipped(label)}")
        for doubted, settle in scope.doubts:
            self.is_plain = False
            if doubted.text in scope.hidden:
                settle(self.values[doubted.text])
            else:
                self.innermost.doubts.append((doubted, settle))
        for name, outer in scope.hidden.items():
            if outer:
                self.values[name] = outer
            else:
                del self.values[name]

    def require_defined(self, since: int = 0) -> None:
        """Fails on a name that was first used after the offset `since` and has no definition."""
        for name, (_, offset) in [*self.awaited.items()]:
            if offset >= since:
                del self.awaited[name]
                self._fail_at_end(offset, f"use of undeclared SSA value name {clipped(name)}")

    def use(self, name: Name, type: Type) -> Value:
        key = name.text.removesuffix("#0")
        value = self.values.get(key)
        if value is None:
            if (group := key.partition("#")[0]) in self.values:
                self._fail(name.offset, f"{clipped(group)} has no result {clipped(key[len(group) :])}")
                return Value(type)
            self.is_plain = False
            value = self.awaited.setdefault(key, (Value(type), name.offset))[0]
        self.agree(value, type, name)
        return value

    def define(self, name: Name, values: Sequence[Value]) -> None:
        scope = self.innermost
        if "#" in name.text:
            self._fail(name.offset, "a definition cannot have a result number")
        if name.text in (scope.hidden if scope.may_shadow else self.values):
            self._fail(name.offset, f"redefinition of SSA value {clipped(name.text)}")
        for number, value in enumerate(values):
            key = f"{name.text}#{number}" if number else name.text
            value.name = f"{name.text}#{number}" if len(values) > 1 else key
            scope.hidden.setdefault(key, self.values.get(key))
            self.values[key] = value
            if key in self.awaited:
                stand_in, _ = self.awaited.pop(key)
                self.agree(value, stand_in.type, name)
                stand_in.replace_uses(value)

    def agree(self, value: Value, type: Type, name: Name) -> None:
        """Checks a use against the value's type, or takes the type from it."""
        if value.type is UNKNOWN:
            value.type = type
        elif type is not value.type and type is not UNKNOWN and not may_be_equal([type], [value.type]):
            problem = f"has the type {clipped(value.type)}, but is used as {clipped(type)}"
            self._fail(name.offset, f"value {clipped(name.text)} {problem}")

    def block(self, label: Name) -> Block:
        return self.innermost.blocks.setdefault(label.text, (Block(), label.offset))[0]

    def begin_block(self, label: Name) -> Block:
        block = self.block(label)
        if block.region:
            self._fail(label.offset, f"redefinition of block {clipped(label.text)}")
            block = Block()
        self.is_plain &= not self.innermost.region.blocks
        return self.innermost.region.append(block)

    @property
    def current_block(self) -> Block:
        region = self.innermost.region
        return region.blocks[-1] if region.blocks else region.append(Block())
