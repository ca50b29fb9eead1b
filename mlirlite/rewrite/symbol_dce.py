"""Erases the functions and modules that are not public and that nothing live refers to."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from ..ir.attributes import ArrayAttr, DictAttr, OpaqueAttr, SymbolRefAttr
from ..ir.interned import Attribute
from ..ir.ops import Op
from ..ir.strings import unquote
from ..ir.symbols import nearest_table, symbol_name, symbols_in, visibility


def erase_dead_symbols(root: Op) -> bool:
    symbols = cache(symbols_in)
    candidates: list[Op] = []
    live: set[Op] = set()
    pending = [root]
    while pending:
        op = pending.pop()
        if op in live:
            continue
        live.add(op)
        for path in _references(op):
            table = nearest_table(op)
            for name in path:
                table = symbols(table).get(name) if table and table.regions else None
                pending += [table] if table else []
        for inner in (inner for region in op.regions for block in region.blocks for inner in block):
            (candidates if _may_erase(inner, op) else pending).append(inner)
    dead = [op for op in candidates if op not in live]
    for op in dead:
        op.erase()
    return bool(dead)


def _may_erase(op: Op, table: Op) -> bool:
    if not (table.definition.symbol_table and op.definition.dialect and symbol_name(op) is not None):
        return False
    # A nested symbol can be seen from around its table, unless that is private or has nothing around it.
    is_hidden = not table.parent or visibility(table) == "private"
    return visibility(op) == "private" or (visibility(op) == "nested" and is_hidden)


def _references(op: Op) -> Iterator[tuple[str, ...]]:
    yield from _paths_in(op.attrs)
    if isinstance(op.carried, Attribute):
        yield from _paths_in(op.carried)
    elif op.carried:
        yield from ((name,) for name in op.carried.symbols)


def _paths_in(attr: Attribute) -> Iterator[tuple[str, ...]]:
    if isinstance(attr, SymbolRefAttr):
        yield attr.path
    elif isinstance(attr, OpaqueAttr):
        names = re.findall(r'@([\w$.]+)|@("(?:[^"\\]|\\[nt"\\]|\\[0-9a-fA-F]{2})*")', attr.text)
        yield from ((bare or unquote(quoted),) for bare, quoted in names)
    elif isinstance(attr, ArrayAttr | DictAttr):
        for item in attr.items if isinstance(attr, ArrayAttr) else attr.entries.values():
            yield from _paths_in(item)
