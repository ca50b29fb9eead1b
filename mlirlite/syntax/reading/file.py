"""Reads a whole file."""

from __future__ import annotations

from ...ir.ops import Op, Region
from ...ir.program import Program
from ...ir.source import Source
from . import operations
from .builders import elements, locations, structure, types
from .lalr import next_word
from .reader import FindDialect, Reader

_REGISTERING_BUILDERS = (elements, operations, types)


def read(source: Source, find_dialect: FindDialect, implicit_module: bool = True) -> Program:
    _require_text(source)
    reader = Reader(source, find_dialect)
    top = reader.scopes.enter(may_shadow=False)
    block = reader.scopes.current_block
    reader.parse(structure.GRAMMAR, "file")
    if (rest := next_word(source.text, reader.position))[1]:
        reader.position = rest.start(1)
        raise reader.expected("an op or an alias", rest.start(1))
    reader.scopes.leave()
    reader.scopes.require_defined()
    for item, (alias, offset) in reader.later_locations:
        reader.start = offset
        item.location = locations.aliased_location(reader, alias)

    root = block.first
    if root and root is block.last and (root.name == "builtin.module" or not implicit_module):
        root.detach()
    elif implicit_module:
        root = _module_around(top, find_dialect)
    else:
        raise source.error(0, "without an implicit module, the file must hold exactly one top-level op")
    return Program(root, source, reader.resources, reader.release)


def _module_around(region: Region, find_dialect: FindDialect) -> Op:
    builtin = find_dialect("builtin")
    assert builtin
    module = Op(builtin.ops["builtin.module"], regions=[region])
    module.offset = -1
    return module


def _require_text(source: Source) -> None:
    if source.text.startswith("ML\udcefR"):
        problem = "this is MLIR bytecode; turn it into text with `mlir-opt FILE -o text.mlir`"
        raise Source("", source.name).error(0, problem)
    if (offset := source.text.find("\0")) >= 0:
        error = source.error(offset, "found a NUL byte: the file is binary or UTF-16, not UTF-8 text")
        error.source_line = None
        raise error
