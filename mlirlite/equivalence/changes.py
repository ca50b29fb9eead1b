"""Tells which functions the passes left as they were: those need no trial."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..ir.attributes import SymbolRefAttr
from ..ir.ops import Op
from ..ir.symbols import symbol_name
from .replay import Key


def changed_functions(before: Mapping[Key, Op], after: Mapping[Key, Op]) -> set[Key]:
    """Those of `before` that differ or are gone, and those that call such a one, however indirectly."""
    changed = {key for key, op in before.items() if key not in after or _outline(op) != _outline(after[key])}
    callers: dict[str | None, list[Key]] = {}
    for key, function in before.items():
        for name in names_used_in(function):
            callers.setdefault(name, []).append(key)
    pending = list(changed)
    while pending:
        found = set(callers.pop(symbol_name(before[pending.pop()]), ())) - changed
        changed |= found
        pending += found
    return changed


def names_used_in(function: Op) -> Iterator[str]:
    attrs = (attr for op in function.walk() for attr in op.attrs.entries.values())
    return (attr.path[-1] for attr in attrs if isinstance(attr, SymbolRefAttr))


def _outline(function: Op) -> list[object]:
    """Equal for functions that differ only in their locations and their values' names."""
    numbers: dict[object, int] = {}
    parts: list[object] = []
    for op in function.walk():
        blocks = [block for region in op.regions for block in region.blocks]
        arguments = op.region_arguments()
        linked = *op.operands, *op.results, *op.successors, *blocks, *arguments
        parts += op.name, op.attrs, op.opaque.pieces if op.definition.is_opaque else op.opaque
        parts += op.result_types, [argument.type for argument in arguments]
        parts.append([numbers.setdefault(part, len(numbers)) for part in linked])
        parts.append(None if op is function else numbers.setdefault(op.block, len(numbers)))
    return parts
