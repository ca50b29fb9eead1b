"""A module, and the ways into and out of one."""

from __future__ import annotations

import os
from collections.abc import Sequence
from copy import deepcopy

from .. import pipeline
from ..dialects import find_dialect
from ..errors import MlirError, clipped
from ..ir.argument_checks import mistake
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.program import Program
from ..ir.source import Source, read_source, source_of
from ..ir.symbols import functions_in, signature
from ..saving import Output
from ..syntax.printing.printer import PrintOptions
from ..syntax.reading.file import read_attribute, read_type


class Module:
    """A verified MLIR file, made by `load` or `parse`. `str(module)` is its text."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def walk(self, name: str | None = None) -> list[Op]:
        """Every op in source order, the module itself first; or only the ops of one name."""
        if not isinstance(name, str | None):
            raise mistake("one op's name", name)
        return self._program.root.walk(name)

    def copy(self) -> Module:
        """One that can be changed apart from this one. The weights are shared, not copied."""
        return Module(deepcopy(self._program))

    __copy__ = copy

    def extract(self, outputs: Sequence[Value], inputs: Sequence[Value] | None = None) -> Module:
        """A new module whose function computes `outputs` from `inputs`, or else from the same arguments."""
        from ..inspect.extraction import extract

        return Module(extract(self._program, _listed(outputs), None if inputs is None else _listed(inputs)))

    def to_text(
        self,
        *,
        generic: bool = False,
        debug_info: bool = False,
        keep_names: bool = False,
        syntax: int | None = None,
    ) -> str:
        """`syntax` is 22 or 24, the LLVM release whose TOSA syntax to write; by default, the input's."""
        return "".join(pipeline.render(self._program, _options(generic, debug_info, keep_names, syntax)))

    def to_bytecode(self, *, syntax: int | None = None) -> bytes:
        """With its locations and its weights."""
        return b"".join(pipeline.encode(self._program, _options(syntax=syntax).release, None))

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        generic: bool = False,
        debug_info: bool = False,
        keep_names: bool = False,
        syntax: int | None = None,
        bytecode: bool = False,
        weights: str | os.PathLike[str] | None = None,
    ) -> None:
        """Writes text, or bytecode if asked or for a `.mlirbc`. The weights go to `weights`, if it is given.

        On a failure, the files that were there stay as they were.
        """
        options = _options(generic, debug_info, keep_names, syntax)
        output = Output(os.fspath(path), options, bytecode, _path(weights))
        output.write(output.render(self._program))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        functions = [f"@{name}{signature(op)}" for name, op in functions_in(self._program.root)]
        parts = [f"{len(self.walk()) - 1} ops", *functions]
        return f"<Module {self._program.source.name}: {clipped(', '.join(parts), 160)}>"


def _options(
    generic: bool = False, debug_info: bool = False, keep_names: bool = False, syntax: int | None = None
) -> PrintOptions:
    if syntax not in (None, 22, 24):
        raise ValueError(f"syntax must be 22 or 24, not {syntax!r}")
    return PrintOptions(generic=generic, debug_info=debug_info, keep_names=keep_names, release=syntax)


def _path(path: str | os.PathLike[str] | None) -> str | None:
    return None if path is None else os.fspath(path)


def program_of(module: Module) -> Program:
    if not isinstance(module, Module):
        raise mistake("a Module", module, "`load` makes one of a file, and `parse` of text")
    return module._program


def _listed(values: Value | Sequence[Value]) -> list[Value]:
    return [values] if isinstance(values, Value | Op) else list(values)


def load(
    path: str | os.PathLike[str], *, upgrade: bool = False, weights: str | os.PathLike[str] | None = None
) -> Module:
    """Reads and verifies a file of text or bytecode. `upgrade` rewrites older forms into LLVM 22's.

    `weights` is a safetensors file with those that the file only names.
    """
    if isinstance(path, str) and "\n" in path and not os.path.exists(path):
        raise MlirError("`load` takes a file's path; give text to `parse`")
    return _module_of(read_source(os.fspath(path)), upgrade, _path(weights))


def parse(text: str | bytes, filename: str = "<string>", *, upgrade: bool = False) -> Module:
    """Reads and verifies MLIR text, or the bytes of a file. `filename` is for errors and debug locations."""
    if isinstance(text, bytes):
        return _module_of(source_of(text, filename), upgrade)
    if not isinstance(text, str):
        raise mistake("text or bytes", text, "`load` takes a file's path")
    if text.endswith((".mlir", ".mlirbc")) and os.path.isfile(text):
        raise MlirError("`parse` takes text; give a file's path to `load`", text)
    return _module_of(Source(text.removeprefix("\ufeff"), filename), upgrade)


def _module_of(source: Source, upgrade: bool, weights: str | None = None) -> Module:
    program = pipeline.load(source, tolerant=upgrade, weights=weights)
    if upgrade:
        pipeline.upgrade(program)
    return Module(program)


def parse_type(text: str) -> Type:
    """Any type, such as `index` or `!tosa.shape<2>`."""
    return read_type(Source(text, "<type>"), find_dialect)


def parse_attribute(text: str) -> Attribute:
    """Any attribute, such as `"name"` or `#arith.fastmath<nnan>`."""
    return read_attribute(Source(text, "<attribute>"), find_dialect)
