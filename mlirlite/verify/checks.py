"""The means of an op's verifier, and the checks that many ops share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter

from ..ir.ops import Argument, Op, Value
from ..ir.types import compatible_shapes, may_be_equal, shape_of

Check = Callable[[Op], None]

_type_of, _element_of = attrgetter("type"), attrgetter("element")


class Invalid(Exception):
    """What is wrong with the op being verified, or with `op`. The message continues "'tosa.add' op ..."."""

    def __init__(
        self, message: str, op: Op | None = None, note: tuple[Op | Argument, str] | None = None
    ) -> None:
        super().__init__(message)
        self.op = op
        self.note = note
        """Another place that bears on the fault, and what it is."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise Invalid(message)


def has_one_type(op: Op) -> bool:
    """As most elementwise ops do, which settles many checks at once."""
    return len(set(map(_type_of, op.operands + op.results))) == 1


def same_types(op: Op) -> None:
    """Operands and results have one type, though a size may be dynamic in some."""
    if has_one_type(op):
        return
    same_elements(op)
    values = (*op.operands, *op.results)
    if len({type(value.type) for value in values}) > 1 or not all(
        compatible_shapes(shape_of(values[0].type), shape_of(value.type)) for value in values
    ):
        found = ", ".join(str(value.type) for value in values)
        raise Invalid(f"requires the same type for all operands and results, found {found}")


def same_elements(op: Op) -> None:
    if has_one_type(op):
        return
    elements = dict.fromkeys(map(_element_of, op.operands + op.results))
    if len(elements) > 1:
        found = " and ".join(map(str, elements))
        raise Invalid(f"requires the same element type for all operands and results, found {found}")


def require_types(found: Sequence[Value], wanted: Sequence[Value], gives: str, takes: str) -> None:
    """The message reads as "yields (i1), but its results are (i32)"."""
    types = [[value.type for value in values] for values in (found, wanted)]
    if types[0] != types[1] and not may_be_equal(*types):
        given, taken = (", ".join(map(str, side)) for side in types)
        raise Invalid(f"{gives} ({given}), but {takes} ({taken})")


def has_parent(*names: str) -> Check:
    """For an op that is `contextual` or a terminator."""

    def check(op: Op) -> None:
        if not (parent := op.parent) or parent.name not in names:
            found = f"'{parent.name}'" if parent else "none"
            raise Invalid(f"expects parent op {' or '.join(map(repr, names))}, found {found}")

    return check


def single_block(op: Op) -> None:
    for number, region in enumerate(op.regions):
        if len(region.blocks) != 1:
            raise Invalid(f"expects region #{number} to have one block, found {len(region.blocks)}")
