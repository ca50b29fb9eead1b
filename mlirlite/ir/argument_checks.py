"""Checks on what a user's code hands us. A string or a number in a wrong place would get into the IR."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ..errors import clipped
from .interned import Attribute, Type
from .ops import Op, Value
from .types import DYNAMIC, TensorType


def require_values(values: Iterable[object]) -> None:
    for value in values:
        if not isinstance(value, Value):
            cure = "take its `result`" if isinstance(value, Op) else "`rewriter.constant` makes one of data"
            raise mistake("a Value", value, "" if isinstance(value, str | None) else cure)


def require_operands(operands: object) -> None:
    """A list of values, with a list in it for each variadic operand."""
    if isinstance(operands, (list, tuple)):  # An iterator would be used up.
        for group in operands:
            if not isinstance(group, Value) and not isinstance(group, Iterator):
                require_values(group if isinstance(group, list | tuple) else [group])
    elif isinstance(operands, Value | Op):
        raise mistake("a list of values", operands)


def require_types(types: object) -> None:
    """One type, a list of them, or None."""
    if types is None or isinstance(types, Iterator):
        return
    for type in types if isinstance(types, list | tuple) else [types]:
        if not isinstance(type, Type):
            raise mistake("a Type", type, "`parse_type` makes one of its text")
        if isinstance(type, TensorType) and any(DYNAMIC != size < 0 for size in type.shape or ()):
            raise ValueError(f"{clipped(type)} has a negative size; an open one is `DYNAMIC`")


def require_attributes(attrs: Mapping[str, object]) -> None:
    for name, attr in attrs.items():
        if attr is not None and not isinstance(attr, Attribute):
            raise mistake(f"an Attribute for '{name}'", attr, "`parse_attribute` makes one of its text")


def mistake(wanted: str, found: object, cure: str = "") -> TypeError:
    shown = clipped(" ".join(repr(found).split()), 80)
    return TypeError(f"expected {wanted}, found {shown}{cure and '; '}{cure}")
