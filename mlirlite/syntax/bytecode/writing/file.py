"""Writes a whole file of bytecode: its ops, and the sections that list what they refer to."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping

from ....ir.attributes import DictAttr
from ....ir.interned import Attribute
from ....ir.locations import Location
from ....ir.ops import Argument, Block, Op, Region, Value
from ....ir.packing import ALIGNMENT_BYTES, Hex
from ....ir.program import Program
from ....ir.source import MAGIC
from ....ir.strings import unquote
from ..sections import Has, Resource, SectionId, Since
from .encoding import Numbering, Stream, flagged, many, number, numbers, text
from .entries import BUILTIN, EntryWriter


def write(
    program: Program, release: int, version: int | None, known: Container[str]
) -> Iterable[bytes | memoryview]:
    """The file in pieces, so that no weight is copied whole. Any error is raised before the first.

    `known` are the dialects that its reader may have, whether or not we do.
    """
    return _Writer(program, release, Since.NEWEST if version is None else version, known).file()


class _Writer:
    def __init__(self, program: Program, release: int, version: int, known: Container[str]) -> None:
        self._program, self._release, self._version, self._known = program, release, version, known
        self._entries = EntryWriter(release)
        self._strings = self._entries.strings
        self._dialects = Numbering[str]()
        self._dialects["builtin"]  # It comes first.
        self._op_names = Numbering[str]()
        self._properties = Numbering[Attribute]()
        self._values: dict[Value, int] = {}
        self._blocks: dict[Block, int] = {}
        self._ops = bytearray()

    def file(self) -> Stream:
        """Each section is made after those that add to its list."""
        root = self._program.root
        self._ops += flagged(1, False)
        self._op(root, 0)
        sections = {SectionId.OPS: Stream(bytes(self._ops))}
        if self._version >= Since.PROPERTIES:
            packed = map(self._entries.attribute, self._properties)
            sections[SectionId.PROPERTIES] = Stream(many(number(len(each)) + each for each in packed))
        sections[SectionId.ENTRY_SIZES], sections[SectionId.ENTRIES] = self._entries.sections()
        sections[SectionId.RESOURCE_SIZES], sections[SectionId.RESOURCES] = self._resources()
        sections[SectionId.DIALECTS] = self._names()
        strings = [*map(text, self._strings)]
        sections[SectionId.STRINGS] = Stream(many(number(len(each)) for each in reversed(strings)), *strings)

        file = Stream(MAGIC, number(self._version), text(f"MLIR{self._release}.0 by mlirlite"))
        for id, contents in sections.items():
            file.section(id, contents)
        return file

    def _op(self, op: Op, free: int) -> None:
        """`free` is the first number that no value around it has."""
        entries = self._entries
        attrs, properties = self._attributes(op)
        is_isolated = op.definition.isolated or not op.parent
        parts = {
            Has.ATTRIBUTES: attrs and entries.attribute(attrs),
            Has.PROPERTIES: properties is not None and number(self._properties[properties]),
            Has.RESULTS: op.results and many(map(entries.type, op.result_types)),
            Has.OPERANDS: op.operands
            and numbers(len(op.operands), *map(self._values.__getitem__, op.operands)),
            Has.SUCCESSORS: op.successors and many(number(self._blocks[block]) for block in op.successors),
            Has.REGIONS: op.regions and flagged(len(op.regions), is_isolated),
        }
        present = {flag: part for flag, part in parts.items() if isinstance(part, bytes)}
        self._ops += number(self._op_names[op.name]) + bytes([sum(present)])
        self._ops += entries.attribute(self._location(op)) + b"".join(present.values())
        start = len(self._ops)
        for region in op.regions:
            self._region(region, 0 if is_isolated else free)
        if op.regions and is_isolated and self._version >= Since.REGION_SECTIONS:
            self._ops[start:start] = bytes([SectionId.OPS]) + number(len(self._ops) - start)

    def _attributes(self, op: Op) -> tuple[DictAttr, Attribute | None]:
        """Those that go by name, and the properties of an unregistered op that stay apart."""
        definition, attrs, properties = op.definition, op.attrs, op.opaque
        if definition.is_opaque:
            problem = "it is not registered, so its custom form does not tell its attributes and types"
            advice = "give it in generic form, or write text"
            raise self._program.error(op, f"cannot be written as bytecode: {problem}; {advice}")
        for name, constraint in definition.attributes.items():
            if constraint.since > self._release and attrs.get(name) is constraint.default:
                attrs = attrs.without(name)
        if definition.derived:
            attrs |= definition.derived(op)
        is_old = self._version < Since.PROPERTIES
        by_name = is_old or op.name.partition(".")[0] in self._known
        if by_name and isinstance(properties, DictAttr) and attrs.keys().isdisjoint(properties):
            return attrs | properties.entries, None
        if properties is not None and is_old:
            raise self._program.error(op, f"has properties that bytecode version {self._version} cannot hold")
        return attrs, properties

    def _region(self, region: Region, free: int) -> None:
        self._ops += number(len(region.blocks))
        if not region.blocks:
            return
        values: list[Value] = []
        for position, block in enumerate(region.blocks):
            self._blocks[block] = position
            values += *block.arguments, *(result for op in block for result in op.results)
        self._values.update(zip(values, range(free, free + len(values))))
        self._ops += number(len(values))
        for block in region.blocks:
            ops = list(block)
            self._ops += flagged(len(ops), block.arguments)
            if block.arguments:
                self._ops += many(map(self._argument, block.arguments))
                self._ops += b"\0" * (self._version >= Since.USE_ORDERS)
            for op in ops:
                self._op(op, free + len(values))

    def _argument(self, argument: Argument) -> bytes:
        type = self._flagged_since(
            Since.OPTIONAL_ARGUMENT_LOCATIONS, self._entries.types[argument.type], True
        )
        return type + self._entries.attribute(self._location(argument))

    def _location(self, item: Op | Argument) -> Location:
        return item.location or self._program.source.location(item.offset)

    def _flagged_since(self, since: Since, value: int, flag: bool) -> bytes:
        return flagged(value, flag) if self._version >= since else number(value)

    def _names(self) -> Stream:
        """The dialects, and the ops' names. No op is marked as known, since none has packed properties."""
        ops = [number(len(self._op_names))] * (self._version >= Since.OP_NAME_COUNT)
        for name in self._op_names:
            dialect, _, mnemonic = name.partition(".")
            ops.append(numbers(self._dialects[dialect], 1))
            ops.append(self._flagged_since(Since.PROPERTIES, self._strings[mnemonic], False))
        names = [self._strings[dialect] for dialect in self._dialects]
        return Stream(many(self._flagged_since(Since.DIALECT_VERSIONS, name, False) for name in names), *ops)

    def _resources(self) -> tuple[Stream, Stream]:
        """Their sizes and their values. Of the weights, only those in use are kept."""
        external = self._program.resources.get("external_resources", {})
        others = dict(self._program.resources.get("dialect_resources", {}))
        blobs = others.pop("builtin", {})
        weights = {name: blobs.get(name) for name in self._entries.resources}
        sizes, values = Stream(number(len(external))), Stream()

        def group(owner: int, resources: Mapping[str, Hex | str | None]) -> None:
            sizes.add([numbers(owner, len(resources))])
            for key, value in resources.items():
                start, kind = values.size, self._resource(value, values)
                sizes.add([numbers(self._strings[key], values.size - start), bytes([kind])])

        for owner, resources in external.items():
            group(self._strings[owner], resources)
        group(BUILTIN, weights)
        for owner, resources in others.items():
            group(self._dialects[owner], resources)
        return sizes, values

    def _resource(self, value: Hex | str | None, values: Stream) -> Resource:
        if value in ("true", "false"):
            values.add([bytes([value == "true"])])
            return Resource.BOOLEAN
        if isinstance(value, str):
            values.add([number(self._strings[unquote(value)])])
            return Resource.STRING
        if value is not None:
            data = value.after(ALIGNMENT_BYTES)
            values.add([numbers(value.alignment, len(data) // 2)])
            values.align(value.alignment)
            values.add([data])
        return Resource.BLOB
