"""Completes the name before the cursor. The text on its line tells which kind of name that is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lsprotocol.types import CompletionItem, CompletionItemKind, TextEdit

from ..dialects import dialect_names, find_dialect
from ..errors import MlirError, clipped
from ..ir.definitions import OpDefinition
from ..ir.dialect import DECLARED
from ..ir.ops import Value
from ..ir.strings import QUOTED, quote_unless_bare
from ..ir.types import UNKNOWN
from .document import Part
from .names import NAME_PATTERNS, Mention, written_symbol
from .scope import NamesInScope
from .summaries import hover

TRIGGERS = ["%", "@", "^", "#", "!", "."]
_MAX_ITEMS = 300
"""A model has thousands of values. The client asks again as more is typed."""

_SYMBOL = rf"@(?:{NAME_PATTERNS['@']})"
_TOKEN = re.compile(rf'{QUOTED}|//.*|"[^"]*|[%@^#!][\w$.-]*(?:#\d*)?|[\w$.]+')
_BEFORE_OP = re.compile(r"(?:^|[{:])\s*+%[\w$.%:,\s-]++=\s*$|(?:^|\{\s)\s*$").search
_PATH = re.compile(rf"(?:{_SYMBOL}\s*::\s*)*+$").search


class _Candidate(NamedTuple):
    name: str
    kind: CompletionItemKind
    source: Value | Mention | str = ""
    """Its detail, or what that is worked out from if the name is shown."""


def completions(part: Part, offset: int) -> list[CompletionItem]:
    line = part.text[part.text.rfind("\n", 0, offset) + 1 : offset]
    typed = "".join(token[0] for token in _TOKEN.finditer(line) if token.end() == len(line))
    before = line.removesuffix(typed)[-200:]
    is_quoted = bool(re.fullmatch(r'"[\w$.]*', typed))
    if is_quoted and _BEFORE_OP(before):
        typed = typed[1:]
    start = offset - len(typed)
    found = [
        each
        for each in _candidates(part, NamesInScope(part, start), before, typed)
        if _fits(typed, each.name)
    ]
    found.sort(key=lambda each: (each.name != typed, not each.name.startswith(typed)))
    replaced = part.range(start, offset)
    return [
        CompletionItem(
            name,
            kind=kind,
            detail=_detail(part, source) or None,
            sort_text=f"{rank:03}",
            text_edit=TextEdit(replaced, name),
        )
        for rank, (name, kind, source) in enumerate(found[:_MAX_ITEMS])
    ]


def _fits(typed: str, name: str) -> bool:
    """Whether the name has those characters in that order, as editors match them."""
    characters = iter(name.lower())
    return all(character in characters for character in typed.lower())


def _detail(part: Part, source: Value | Mention | str) -> str:
    if isinstance(source, Value):
        return "" if source.type is UNKNOWN else clipped(source.type)
    return clipped(" ".join(hover(part, source).split())) if isinstance(source, Mention) else source


def _candidates(part: Part, scope: NamesInScope, before: str, typed: str) -> Iterator[_Candidate]:
    sigil = typed[:1]
    if sigil == "@":
        path = _PATH(before)
        for each in scope.symbols(list(map(written_symbol, re.findall(_SYMBOL, path[0] if path else "")))):
            name = quote_unless_bare(written_symbol(part.text[each.start : each.end]))
            yield _Candidate(f"@{name}", CompletionItemKind.Function, each)
    elif sigil in ("^", "#", "!"):
        for each in scope.labels() if sigil == "^" else part.definitions:
            if part.text[each.start] == sigil:
                yield _Candidate(part.text[each.start : each.end], CompletionItemKind.Reference, each)
    elif (not typed or sigil.isidentifier()) and _BEFORE_OP(before):
        yield from _op_names(part, scope.default_dialect, typed)
    elif sigil in ("%", ""):
        for name, value in scope.values().items():
            yield _Candidate(name, CompletionItemKind.Variable, value)


def _op_names(part: Part, default: str, typed: str) -> Iterator[_Candidate]:
    """Only the dialects that the text uses, or whose name is being typed, are imported for their ops."""
    prefix, dot, _ = typed.partition(".")
    used = {op.name for op in part.ops if "." in op.name and op.name != typed}
    if dot:
        dialects = {prefix}
    else:
        dialects = {default, *(name.partition(".")[0] for name in used)}
        dialects.update(name for name in dialect_names() if prefix and name.startswith(prefix))
        yield from (_Candidate(name, CompletionItemKind.Module, "dialect") for name in dialect_names())
    ops = {op.name: "" for op in part.ops if op.name in used and not op.definition.dialect}
    for name in dialects:
        with suppress(MlirError):  # A package that fails to load is reported where the text uses it.
            for definition in dialect.ops.values() if (dialect := find_dialect(name)) else ():
                ops[definition.name] = _signature(definition)
    for name, detail in sorted((dict.fromkeys(DECLARED, "") | ops).items()):
        own, _, short = name.partition(".")
        if own == default and not dot and "." not in short:
            yield _Candidate(short, CompletionItemKind.Method, detail)
        if own in dialects:
            yield _Candidate(name, CompletionItemKind.Method, detail)


def _signature(definition: OpDefinition) -> str:
    return f"({', '.join(definition.operands)}) -> ({', '.join(definition.results)})"
