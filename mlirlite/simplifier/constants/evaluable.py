"""Which ops rest on constants alone, so that their kernels can run while a program is being rewritten."""

from __future__ import annotations

from collections.abc import Iterator

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.program import Program
from ...ir.types import Shape, ShapedType, TensorType, TupleType, VectorType
from ...rewrite.rewriter import Rewriter
from ..interfaces import UNINITIALIZED

_MOST_KEPT_OPS, MOST_KEPT_ELEMENTS = 8, 2**22
"""Ops that stay since they would inflate are run again for each user that would not, within these bounds."""


def ops_to_evaluate(op: Op, rewriter: Rewriter) -> list[Op]:
    """The op and all that it rests on, in order; none unless that is constants alone."""
    needed: dict[Op, None] = {}
    return list(needed) if _gather(op, needed, rewriter, _MOST_KEPT_OPS) else []


def inputs_of(op: Op) -> Iterator[Value]:
    """Its operands, and the values from outside that its regions use."""
    if not op.regions:
        return iter(dict.fromkeys(op.operands))
    captured = [value for region in op.regions for value in region.captured_values()]
    return iter(dict.fromkeys([*op.operands, *captured]))


def _gather(op: Op, needed: dict[Op, None], rewriter: Rewriter, depth: int) -> bool:
    """Whether an op rests on constants alone. Adds the ops that it takes to evaluate it, in order."""
    if not depth or not _only_computes(op) or op.definition.terminator or not op.definition.dialect:
        return False
    for value in inputs_of(op):
        if not (source := value.op):
            return False
        if source.definition.constant:
            is_numbers = isinstance(
                value.constant, DenseAttr | ResourceAttr | SparseAttr | IntegerAttr | FloatAttr
            )
            if not is_numbers or rewriter.program.is_absent(value.constant):
                return False
            needed[source] = None
        elif source not in needed and not (
            _gather(source, needed, rewriter, depth - 1)
            and (source.definition.family in UNINITIALIZED or elements_made(source) <= MOST_KEPT_ELEMENTS)
        ):
            return False
    needed[op] = None
    return all(map(is_plain, op.result_types))


def _only_computes(op: Op) -> bool:
    """Assertions in its body have done their work once it has been evaluated."""
    if op.definition.pure_if_body_is:
        return all(inner.definition.asserts or _only_computes(inner) for inner in op.children())
    return op.is_pure


def is_plain(type: Type) -> bool:
    """Whether a constant can have it, and it says all about the size."""
    if isinstance(type, TensorType):
        return type.is_static and type.encoding is None
    if isinstance(type, VectorType):
        return not type.scalable
    return not isinstance(type, ShapedType) and not isinstance(type.held_as, TupleType)


def elements_made(op: Op) -> int:
    return sum(type.size for type in op.result_types if isinstance(type, ShapedType))


def can_relabel(resource: Value, shape: Shape, program: Program) -> bool:
    """Whether it can take this shape, which leaves its bytes as they are.

    Two copies of an absent one would not be known to be one. And one with a name may yet be supplied, in
    the shape that it has but for sizes of 1.
    """
    attr = resource.constant
    if not isinstance(attr, ResourceAttr) or not program.is_absent(attr):
        return isinstance(attr, ResourceAttr)
    old, new = ([size for size in sizes if size != 1] for sizes in (resource.shape, shape))
    return len(resource.users) == 1 and (old == new or attr.name == "__elided__")
