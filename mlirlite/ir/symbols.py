"""Symbols: ops that others refer to by name, as in `@main`."""

from __future__ import annotations

from collections.abc import Iterator

from .attributes import StringAttr, TypeAttr
from .ops import Op
from .types import FunctionType


def symbol_name(op: Op) -> str | None:
    name = op.attrs.entries.get("sym_name")
    return name.value if isinstance(name, StringAttr) else None


def visibility(op: Op) -> str:
    written = op.attrs.get("sym_visibility")
    return written.value if isinstance(written, StringAttr) else "public"


def symbols_in(table: Op) -> dict[str, Op]:
    blocks = table.regions[0].blocks
    return {name: op for block in blocks for op in block if (name := symbol_name(op)) is not None}


def nearest_table(op: Op) -> Op | None:
    """The enclosing op in which `op`'s references are looked up."""
    parent = op.parent
    while parent and not parent.definition.symbol_table:
        parent = parent.parent
    return parent


def has_body(op: Op) -> bool:
    """Whether it is a registered function, and no mere declaration."""
    return "function_type" in op.definition.attributes and bool(op.regions[0].blocks)


def functions_in(parent: Op, prefix: str = "") -> Iterator[tuple[str, Op]]:
    """Each function that has a body, by a name such as `main` or `inner_module::main`."""
    for op in parent.children():
        name = symbol_name(op)
        if name is None or not isinstance(op.attrs.get("function_type"), TypeAttr):
            yield from functions_in(op, prefix if name is None else f"{prefix}{name}::")
        elif has_body(op):
            yield prefix + name, op


def signature(function: Op) -> FunctionType:
    attr = function.attrs.entries["function_type"]
    assert isinstance(attr, TypeAttr) and isinstance(attr.value, FunctionType)
    return attr.value
