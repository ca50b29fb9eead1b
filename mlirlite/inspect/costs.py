"""Counts a model's multiply-adds. A dialect's `costs.py` says which sizes multiply for each of its ops."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from graphlib import CycleError, TopologicalSorter
from math import prod

from ..ir.attributes import SymbolRefAttr
from ..ir.dialect import Dialect
from ..ir.ops import Op
from ..ir.symbols import functions_in, nearest_table, symbols_in
from ..ir.types import DYNAMIC, Shape


@cache
def _rule_of(dialect: Dialect | None) -> Callable[[Op], Shape | None] | None:
    costs = dialect.part("costs") if dialect else None
    return costs.product_sizes if costs else None


def product_sizes(op: Op) -> Shape | None:
    """Sizes whose product is the op's multiply-adds; None if it is no sum of products."""
    return rule(op) if (rule := _rule_of(op.definition.dialect)) else None


def multiply_adds(root: Op) -> tuple[int, bool]:
    """For one run of each function that no other calls, and whether that is known exactly."""
    symbols, is_exact = cache(symbols_in), True
    own: dict[Op, int] = {function: 0 for _, function in functions_in(root)}
    calls: dict[Op, list[Op]] = {function: [] for function in own}
    for function in own:
        table = nearest_table(function)
        for op in function.walk():
            is_straight = op.parent is function and len(function.regions[0].blocks) == 1
            if sizes := product_sizes(op):
                own[function] += prod(size for size in sizes if size != DYNAMIC)
                is_exact &= is_straight and DYNAMIC not in sizes
            name = op.attrs.get("callee")
            if (
                table
                and isinstance(name, SymbolRefAttr)
                and (callee := symbols(table).get(name.path[0])) in own
            ):
                calls[function].append(callee)
                is_exact &= is_straight
    try:
        for function in list(TopologicalSorter(calls).static_order()):
            own[function] += sum(own[callee] for callee in calls[function])
    except CycleError:
        return sum(own.values()), not any(own.values())
    called = {callee for callees in calls.values() for callee in callees}
    total = sum(count for function, count in own.items() if function not in called)
    return total, is_exact or not total
