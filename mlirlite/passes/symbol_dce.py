"""Erases the functions and modules that are not public and that nothing live refers to."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ..ir.attributes import SymbolRefAttr
from ..ir.mentions import symbols_mentioned
from ..ir.ops import Op
from ..ir.symbols import nearest_table, symbol_name, symbols_in, visibility
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter


@define_pass("symbol-dce", title="SymbolDCE")
def symbol_dce(root: Op, rewriter: Rewriter) -> None:
    """Erase the private functions that nothing refers to."""
    if not root.definition.symbol_table:
        raise rewriter.program.error(root, "is not a symbol table, so symbol-dce cannot run on it")
    if not any("sym_visibility" in op.attrs for op in root.walk()):
        return
    symbols = cache(symbols_in)
    by_name: dict[str | None, list[Op]] = {}
    for op in root.walk():
        by_name.setdefault(symbol_name(op), []).append(op)
    candidates: list[Op] = []
    live: set[Op] = set()
    searched: dict[Op | None, set[object]] = {}
    pending = [root]
    while pending:
        op = pending.pop()
        if op in live:
            continue
        live.add(op)
        home = nearest_table(op)
        for reference in references(op, searched.setdefault(home, set())):
            if isinstance(reference, str):  # Text does not tell in which table a name is looked up.
                pending += by_name.pop(reference, ())
                continue
            table = home
            for name in reference.path:
                table = symbols(table).get(name) if table and table.regions else None
                pending += [table] if table else []
        for inner in op.children():
            (candidates if _may_erase(inner, op) else pending).append(inner)
    for op in candidates:
        if op not in live:
            rewriter.discard(op)


def _may_erase(op: Op, table: Op) -> bool:
    if not (table.definition.symbol_table and op.definition.dialect and symbol_name(op) is not None):
        return False
    # A nested symbol can be seen from around its table, unless that is private or has nothing around it.
    is_hidden = not table.parent or visibility(table) == "private"
    return visibility(op) == "private" or (visibility(op) == "nested" and is_hidden)


def references(op: Op, searched: set[object] | None = None) -> Iterator[SymbolRefAttr | str]:
    """Also those in a tensor's encoding or a location's metadata, unless that is among the `searched`."""
    opaque = op.opaque.pieces if op.definition.is_opaque else [op.opaque]
    arguments = [part for argument in op.region_arguments() for part in (argument.type, argument.location)]
    return symbols_mentioned([op.attrs, op.location, *op.result_types, *arguments, *opaque], searched)
