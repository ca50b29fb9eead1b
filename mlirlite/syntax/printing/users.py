"""The comments of `--mlir-print-value-users`."""

from __future__ import annotations

from collections.abc import Iterator

from ...ir.ops import Block, Op, Value
from .naming import Names


def argument_notes(block: Block, names: Names) -> Iterator[str]:
    for argument in block.arguments:
        yield f"{names[argument]} is {'used by ' * bool(argument.users)}{_users(argument, names)}"


def op_note(op: Op, names: Names) -> str:
    if not op.results:
        return f"id: {names.ids[op]}" if op.operands else ""
    if not any(result.users for result in op.results):
        return "unused"
    if len(op.results) > 1:
        return "users: " + ", ".join(f"({_users(result, names)})" for result in op.results)
    users = _users(op.result, names)
    return f"user{'s' * (',' in users)}: {users}"


def _users(value: Value, names: Names) -> str:
    """Newest first. An op goes by its results, or by its id if it has none."""
    named = (
        ", ".join(names[result] for result in user.results) or names.ids.get(user, "%?")
        for user in reversed(value.users)
    )
    return ", ".join(named) or "unused"
