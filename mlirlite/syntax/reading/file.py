"""Reads a whole text: a file, a type or an attribute."""

from __future__ import annotations

from ...errors import MlirError
from ...ir.interned import Attribute, Type
from ...ir.ops import Block, Op, Region
from ...ir.program import Program
from ...ir.source import Bytecode, Source
from . import operations
from .builders import attributes, elements, locations, structure, types
from .lalr import next_word
from .reader import FindDialect, Reader

_REGISTERING_BUILDERS = (elements, operations)


def read(source: Source, find_dialect: FindDialect, implicit_module: bool = True) -> Program:
    return read_program(Reader(source, find_dialect), implicit_module)


def read_program(reader: Reader, implicit_module: bool) -> Program:
    source = reader.source
    _require_text(source)
    top = reader.scopes.enter(may_shadow=False)
    top.append(Block())  # An empty file is an empty module.
    reader.parse(structure.GRAMMAR, "file")
    _require_end(reader, "an op or an alias")
    reader.scopes.leave()
    reader.scopes.finish()
    for item, later in reader.later_locations:
        reader.start = later.offset
        try:
            item.location = locations.aliased_location(reader, later.alias)
        except MlirError as error:
            reader.fail(error)
    root = root_of(top, reader, implicit_module)
    program = Program(root, source, reader.resources, reader.release, reader.written_as)
    program.is_release_assumed = reader.is_release_assumed
    program.has_plain_uses = reader.scopes.is_plain
    return program


def root_of(top: Region, reader: Reader, implicit_module: bool) -> Op:
    """The one op at the top level, or a module around all that are there."""
    root, last = top.blocks[0].first, top.blocks[0].last
    if root and root is last and (root.name == "builtin.module" or not implicit_module):
        root.detach()
        return root
    if implicit_module:
        return _module_around(top, reader)
    raise reader.error("without an implicit module, the file must hold exactly one top-level op", 0)


def read_type(source: Source, find_dialect: FindDialect) -> Type:
    reader = Reader(source, find_dialect)
    type: Type = types.whole_type(reader, "")
    _require_end(reader, "the end of the type")
    return type


def read_attribute(source: Source, find_dialect: FindDialect) -> Attribute:
    reader = Reader(source, find_dialect)
    attribute: Attribute = attributes.whole_attribute(reader, "")
    _require_end(reader, "the end of the attribute")
    return attribute


def _require_end(reader: Reader, wanted: str) -> None:
    if (rest := next_word(reader.text, reader.position))[1]:
        reader.position = rest.start(1)
        raise reader.expected(wanted, rest.start(1))


def _module_around(region: Region, reader: Reader) -> Op:
    builtin = reader.find_dialect("builtin")
    definition = builtin and builtin.find("builtin.module")
    assert definition
    module = Op(definition, regions=[region])
    module.offset, module.span = -1, (0, len(reader.text))
    return module


def _require_text(source: Source) -> None:
    if isinstance(source, Bytecode) or source.text.startswith("ML\udcefR"):
        problem = "this is MLIR bytecode, not text; `mlirlite-opt FILE -o text.mlir` turns it into text"
        raise Source("", source.name).error(0, problem)
    if (offset := source.text.find("\0")) >= 0:
        error = source.error(offset, "found a NUL byte: the file is binary or UTF-16, not UTF-8 text")
        error.source_line = None
        raise error
