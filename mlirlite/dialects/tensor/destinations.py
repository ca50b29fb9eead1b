"""For the rewrites, of any dialect, that look past an op which overwrites a tensor."""

from __future__ import annotations

from ...ir.ops import Value


def destination_of(value: Value) -> Value | None:
    """The tensor of the same shape that `value` is a changed copy of, if its op has one."""
    op = value.op
    if not op or not op.definition.destinations:
        return None
    return op.definition.destinations(op)[op.results.index(value)]
