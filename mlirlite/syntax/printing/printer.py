"""Writes ops as mlir-opt does. A custom form's text comes from its `Syntax`, given the printer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from ...ir.attributes import DictAttr
from ...ir.definitions import RELEASE, SEGMENTS, OpDefinition
from ...ir.dominance import predecessors
from ...ir.interned import Attribute
from ...ir.locations import Location
from ...ir.ops import Argument, Block, Op, Region, Value
from ...ir.program import Program
from ...ir.strings import quote
from ...ir.types import print_results
from .aliases import AliasedTexts
from .naming import Names, group_of

_type_of = attrgetter("type")
_quoted = cache(quote)


class PrintOptions(NamedTuple):
    generic: bool = False
    local_scope: bool = False
    """No aliases and no resource section."""
    debug_info: bool = False
    keep_names: bool = False
    elide_above: int | None = None
    elide_resources_above: int | None = None
    hex_above: int = 100
    release: int | None = None
    """Whose TOSA syntax to use; by default, the input's."""
    skip_regions: bool = False
    unique_names: bool = False
    """No number is used twice in the file."""
    names_from_locations: bool = False
    value_users: bool = False
    """A comment says who uses each value."""
    pretty_locations: bool = False
    """As in a stack trace, which cannot be read back."""
    maybe_invalid: bool = False
    """The generic form, which any op can be printed in, but for those that are kept as text."""


class Printer:
    def __init__(self, program: Program, root: Op, options: PrintOptions) -> None:
        self.program = program
        self.options = options = options._replace(generic=True) if options.maybe_invalid else options
        self.release = options.release or program.release
        self.texts = AliasedTexts(not options.local_scope, program.written_as)
        self.texts.elide_above, self.texts.hex_above = options.elide_above, options.hex_above
        self.texts.release, self.texts.pretty_locations = self.release, options.pretty_locations
        is_asked_for = options.release or options.hex_above != PrintOptions().hex_above
        self.texts.lists_bits = program.lists_bits and self.release == RELEASE and not is_asked_for
        self.text = self.texts.__getitem__
        """The text of a type or an attribute."""
        self._names = Names(root, options)
        self.name = self._names.__getitem__
        self.indent = ""
        self._is_generic, self._has_endings = options.generic, options.debug_info or options.value_users
        self.pieces: list[str] = []
        self._default_dialect = "builtin"
        self._labels: dict[Block, str] = {}
        self.cache: dict[tuple[object, ...], str] = {}
        """Signatures, dictionaries and the like that were written, by all that they depend on."""
        self._generic_attrs = cache(self._print_generic_attrs)

    # For custom forms.

    def names(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self.name, values))

    def types(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self.text, map(_type_of, values)))

    def signature(self, op: Op) -> str:
        """`(operand types) -> result types`."""
        key = (len(op.results), *map(_type_of, op.operands + op.results))
        if (text := self.cache.get(key)) is None:
            text = f"({self.types(op.operands)}) -> {print_results(op.result_types, self.texts)}"
            self.cache[key] = text
        return text

    def dictionary(self, op: Op, *shown: str, keyword: str = "") -> str:
        """` {...}` with the attributes neither `shown` elsewhere nor at their default; or nothing."""
        if len(op.attrs.entries) <= len(shown) and all(map(shown.__contains__, op.attrs.entries)):
            return ""
        key = (op.definition, op.attrs, shown)
        if (text := self.cache.get(key)) is None:
            known = op.definition.attributes
            implied = [
                name for name, attr in op.attrs.items() if name in known and attr is known[name].implied
            ]
            hidden = {*shown, *implied, *_segments(op.definition)}
            rest = None if hidden.issuperset(op.attrs.entries) else op.attrs.without(*hidden)
            text = self.cache[key] = f" {keyword}{keyword and ' '}{self.text(rest)}" if rest else ""
        return text

    def argument(self, argument: Argument, attrs: DictAttr | None = None) -> str:
        text = f"{self.name(argument)}: {self.text(argument.type)}"
        if attrs:
            text += f" {self.texts.without_new_aliases(attrs)}"
        return text + self.argument_location(argument) if self.options.debug_info else text

    def argument_location(self, argument: Argument) -> str:
        if not self.options.debug_info:
            return ""
        return f" {self.texts.argument_location(self._location(argument))}"

    def label(self, block: Block) -> str:
        return self._labels.get(block, "^?")

    def region(
        self, before: str, region: Region, *, entry_label: bool = True, terminators: bool = True
    ) -> None:
        """Writes the text that leads up to a region, then the region. A form returns only its tail."""
        assert region.op
        if self.options.skip_regions:
            self.pieces.append(before + "{...}")
            return
        self.pieces.append(before + "{\n")
        outer, blocks = (self.indent, self._default_dialect), region.blocks
        self._default_dialect = region.op.definition.default_dialect
        for number, block in enumerate(blocks):
            self._labels[block] = f"^bb{number}"
        sources = predecessors(region) if len(blocks) > 1 else {}
        for block in blocks:
            if block is not blocks[0]:
                self._block_heading(block, self._predecessor_note(sources[block]))
            elif entry_label and (block.arguments or not block.first):
                self._block_heading(block, "")
            self.indent += "  "
            if self.options.value_users:
                from .users import argument_notes

                self.pieces += (f"{self.indent}// {note}\n" for note in argument_notes(block, self._names))
            op = block.first
            while op and (terminators or op.next or not op.definition.terminator):
                self.op(op)
                op = op.next
            self.indent = outer[0]
        self._default_dialect = outer[1]
        self.pieces.append(self.indent + "}")

    def region_text(self, region: Region, *, entry_label: bool = True, terminators: bool = True) -> str:
        outer, self.pieces = self.pieces, []
        self.region("", region, entry_label=entry_label, terminators=terminators)
        text, self.pieces = "".join(self.pieces), outer
        return text

    # The frame around every form.

    def op(self, op: Op) -> None:
        ending = self._ending(op) if self._has_endings else "\n"
        results, definition = op.results, op.definition
        if len(results) == 1:
            start = f"{self.indent}{self.name(results[0])} = "
        else:
            start = f"{self.indent}{self._groups(results)} = " if results else self.indent
        syntax = definition.syntax
        is_generic = self._is_generic and not (self.options.maybe_invalid and definition.is_opaque)
        if syntax and not is_generic and not (syntax.lacks and syntax.lacks(op, self)):
            self.pieces.append(start + _written_name(definition.name, self._default_dialect))
            self.pieces.append(syntax.print(op, self) + ending)
        else:
            self.pieces.append(start)
            self.pieces.append(self._generic_form(op) + ending)

    def _ending(self, op: Op) -> str:
        location = f" {self.texts.op_location(self._location(op))}" if self.options.debug_info else ""
        if self.options.value_users:
            from .users import op_note

            if note := op_note(op, self._names):
                return f"{location} // {note}\n"
        return f"{location}\n"

    def _groups(self, results: Sequence[Value]) -> str:
        groups = Counter(group_of(self.name(result)) for result in results)
        return ", ".join(name if size == 1 else f"{name}:{size}" for name, size in groups.items())

    def _generic_form(self, op: Op) -> str:
        if op.definition.is_opaque:
            problem = "it is not registered, so its custom form does not tell its attributes and types"
            raise self.program.error(op, f"cannot be printed in generic form: {problem}")
        pieces, operands = self.pieces, self.names(op.operands) if op.operands else ""
        successors = f"[{', '.join(map(self.label, op.successors))}]" if op.successors else ""
        pieces += f"{_quoted(op.definition.name)}({operands}){successors}", ""
        # Aliases are numbered as mlir-opt meets them: in the regions, then the types, then the attributes.
        properties_at = len(pieces) - 1
        for region in op.regions:
            self.region(" (" if region is op.regions[0] else ", ", region)
        signature = self.signature(op)
        attrs = op.attrs | op.definition.derived(op) if op.definition.derived else op.attrs
        pieces[properties_at], dictionary = self._generic_attrs(op.definition, attrs, op.opaque)
        return f"{')' if op.regions else ''}{dictionary} : {signature}"

    def _print_generic_attrs(
        self, definition: OpDefinition, attrs: DictAttr, opaque: Attribute | None
    ) -> tuple[str, str]:
        """The `<properties>`, and the dictionary of all other attributes."""
        for name, constraint in definition.attributes.items():
            if constraint.since > self.release and attrs.get(name) is constraint.default:
                attrs = attrs.without(name)
        inherent = [*definition.attributes, *_segments(definition)]
        for value in attrs.entries.values():
            self.text(value)
        if inherent and all(name in inherent for name in attrs):
            return f" <{self.text(attrs)}>" if attrs else "", ""
        others = attrs.without(*inherent)
        properties = attrs.without(*others) or opaque
        return (
            "" if properties is None else f" <{self.text(properties)}>",
            f" {self.text(others)}" if others else "",
        )

    def _block_heading(self, block: Block, note: str) -> None:
        arguments = f"({', '.join(map(self.argument, block.arguments))})" if block.arguments else ""
        self.pieces.append(f"{self.indent}{self.label(block)}{arguments}:{note}\n")

    def _predecessor_note(self, sources: list[Block]) -> str:
        labels = ", ".join(map(self.label, sources))
        if len(sources) > 1:
            return f"  // {len(sources)} preds: {labels}"
        return f"  // pred: {labels}" if sources else "  // no predecessors"

    def _location(self, item: Op | Argument) -> Location:
        return item.location or self.program.source.location(item.offset)


@cache
def _written_name(name: str, default_dialect: str) -> str:
    dialect, _, mnemonic = name.partition(".")
    return mnemonic if dialect == default_dialect and "." not in mnemonic else name


def _segments(definition: OpDefinition) -> list[str]:
    return [SEGMENTS] if definition.has_segments else []
