"""The elements of a format that stand for a part of the op: operands, types, attributes and regions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...ir.attributes import (
    UNIT,
    DenseArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    print_number,
    scalar_attr,
)
from ...ir.definitions import Constraint, split_by_name
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Region, Value
from ...ir.types import FloatType, IntegralType
from ..printing.printer import Printer
from ..statement import Name
from .cursor import Cursor

Parts = dict[str, Any]
"""What has been read of an op, by the variable's name in the format, such as `$x` or `type($x)`."""


class Element:
    space = ""
    """What is printed before it."""
    children: Sequence[Element] = ()
    branches: Sequence[Sequence[Element]] = ()
    """For a group: the runs of elements that it may print."""

    def is_next(self, cursor: Cursor) -> bool:
        raise NotImplementedError

    def read(self, cursor: Cursor, parts: Parts) -> None:
        raise NotImplementedError

    def read_if_there(self, cursor: Cursor, parts: Parts) -> bool:
        if is_there := self.is_next(cursor):
            self.read(cursor, parts)
        return is_there

    def print(self, op: Op, p: Printer) -> str:
        raise NotImplementedError

    def is_present(self, op: Op) -> bool:
        return any(child.is_present(op) for child in self.children)

    def walk(self) -> Iterator[Element]:
        yield self
        for child in self.children:
            yield from child.walk()


class Variable(Element):
    name: str
    kind: type = Attribute
    """The class of what is read."""
    is_optional = True

    def parse(self, cursor: Cursor) -> Any:
        raise NotImplementedError

    def read(self, cursor: Cursor, parts: Parts) -> None:
        parts[self.name] = self.parse(cursor)

    def takes(self, value: object) -> bool:
        """Whether a hook may give that for it."""
        return isinstance(value, self.kind)

    def get(self, op: Op) -> Any:
        """As a hook's argument, like the next two: to print, just read, and read earlier."""
        raise NotImplementedError

    def give(self, parts: Parts, value: Any) -> None:
        parts[self.name] = value

    def taken(self, parts: Parts) -> Any:
        return parts.get(self.name)


class AttributeVariable(Variable):
    """What its constraint fixes is left unwritten: a number's type, an array's, an enum's name."""

    def __init__(self, key: str, constraint: Constraint) -> None:
        self.name, self.key, self.is_optional = f"${key}", key, constraint.is_optional
        self._constraint = constraint
        self.is_unit = constraint.kind is type(UNIT)
        self.is_qualified = not (constraint.cases or constraint.fixed or constraint.kind is StringAttr)

    @property
    def may_have_type(self) -> bool:
        """Whether a `:` after it could be taken for its own."""
        return self.is_qualified and self._constraint.kind in (None, IntegerAttr, FloatAttr, StringAttr)

    def is_next(self, cursor: Cursor) -> bool:
        constraint = self._constraint
        if self.is_qualified:
            word = cursor.peek()
            is_keyword = word in ("true", "false", "unit", "dense", "dense_resource", "sparse", "array")
            return is_keyword or word in (*'"@[{#',) or cursor.sees("NUMBER") or cursor.sees("TYPE")
        if constraint.cases:
            return cursor.peek() in constraint.cases
        if constraint.kind in (DenseArrayAttr, StringAttr):
            return cursor.peek() == ('"' if constraint.kind is StringAttr else "[")
        return cursor.sees("NUMBER") or cursor.peek() in ("true", "false")

    def read(self, cursor: Cursor, parts: Parts) -> None:
        if not self.is_optional or self.is_next(cursor):
            parts[self.name] = self.parse(cursor)

    def parse(self, cursor: Cursor) -> Attribute:
        cases, kind, type = self._constraint.cases, self._constraint.kind, self._constraint.fixed
        if self.is_qualified or (kind is DenseArrayAttr and cursor.peek() == "array"):
            return cursor.attribute()
        if cases:
            return cases[cursor.keyword(*cases)]
        if not isinstance(type, IntegralType | FloatType):
            return StringAttr(cursor.string())
        if kind is DenseArrayAttr:
            return DenseArrayAttr(cursor.delimited("[", lambda: cursor.number(type), "]"), type)
        return scalar_attr(cursor.number(type), type)

    def raise_flag(self, parts: Parts) -> None:
        parts[self.name] = UNIT

    def get(self, op: Op) -> Attribute | None:
        return op.attrs.get(self.key)

    def is_present(self, op: Op) -> bool:
        return self.get(op) not in (None, self._constraint.implied)

    def print(self, op: Op, p: Printer) -> str:
        attr = self.get(op)
        if attr is None or self.is_qualified:
            return "" if attr is None else p.text(attr)
        if cases := self._constraint.cases:
            return next(word for word, case in cases.items() if case is attr)
        if isinstance(attr, DenseArrayAttr):
            return f"[{', '.join(print_number(number, attr.element) for number in attr.values)}]"
        if isinstance(attr, IntegerAttr | FloatAttr):
            return print_number(attr.value if isinstance(attr, IntegerAttr) else attr.bits, attr.type)
        return p.text(attr)


class Items(Variable):
    """Operands, types or regions. `arity` is "" for one, "?" for one or none, and "*" for any number."""

    terminal: str

    def __init__(self, name: str, arity: str) -> None:
        self.name, self.arity, self.is_optional = name, arity, bool(arity)

    def items(self, op: Op) -> Sequence[Any]:
        raise NotImplementedError

    def is_next(self, cursor: Cursor) -> bool:
        return cursor.sees(self.terminal)

    def parse(self, cursor: Cursor) -> list[Any]:
        if self.arity and not self.is_next(cursor):
            return []
        if self.arity == "*":
            return cursor.separated(lambda: cursor.token(self.terminal))
        return [cursor.token(self.terminal)]

    def is_present(self, op: Op) -> bool:
        return bool(self.items(op))

    def takes(self, value: object) -> bool:
        items = value if self.arity == "*" else [value]
        return isinstance(items, list | tuple) and all(isinstance(item, self.kind) for item in items)

    def _as_argument(self, items: Sequence[Any]) -> Any:
        return list(items) if self.arity == "*" else items[0] if items else None

    def get(self, op: Op) -> Any:
        return self._as_argument(self.items(op))

    def give(self, parts: Parts, value: Any) -> None:
        parts[self.name] = [] if value is None else list(value) if self.arity == "*" else [value]

    def taken(self, parts: Parts) -> Any:
        return self._as_argument(parts.get(self.name, ()))


class Values(Items):
    """One group of the operands, or with no `key` all of them. Results appear only inside `type()`."""

    terminal, kind = "VALUE", Name

    def __init__(self, key: str, arity: str, are_results: bool) -> None:
        super().__init__(f"${key}" if key else "results" if are_results else "operands", arity)
        self.key, self.are_results = key, are_results

    def items(self, op: Op) -> Sequence[Value]:
        if not self.key:
            return op.results if self.are_results else op.operands
        if self.are_results:
            results = op.definition.results
            return op.results if len(results) == 1 else split_by_name(results, op.results)[self.key]
        return op.group(self.key) if self.arity else [op.operand(self.key)]

    def print(self, op: Op, p: Printer) -> str:
        return p.names(self.items(op))


class Types(Items):
    terminal, kind = "TYPE", Type

    def __init__(self, values: Values) -> None:
        super().__init__(f"type({values.name})", values.arity)
        self._values = values

    def items(self, op: Op) -> Sequence[Type]:
        return [value.type for value in self._values.items(op)]

    def print(self, op: Op, p: Printer) -> str:
        return p.types(self._values.items(op))


class Regions(Items):
    """The region at `position`; if variadic, all from there on."""

    terminal, kind = "REGION", Region

    def __init__(self, name: str, arity: str, position: int) -> None:
        super().__init__(name, arity)
        self.is_optional = True
        self._slice = slice(position, None if arity else position + 1)

    def items(self, op: Op) -> Sequence[Any]:
        return op.regions[self._slice]

    def is_present(self, op: Op) -> bool:
        return any(region.blocks for region in self.items(op))

    def print(self, op: Op, p: Printer) -> str:
        return ", ".join(map(p.region_text, self.items(op)))
