"""Writes a whole file: alias definitions, the ops, and the resource section."""

from __future__ import annotations

from collections.abc import Iterator

from ...ir.ops import Op
from ...ir.packing import Hex
from ...ir.program import Program
from ...ir.strings import quote_unless_bare
from .aliases import AliasedTexts
from .printer import Printer, PrintOptions


def write(program: Program, options: PrintOptions, op: Op | None = None) -> Iterator[str]:
    """The text of a program or of one of its ops, in chunks, so that no weight is copied whole."""
    root = op or program.root
    printer = Printer(program, root, options)
    printer.op(root)
    above, below = printer.texts.definitions()
    resources = "" if options.local_scope else _resource_section(program, printer.texts, options)
    return printer.texts.resolve("".join([above, *printer.pieces, below, resources]))


def write_in_place(program: Program, op: Op) -> str:
    """An op that may be invalid, for a message. Its values are named as in the function around it."""
    scope = op
    while scope.parent and not scope.definition.isolated:
        scope = scope.parent
    printer = Printer(program, scope, PrintOptions(local_scope=True, elide_above=16, maybe_invalid=True))
    printer.op(op)
    return "".join(printer.texts.resolve("".join(printer.pieces))).rstrip("\n")


def _resource_section(program: Program, texts: AliasedTexts, options: PrintOptions) -> str:
    sections = {name: dict(owners) for name, owners in sorted(program.resources.items())}
    if weights := sections.get("dialect_resources", {}).get("builtin"):
        used = {name: weights[name] for name in texts.resources if name in weights}
        sections["dialect_resources"]["builtin"] = used

    def text_of(value: object, indent: str) -> str:
        """Gives nothing for an elided value, or for a group that is left empty."""
        if not isinstance(value, dict):
            length = len(value) + len('"0x"') if isinstance(value, Hex) else len(str(value))
            if options.elide_resources_above is not None and length > options.elide_resources_above:
                return ""
            return f'"0x{texts.blob(value)}"' if isinstance(value, Hex) else str(value)
        inner = ((quote_unless_bare(key), text_of(item, indent + "  ")) for key, item in value.items())
        entries = ",\n".join(f"{indent}  {key}: {text}" for key, text in inner if text)
        return entries and f"{{\n{entries}\n{indent}}}"

    text = text_of(sections, "")
    return text and f"\n{{-#{text[1:-1]}#-}}\n"
