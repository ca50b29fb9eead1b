"""Which values an affine map takes as symbols, and which it must take as dimensions."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...ir.ops import Op, Value
from ...ir.types import INDEX

_SCOPES = ("builtin.module", "func.func", "util.func")


def is_symbol(value: Value) -> bool:
    """Whether it is an index that stays the same while the loops of its function run."""
    return all(
        source.type is INDEX and (_is_top_level(source) or _is_size_of_top_level(source))
        for source in _sources(value, _is_nested_arithmetic)
    )


def varies_with_affine_loop(value: Value) -> bool:
    """Whether it is an affine function of the induction variable of an `affine.for` or `affine.parallel`."""
    if _is_top_level(value):
        return False
    varying = [source for source in _sources(value, _is_apply) if not is_symbol(source)]
    return bool(varying) and all(map(_is_induction_variable, varying))


def _sources(value: Value, looks_through: Callable[[Op], bool]) -> Iterator[Value]:
    """The values from which ops of one kind compute `value`."""
    pending, seen = [value], {value}
    while pending:
        source = pending.pop()
        if source.op and looks_through(source.op):
            pending += [operand for operand in source.op.operands if operand not in seen]
            seen.update(source.op.operands)
        else:
            yield source


def _is_apply(op: Op) -> bool:
    return op.name == "affine.apply"


def _is_nested_arithmetic(op: Op) -> bool:
    on_indices = all(value.type is INDEX for value in (*op.operands, *op.results))
    return op.definition.pure and on_indices and not _is_top_level(op.result)


def _owner(value: Value) -> str | None:
    """The name of the op in whose region `value` is defined."""
    region = value.block and value.block.region
    return region.op.name if region and region.op else None


def _is_top_level(value: Value) -> bool:
    return _owner(value) in _SCOPES


def _is_size_of_top_level(value: Value) -> bool:
    dim = value.defined_by("tensor.dim")
    return dim is not None and _is_top_level(dim.operands[0])


def _is_induction_variable(value: Value) -> bool:
    arguments = value.block.arguments if value.block else []
    if _owner(value) == "affine.for":
        return value in arguments[:1]  # The others are carried from one iteration to the next.
    return _owner(value) == "affine.parallel" and value in arguments
