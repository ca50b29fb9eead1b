"""What is shown of a definition: on hovering over its name, and in the outline."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from lsprotocol import types

from ..ir.ops import Op
from ..ir.types import UNKNOWN
from ..syntax.reading.lalr import next_word
from .document import Part
from .names import Mention, written_symbol

_MAX_LENGTH = 1000


def hover(part: Part, mention: Mention) -> str:
    """A value's type. Only its own dialect knows that of some values, and there the definition shows it."""
    if mention.values and all(value.type is not UNKNOWN for value in mention.values):
        return _shortened("\n".join(f"{value.name}: {value.type}" for value in mention.values))
    definition = part.mention_at(mention.definition) or mention
    op, sigil = definition.op, part.text[definition.start]
    if sigil in '@"' or (sigil == "%" and definition.values[0].op):
        return _heading(part.text, op)
    end = r"[,)\n]| \{|\Z" if sigil == "%" else r"\n(?![ \t\]})>])|\Z" if sigil in "#!" else r"\n|\Z"
    return _shortened(_up_to(end, part.text[definition.start : definition.start + 20 * _MAX_LENGTH]))


def _up_to(end: str, text: str) -> str:
    """The text before the first `end` outside `<...>`."""
    depth = 0
    for found in re.finditer(rf"->|[<>]=|[<>]|({end})", text):
        if found[1] is not None and depth <= 0:
            return text[: found.start()]
        depth += (found[0] == "<") - (found[0] == ">")
    return text


def _heading(text: str, op: Op) -> str:
    """The op's text, less the insides of its regions."""
    start, end = op.span
    inside = [child.span for child in op.children() if child.span[1]]
    if not inside:
        return _shortened(text[start:end])
    opening = text.rfind("{", start, min(inside)[0]) + 1
    return _shortened(f"{text[start:opening]} ... {text[max(inside)[1] : end].strip()}")


def _shortened(text: str) -> str:
    """Weights give way, so that the type after them shows."""
    half = _MAX_LENGTH // 2
    return (text if len(text) <= _MAX_LENGTH else f"{text[:half]} ... {text[-half:]}").rstrip()


def outline(part: Part) -> list[types.DocumentSymbol]:
    """Modules and symbols, nested as they are, and the aliases but for those of locations."""
    names = {mention.op: mention for mention in part.definitions if part.text[mention.start] in '@"'}

    def entries(op: Op) -> list[types.DocumentSymbol]:
        children = [entry for child in op.children() for entry in entries(child)] if op.regions else []
        if op not in names and not (op.definition.symbol_table and op.offset >= 0):
            return children
        word = next_word(part.text, op.offset + (part.text[op.offset] == '"'))
        start, end = names[op][:2] if op in names else word.span(1)
        name = written_symbol(part.text[start:end]).strip() or "@"
        if re.search("func|sequence", word[1]) or "function_type" in op.attrs:
            kind = types.SymbolKind.Function
        else:
            kind = types.SymbolKind.Module if op.regions else types.SymbolKind.Variable
        whole, own = part.range(*op.span), part.range(start, end)
        return [types.DocumentSymbol(name, kind, whole, own, detail=word[1], children=children)]

    aliases = [
        types.DocumentSymbol(part.text[start:end], types.SymbolKind.Constant, place, place)
        for start, end, *_ in part.definitions
        if part.text[start] in "#!" and not re.match(r"\s*=\s*loc\b", part.text[end : end + 20])
        for place in [part.range(start, end)]
    ]
    return sorted(aliases + entries(part.reading.program.root), key=lambda entry: entry.range.start)


def flattened(
    entries: Sequence[types.DocumentSymbol], uri: str, container: str | None = None
) -> Iterator[types.SymbolInformation]:
    """An outline, for a client that cannot show one nested."""
    for entry in entries:
        location = types.Location(uri, entry.range)
        yield types.SymbolInformation(location, entry.name, entry.kind, container_name=container)
        yield from flattened(entry.children or (), uri, entry.name)
