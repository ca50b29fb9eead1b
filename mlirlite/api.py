"""The library's entry points. `mlirlite/__init__.py` lists all that is public."""

from __future__ import annotations

from collections.abc import Iterable

from . import passes, pipeline
from .dialects import find_dialect
from .ir.interned import Attribute, Type
from .ir.ops import Op
from .ir.program import Program
from .ir.source import Source
from .syntax.printing.printer import PrintOptions
from .syntax.reading.file import read_attribute, read_type


class Module:
    """A verified MLIR file, made by `parse`. `str(module)` is its text."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def walk(self, name: str | None = None) -> list[Op]:
        """Every op in source order, the module itself first; or only the ops of one name."""
        return [op for op in self._program.root.walk() if name in (None, op.name)]

    def to_text(
        self,
        *,
        generic: bool = False,
        debug_info: bool = False,
        keep_names: bool = False,
        syntax: int | None = None,
    ) -> str:
        """`syntax` is 22 or 24, the LLVM release whose TOSA syntax to write; by default, the input's."""
        if syntax not in (None, 22, 24):
            raise ValueError(f"syntax must be 22 or 24, not {syntax!r}")
        options = PrintOptions(generic=generic, debug_info=debug_info, keep_names=keep_names, release=syntax)
        return "".join(pipeline.render(self._program, options))

    def __str__(self) -> str:
        return self.to_text()


def parse(text: str, filename: str = "<string>") -> Module:
    """Reads and verifies MLIR text. `filename` is for errors and debug locations."""
    return Module(pipeline.load(Source(text.removeprefix("\ufeff"), filename)))


def parse_type(text: str) -> Type:
    """Any type, such as `index` or `!tosa.shape<2>`."""
    return read_type(Source(text, "<type>"), find_dialect)


def parse_attribute(text: str) -> Attribute:
    """Any attribute, such as `"name"` or `#arith.fastmath<nnan>`."""
    return read_attribute(Source(text, "<attribute>"), find_dialect)


def canonicalize(module: Module, *, exact: bool = False, disable: Iterable[str] = ()) -> Module:
    """Simplifies the module in place and returns it.

    `exact` skips the rewrites that can change a result's bits, and `disable` those that it names.
    """
    names = [disable] if isinstance(disable, str) else list(disable)
    pipeline.run_passes(
        module._program, [passes.make_pass("canonicalize", exact=exact, disable_patterns=names)]
    )
    return module


def cse(module: Module) -> Module:
    """Merges the ops that compute the same, in place, and returns the module."""
    pipeline.run_passes(module._program, [passes.make_pass("cse")])
    return module
