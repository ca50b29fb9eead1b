"""A file's header, and the sections that list its strings, op names, properties and resources."""

from __future__ import annotations

import re
from enum import IntEnum

from ...errors import clipped
from ...ir.packing import Hex
from ...ir.program import Resources
from ...ir.source import MAGIC, Bytecode
from ...ir.strings import quote
from .cursor import ByteCursor


class Since(IntEnum):
    """The version of the format that brought each feature."""

    DIALECT_VERSIONS = 1
    REGION_SECTIONS = 2
    USE_ORDERS = 3
    OPTIONAL_ARGUMENT_LOCATIONS = OP_NAME_COUNT = 4
    PROPERTIES = 5
    PACKED_SEGMENTS = NEWEST = 6


class SectionId(IntEnum):
    STRINGS = 0
    DIALECTS = 1
    ENTRIES = 2
    ENTRY_SIZES = 3
    OPS = 4
    RESOURCES = 5
    RESOURCE_SIZES = 6
    DIALECT_VERSION = 7
    PROPERTIES = 8


class Has(IntEnum):
    """The bits that tell which parts an op has."""

    ATTRIBUTES = 1
    RESULTS = 2
    OPERANDS = 4
    SUCCESSORS = 8
    REGIONS = 16
    USE_ORDERS = 32
    PROPERTIES = 64


class Resource(IntEnum):
    BLOB = 0
    BOOLEAN = 1
    STRING = 2


_MODULE_SLOT = 30
"""Where the vtable of JAX's `Exported` gives the place of `mlir_module_serialized`."""


def _unwrapped(source: Bytecode) -> ByteCursor:
    """The whole file, or the bytecode inside the flatbuffer that JAX's `Exported.serialize()` makes."""
    data = source.data
    if data[: len(MAGIC)] == MAGIC:
        return ByteCursor(source, 0, len(data))

    def number(at: int, size: int = 4, signed: bool = False) -> int:
        return int.from_bytes(data[at : at + size], "little", signed=signed)

    table = number(0)
    field = table + number(table - number(table, signed=True) + _MODULE_SLOT, 2)
    vector = field + number(field)
    start = vector + 4
    if data[start : start + len(MAGIC)] != MAGIC:
        problem = "this binary file is neither bytecode nor a whole export of JAX"
        raise source.error(0, f"{problem}; of an export, save `mlir_module_serialized`")
    source.origin = start
    return ByteCursor(source, start, len(data)).part(number(vector))


class Sections:
    def __init__(self, source: Bytecode) -> None:
        self.source = source
        self._file = file = _unwrapped(source)
        file.skip(len(MAGIC))
        self.version = file.number()
        end = source.data.find(b"\0", file.position, file.end)
        self.producer = file.text((file.end if end < 0 else end) + 1 - file.position)
        if self.version > Since.NEWEST:
            found = f"{self.version}, written by {self.writer}"
            raise source.error(
                source.origin + len(MAGIC), f"the newest bytecode version is {Since.NEWEST}, found {found}"
            )
        self._sections: dict[int, ByteCursor] = {}
        while file.remaining:
            id, contents = file.section()
            if id > max(SectionId) or self._sections.setdefault(id, contents) is not contents:
                raise contents.damaged(f"section {id} is unknown or repeated")

        self.strings = self._strings(self[SectionId.STRINGS])
        names = self[SectionId.DIALECTS]
        self.dialects = names.many(lambda: self._dialect(names))
        if self.version >= Since.OP_NAME_COUNT:
            names.number()
        self.op_names = [self._op_name(names, dialect) for dialect in names.groups(self.dialects)]
        """Each one's dialect, the rest of its name, and whether the writer knew the op."""
        self.properties: list[ByteCursor] = []
        if self.version >= Since.PROPERTIES:
            packed = self[SectionId.PROPERTIES]
            self.properties = packed.many(lambda: packed.part(packed.number()))
        self.resources: Resources = {}
        self.resource_names: list[str] = []
        """Those of the dialects, to which attributes refer by position."""
        if self._sections.keys() & {SectionId.RESOURCES, SectionId.RESOURCE_SIZES}:
            self._resources(self[SectionId.RESOURCE_SIZES], self[SectionId.RESOURCES])

    def __getitem__(self, id: SectionId) -> ByteCursor:
        if id not in self._sections:
            raise self._file.damaged(
                f"the file ends without its section of {id.name.lower().replace('_', ' ')}"
            )
        return self._sections[id]

    @property
    def writer(self) -> str:
        """For a message."""
        return clipped(quote(self.producer))

    @property
    def release(self) -> int | None:
        """The LLVM release that wrote the file, unless the writer gave a name of its own."""
        found = re.match(r"MLIR(\d\d)\.", self.producer)
        return int(found[1]) if found else None

    def _strings(self, section: ByteCursor) -> list[str]:
        return [section.text(size) for size in reversed(section.many(section.number))]

    def _dialect(self, names: ByteCursor) -> str:
        index, has_version = (
            names.flagged() if self.version >= Since.DIALECT_VERSIONS else (names.number(), 0)
        )
        if has_version:
            names.section()  # Only the dialect could read it, and no registered one has versions.
        return names.pick(self.strings, "string", index)

    def _op_name(self, names: ByteCursor, dialect: str) -> tuple[str, str, bool]:
        index, was_known = names.flagged() if self.version >= Since.PROPERTIES else (names.number(), 1)
        return dialect, names.pick(self.strings, "string", index), bool(was_known)

    def _resources(self, sizes: ByteCursor, values: ByteCursor) -> None:
        def read(section: str, owner: str) -> str:
            key, value, kind = sizes.pick(self.strings, "string"), values.part(sizes.number()), sizes.byte()
            if value.remaining:  # A weight that is left out has a name and nothing else.
                owned = self.resources.setdefault(section, {}).setdefault(owner, {})
                owned[key] = self._resource(value, kind if owner != "builtin" else Resource.BLOB)
            return key

        for _ in sizes.times(sizes.number()):
            owner = sizes.pick(self.strings, "string")
            for _ in sizes.times(sizes.number()):
                read("external_resources", owner)
        self.resource_names = [read("dialect_resources", dialect) for dialect in sizes.groups(self.dialects)]

    def _resource(self, value: ByteCursor, kind: int) -> Hex | str:
        if kind == Resource.BOOLEAN:
            return "true" if value.byte() else "false"
        if kind == Resource.STRING:
            return quote(value.pick(self.strings, "string"))
        if kind != Resource.BLOB:
            raise value.damaged(f"a resource is of the unknown kind {kind}")
        alignment, size = value.number(), value.number()
        value.align(alignment)
        return Hex.of_resource(value.view(size), alignment)
