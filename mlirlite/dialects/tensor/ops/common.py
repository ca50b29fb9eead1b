"""What the families of tensor ops share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Unpack

from ....ir.attributes import ArrayAttr
from ....ir.definitions import Constraint, OpDefinition, ShapeRule, Syntax, Traits, TypeRule
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.types import INDEX, IntegerType
from ....loading import IMPORTING
from ....verify.checks import Check, Invalid, single_block
from ....verify.constraints import RANKED_TENSOR, UNIT_ATTR
from ... import find_definition
from .. import DIALECT
from ..indices import static_list

COORDINATES = RANKED_TENSOR.where(
    "a ranked tensor of signless integers or indices",
    lambda tensor: (
        tensor.element is INDEX or (isinstance(tensor.element, IntegerType) and not tensor.element.signedness)
    ),
)

SOURCE = {"source": RANKED_TENSOR}
FLAG = UNIT_ATTR.optional()


def define(
    mnemonic: str,
    form: Syntax,
    operands: Mapping[str, Constraint],
    *checks: Check,
    attrs: Mapping[str, Constraint] = {},
    result: Constraint = RANKED_TENSOR,
    named: str | None = None,
    shape: ShapeRule | None = None,
    **traits: Unpack[Traits],
) -> OpDefinition:
    """A pure op with one result, which is named after the op unless `named` is given."""
    name = mnemonic if named is None else named
    traits |= {"verify": checks, "result_names": [name] if name else [], "pure": True}
    traits |= {"shapes": [shape] if shape else None}
    return DIALECT.op(f"tensor.{mnemonic}", form, operands, {"result": result}, attrs, **traits)


def like(operand: int) -> TypeRule:
    return lambda op: [op.operands[operand].type]


def sized_by(name: str) -> TypeRule:
    return lambda op: [op.operands[0].shaped.with_shape(static_list(op, name))]


def require_type(what: str, wanted: Type, found: Type) -> None:
    if wanted is not found:
        raise Invalid(f"expected {what} to be '{wanted}', found '{found}'")


def require_count(what: str, wanted: int, found: int) -> None:
    if wanted != found:
        raise Invalid(f"incorrect number of {what}: expected {wanted}, found {found}")


def verify_scalars(op: Op) -> None:
    for scalar in op.group("scalar"):
        require_type("the element", op.result.element, scalar.type)


def result_like_dest(op: Op) -> None:
    require_type("the result type", op.operand("dest").type, op.result.type)


def verify_body(op: Op) -> None:
    """The region takes the indices of an element, and yields the element."""
    single_block(op)
    last = op.body.last
    if not last or last.name != "tensor.yield":
        if last and last.definition.terminator:
            raise Invalid(f"cannot end the body of '{op.name}', which expects 'tensor.yield'", last)
        found = repr(last.name) if last else "none"
        raise Invalid(f"expects regions to end with 'tensor.yield', found {found}")
    require_count("block arguments", len(op.result.shape), len(op.body.arguments))
    for number, argument in enumerate(op.body.arguments):
        require_type(f"block argument #{number}", INDEX, argument.type)
    for value in last.operands:
        require_type("the yielded type", op.result.element, value.type)


def _materialize(value: Attribute, type: Type, release: int) -> Op | None:
    with IMPORTING:
        from ...arith.ops import materialize

    if isinstance(value, ArrayAttr):
        return find_definition("complex.constant").create((), type, {"value": value})
    return materialize(value, type, release)


DIALECT.materialize = _materialize
