"""One op's whole custom form: checks that its format can work, and makes a statement of what is read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any

from ...errors import MlirError
from ...ir.definitions import Constraint, OpDefinition, segment_sizes
from ...ir.interned import Type
from ...ir.ops import Op, Region, Value
from ..printing.printer import Printer
from ..statement import Statement
from .cursor import Cursor, Derived
from .elements import Dictionary, Hook, Literal, Properties, Whitespace, in_print_order, print_all, set_spaces
from .notation import Notation
from .variables import AttributeVariable, Parts, Regions, Variable

if TYPE_CHECKING:
    from . import Format


def _bare(name: str) -> str:
    return name.rstrip("*?")


class Form:
    def __init__(self, format: Format, definition: OpDefinition) -> None:
        notation = Notation(format, definition)
        self._definition, self._regions = definition, format.regions
        self._elements = notation.elements()
        everything = [inner for element in self._elements for inner in element.walk()]
        variables = [element for element in everything if isinstance(element, Variable)]
        self._names = Counter(variable.name for variable in variables)
        self._attributes = [variable for variable in variables if isinstance(variable, AttributeVariable)]
        self._sources = self._type_sources(format.derived)
        self._infers_results = any(_bare(name) not in self._sources for name in definition.results)
        if problem := self._missing() or self._ambiguous(everything):
            raise notation.error(problem, 0)
        set_spaces(self._elements)
        shown = [attribute.key for attribute in self._attributes]
        for dictionary in (variable for variable in variables if isinstance(variable, Dictionary)):
            is_apart = "prop-dict" in self._names and not isinstance(dictionary, Properties)
            dictionary.shown = [*definition.attributes] if is_apart else shown

    def _type_sources(self, derived: Mapping[str, Derived]) -> dict[str, str | Type | Derived]:
        """For each operand and result: the variable that gives its type, its one type, or a rule for it."""
        definition, sources = self._definition, dict[str, str | Type | Derived]()
        for whole, group in ("operands", definition.operands), ("results", definition.results):
            for name, constraint in group.items():
                if f"type(${_bare(name)})" in self._names or f"type({whole})" in self._names:
                    sources[_bare(name)] = f"type(${_bare(name)})"
                elif constraint.fixed and (whole == "operands" or name == _bare(name)):
                    sources[_bare(name)] = constraint.fixed
        for name, derivation in derived.items():
            if derivation.source in sources:
                sources.setdefault(name, derivation)
        for names in definition.same_type:
            # Only what is always there can tell the type of the others.
            sure = [name for name in names if name in definition.operands or name in definition.results]
            known = [sources[name] for name in sure if name in sources]
            known += [
                f"${item.key}" for item in self._attributes if item.key in names and not item.is_optional
            ]
            for name in names:
                if known and (name in sure or name in map(_bare, definition.operands)):
                    sources.setdefault(name, known[0])
        return sources

    def _missing(self) -> str:
        definition, names = self._definition, self._names
        for name, count in names.items():
            if count > 1:
                return f"{name} stands {count} times"
        if "attr-dict" not in names:
            return "attr-dict is missing, where other attributes would stand"
        if "operands" in names and definition.has_segments:
            return "'operands' cannot tell several optional or variadic operands apart"
        for whole, group in ("operands", definition.operands), ("regions", self._regions):
            for name in map(_bare, group):
                if (whole in names) == (f"${name}" in names):
                    return f"${name} stands in '{whole}' too" if whole in names else f"${name} is missing"
        for name in map(_bare, [*definition.operands, *(() if definition.types else definition.results)]):
            if name not in self._sources:
                return f"nothing tells the type of ${name}: add type(${name}), or fix or derive its type"
        return ""

    def _ambiguous(self, everything: Sequence[object]) -> str:
        for before, after in pairwise(
            e for e in in_print_order(self._elements) if not isinstance(e, Whitespace)
        ):
            is_colon = isinstance(after, Literal) and after.text == ":"
            if isinstance(before, AttributeVariable) and before.may_have_type and is_colon:
                return f"the `:` after {before.name} would be read as the start of that attribute's type"
            if type(before) is Dictionary and not before.keyword and isinstance(after, Regions):
                return f"the region {after.name} would be read as attr-dict; use attr-dict-with-keyword"
        seen = set()
        for element in everything:
            if isinstance(element, Variable):
                seen.add(element.name)
            for earlier in element.references if isinstance(element, Hook) else ():
                if earlier.name not in seen:
                    return f"ref({earlier.name}) stands before {earlier.name} is read"
        return ""

    def print(self, op: Op, p: Printer) -> str:
        return print_all(self._elements, op, p)

    def read(self, cursor: Cursor) -> Statement:
        definition, parts = self._definition, Parts()
        start = cursor.reader.position - len(definition.name)
        for element in self._elements:
            element.read(cursor, parts)
        try:
            return self._statement(parts)
        except _Mismatch as mismatch:
            raise cursor.error(f"'{definition.name}' op {mismatch}", start) from None

    def _statement(self, parts: Parts) -> Statement:
        definition = self._definition
        if "operands" in parts:
            _deal(parts, "${}", parts["operands"], definition.operands, "operands")
        groups = {name: parts.get(f"${name}", ()) for name in map(_bare, definition.operands)}
        if (types := parts.get("type(operands)")) is not None:
            _require_count(types, sum(map(len, groups.values())), "operand types")
            left = iter(types)
            parts.update({f"type(${name})": [*islice(left, len(group))] for name, group in groups.items()})
        if "type(results)" in parts:
            _deal(parts, "type(${})", parts["type(results)"], definition.results, "result types")

        attrs = {attribute.key: parts.get(attribute.name) for attribute in self._attributes}
        if properties := parts.get("prop-dict"):
            attrs |= properties.entries
        if definition.has_segments:
            attrs |= segment_sizes(*groups.values())
        regions = parts.get("regions") or [
            region
            for name in self._regions
            for region in parts.get(f"${_bare(name)}") or [Region()] * (name == _bare(name))
        ]
        operands = [operand for group in groups.values() for operand in group]
        types = [type for name, group in groups.items() for type in self._types(parts, name, len(group))]
        statement = Statement(operands, types, (), attrs, parts.get("attr-dict"), regions)
        statement.result_types = (
            self._inferred(statement)
            if self._infers_results
            else [
                type
                for name in definition.results
                for type in self._types(parts, _bare(name), 1 if name == _bare(name) else None)
            ]
        )
        return statement

    def _types(self, parts: Parts, name: str, count: int | None) -> Sequence[Type]:
        source = self._sources[name]
        if source == f"type(${name})":
            types: Sequence[Type] = parts.get(f"type(${name})", ())
            _require_count(types, len(types) if count is None else count, f"types for '{name}'")
            return types
        if isinstance(source, Type):
            return [source] * (count or 0)
        if isinstance(source, Derived):
            try:
                return [source.rule(*self._types(parts, source.source, 1))] * (count or 0)
            except ValueError as error:
                raise _Mismatch(error) from None
        found = parts.get(source)
        type = (found or [None])[0] if source.startswith("type") else getattr(found, "type", None)
        if not isinstance(type, Type):
            raise _Mismatch(f"takes the type of '{name}' from {source}, which has none")
        return [type] * (count or 0)

    def _inferred(self, statement: Statement) -> Sequence[Type]:
        """The op's own rules tell, given stand-ins for its operands."""
        definition = self._definition
        attrs = definition.with_defaults(statement.attrs)
        for name, constraint in definition.attributes.items():
            if not (constraint.test(attrs[name]) if name in attrs else constraint.is_optional):
                raise _Mismatch(f"requires attribute '{name}', {constraint.description}")
        try:
            return definition.create([*map(Value, statement.operand_types)], None, attrs).result_types
        except (MlirError, RecursionError):
            raise
        except Exception as error:  # The rules take the op for a valid one.
            raise _Mismatch(f"has no result type for these operands: {error}") from None


class _Mismatch(Exception):
    """The text fits the format, but its counts or types do not add up."""


def _require_count(items: Sequence[object], count: int, what: str) -> None:
    if len(items) != count:
        raise _Mismatch(f"expected {count} {what}, but found {len(items)}")


def _deal(parts: Parts, key: str, items: Iterable[Any], names: Mapping[str, Constraint], what: str) -> None:
    """Shares out what was read as one list. The one variadic name takes what the others leave."""
    items, required = [*items], sum(name == _bare(name) for name in names)
    _require_count(items, required if required == len(names) else max(len(items), required), what)
    left = iter(items)
    for name in names:
        parts[key.format(_bare(name))] = [*islice(left, 1 if name == _bare(name) else len(items) - required)]
