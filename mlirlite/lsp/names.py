"""Finds each mention of a value, a block, a symbol or an alias, and what it refers to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..ir.ops import Op, Region, Value
from ..ir.strings import QUOTED, STRING, unquote
from ..ir.symbols import symbol_name
from ..syntax.reading.builders.structure import BLOCK
from ..syntax.reading.lalr import SPACE, next_word
from ..syntax.reading.recovery import Reading

_SUFFIX = BLOCK.removeprefix(r"\^")
NAME_PATTERNS = {"%": _SUFFIX, "^": _SUFFIX, "@": rf"[A-Za-z_][\w$.]*|{STRING}", "#": r"[A-Za-z_][\w$-]*+"}
NAME_PATTERNS["!"] = NAME_PATTERNS["#"]
"""What may follow each sigil."""

_TOKEN = re.compile(
    rf"""//[^\r\n]* | \bsym_name\s*=\s*({STRING}) | {QUOTED}
      | ([%^]{_SUFFIX})(\#\d+)? | (@(?:{NAME_PATTERNS["@"]})) | ([#!]{NAME_PATTERNS["#"]})(?![.<])""",
    re.ASCII | re.VERBOSE,
)
_BEFORE_OWN_SYMBOL = re.compile(rf"(?:{SPACE}(?:[\w$.]++|{STRING}|<\w++>)){{1,6}}{SPACE}@", re.ASCII).match
_DEFINES = re.compile(r"func|global|module|export|import|extern|symbol")
_REFERS = re.compile(r"call|launch|instance|store|dispatch")


class Mention(NamedTuple):
    start: int
    end: int
    """Its sigil is included, but not the `#1` of a value."""
    definition: int
    """The start of the mention that defines it."""
    op: Op
    """The innermost one in whose text it stands."""
    values: tuple[Value, ...] = ()


class _Token(NamedTuple):
    text: str
    start: int
    op: Op
    result_number: str


def written_symbol(token: str) -> str:
    """The name in `@f`, `@"f"` or the `"f"` of a `sym_name`."""
    name = token.removeprefix("@")
    return unquote(name) if name.startswith('"') else name


def find_mentions(reading: Reading) -> list[Mention]:
    """In the order of the text. A name that nothing defines is left out."""
    tokens = defaultdict(list)
    for token in _tokens(reading):
        tokens[{"!": "#", '"': "@"}.get(token.text[0], token.text[0])].append(token)
    text = reading.program.source.text
    mentions = [*_values(tokens["%"]), *_blocks(tokens["^"], reading), *_aliases(tokens["#"], text)]
    return sorted([*mentions, *_symbols(tokens["@"], reading)], key=lambda mention: mention.start)


def _tokens(reading: Reading) -> Iterator[_Token]:
    root = reading.program.root
    waiting = sorted((op for op in root.walk() if op.span[1]), key=lambda op: op.span[0])[::-1]
    around = [root]
    for found in _TOKEN.finditer(reading.program.source.text):
        if not found.lastindex:
            continue
        group = 2 if found[2] else found.lastindex
        start = found.start(group)
        while waiting and waiting[-1].span[0] <= start:
            around.append(waiting.pop())
        while len(around) > 1 and around[-1].span[1] <= start:
            around.pop()
        yield _Token(found[group], start, around[-1], found[3] or "")


def _mention(token: _Token, definition: int, values: tuple[Value, ...] = ()) -> Mention:
    return Mention(token.start, token.start + len(token.text), definition, token.op, values)


def _values(tokens: list[_Token]) -> Iterator[Mention]:
    ops = dict.fromkeys(token.op for token in tokens)
    arguments = {each.offset: each for op in ops for each in op.region_arguments() if each.name}
    results = {op: _by_name(op.results) for op in ops}
    operands = {op: _by_name(op.operands) for op in ops}
    bound = {op: _by_name(op.region_arguments()) for op in ops if op.regions}
    definitions: dict[Value, int] = {each: each.offset for op in bound for each in op.region_arguments()}
    uses = []
    for token in tokens:
        op, argument = token.op, arguments.get(token.start)
        if token.start <= op.offset and token.text in results[op]:
            definitions.update(dict.fromkeys(results[op][token.text], token.start))
            yield _mention(token, token.start, results[op][token.text])
        elif argument and (argument.users or not _is_defined_below(operands[op].get(token.text), op)):
            yield _mention(token, token.start, (argument,))
        else:
            uses.append(token)
    for token in uses:
        named = operands[token.op].get(token.text) or bound.get(token.op, {}).get(token.text, ())
        names = token.text + token.result_number, token.text + "#0", token.text
        if value := next((value for name in names for value in named if value.name == name), None):
            yield from [_mention(token, definitions[value], (value,))] if value in definitions else ()


def _by_name(values: Iterable[Value]) -> dict[str, tuple[Value, ...]]:
    named = defaultdict(list)
    for value in dict.fromkeys(values):
        named[(value.name or "").partition("#")[0]].append(value)
    return {name: tuple(group) for name, group in named.items()}


def _is_defined_below(values: tuple[Value, ...] | None, user: Op) -> bool:
    """An unregistered op's early use of a value is first read as an argument of its region."""
    return bool(values and values[0].op and values[0].op.offset > user.offset)


def _blocks(tokens: list[_Token], reading: Reading) -> Iterator[Mention]:
    labels: dict[tuple[Region | None, str], int] = {}
    regions = []
    for token in tokens:
        block = reading.labels.get(token.start)
        if block and block.parent is token.op:
            labels.setdefault((block.region, token.text), token.start)
        else:
            block = token.op.block
        regions.append(block.region if block else None)
    for token, region in zip(tokens, regions):
        if (region, token.text) in labels:
            yield _mention(token, labels[region, token.text])


def _aliases(tokens: list[_Token], text: str) -> Iterator[Mention]:
    definitions: dict[str, int] = {}
    for token in tokens:
        if not token.op.parent and next_word(text, token.start + len(token.text))[1] == "=":
            definitions.setdefault(token.text, token.start)
    return (_mention(token, definitions[token.text]) for token in tokens if token.text in definitions)


def _symbols(tokens: list[_Token], reading: Reading) -> Iterator[Mention]:
    text = reading.program.source.text
    tables: dict[Op | None, dict[str, _Token]] = defaultdict(dict)
    own: dict[Op, _Token] = {}
    for token in tokens:
        if token.op not in own and _is_own_symbol(token, text):
            own[token.op] = token
    for op in sorted(own, key=lambda op: not (op.regions or symbol_name(op))):  # The surest come first.
        tables[op.parent].setdefault(written_symbol(own[op].text), own[op])
    found = None
    for previous, token in zip([None, *tokens], tokens):
        name = written_symbol(token.text)
        if own.get(token.op) is token:
            found = token if symbol_name(token.op) else tables[token.op.parent][name]
        elif previous and next_word(text, previous.start + len(previous.text))[1] == "::":
            found = tables[found.op].get(name) if found else None
        else:
            scope: Op | None = token.op
            while scope and name not in tables[scope] and not _ends_lookup(scope, token.op):
                scope = scope.parent
            found = tables[scope].get(name) if token.text[0] == "@" else None
        if found:
            yield _mention(token, found.start)


def _ends_lookup(scope: Op, user: Op) -> bool:
    return scope.definition.symbol_table and scope is not user


def _is_own_symbol(token: _Token, text: str) -> bool:
    """An unregistered op's custom form does not say if it defines its symbol; its name and place tell."""
    op = token.op
    if name := symbol_name(op):
        return name == written_symbol(token.text) and (token.text[0] == '"' or text[op.offset] != '"')
    heading = _BEFORE_OWN_SYMBOL(text, max(op.offset, 0))
    if op.definition.dialect or op.results or not heading or heading.end() != token.start + 1:
        return False
    written = next_word(text, op.offset)[1].partition(".")[2]
    is_in_table = not op.parent or op.parent.definition.symbol_table
    return bool(is_in_table or op.regions or (_DEFINES.search(written) and not _REFERS.search(written)))
