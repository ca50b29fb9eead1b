"""Rewrites of `scf.for`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ....ir.interned import Type
from ....ir.ops import Block, Op, Value
from ....ir.types import IntegralType, compatible_shapes, shape_of
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...tensor.casts import cast_to, uncast
from ...tensor.ops.basic import CAST
from ...tensor.ops.layout import CONCAT, PAD
from .. import DIALECT
from ..ops.loops import FOR
from ..ranges import Range
from .common import inlined, is_bare, is_local, rebuilt, trip_count

rules = CANONICALIZE.of(DIALECT, "loops")


@rules.pattern(FOR)
def trivial_for(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """for -> its inits if it never runs; its body if it runs once; what it yields if that is from outside"""
    lower, upper, step, *inits = op.operands
    assert isinstance(lower.type, IntegralType)
    count = trip_count(Range(lower, upper, step), lower.type, is_signed="unsignedCmp" not in op.attrs)
    if count == 0:
        return inits
    if count == 1:
        return inlined(rewriter, op.body, [lower, *inits])
    yielded = op.body.terminator.operands
    return yielded if count and is_bare(op.body) and not any(is_local(x, op) for x in yielded) else None


@rules.pattern(FOR, as_mlir_opt=True)
def absorb_cast_into_for(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """for(cast(x)) -> cast(for(x)), if the cast only forgets sizes, which takes the loop to keep them"""
    return _absorb_cast(op, rewriter, lambda argument, yielded, type: not _resizes(yielded, type))


@rules.pattern(FOR)
def absorb_cast_into_steady_for(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """for(cast(x)) -> cast(for(x)), if the cast only forgets sizes, and the loop evidently keeps them"""
    return _absorb_cast(op, rewriter, _keeps_sizes)


def _absorb_cast(
    op: Op, rewriter: Rewriter, allows: Callable[[Value, Value, Type], bool]
) -> Sequence[Value] | None:
    end = op.body.terminator
    for at, (init, result) in enumerate(zip(op.operands[3:], op.results)):
        source = uncast(init)
        if source.type is init.type or not result.has_one_use:
            continue
        if not allows(op.body.arguments[1 + at], end.operands[at], source.type):
            continue
        inits = _with(op.operands[3:], at, source)
        new = rebuilt(rewriter, op, [*op.operands[:3], *inits], [value.type for value in inits], op.attrs)
        narrow_argument(rewriter, new.body, new.body.arguments[1 + at], source.type)
        with rewriter.before(end):
            yielded = cast_to(rewriter, end.operands[at], source.type)
        rewriter.update(end, Update(_with(end.operands, at, yielded)))
        return _with(new.results, at, cast_to(rewriter, new.results[at], init.type))
    return None


def _keeps_sizes(argument: Value, yielded: Value, type: Type) -> bool:
    """Whether the loop yields a tensor of this type, or its argument with some elements overwritten."""
    while (source := uncast(yielded)) is not argument and source.type is not type:
        if not (source.op and source.op.definition.destinations):
            return False
        yielded = source.op.definition.destinations(source.op)[source.op.results.index(source)]
    return True


def _resizes(yielded: Value, type: Type) -> bool:
    """Whether the loop evidently gives a tensor other sizes than it started with."""
    source = uncast(yielded)
    if not compatible_shapes(source.shaped.shape, shape_of(type)):
        return True
    return source.type is not type and source.defined_by(CONCAT, PAD) is not None


def _with(values: Sequence[Value], at: int, value: Value) -> list[Value]:
    return [*values[:at], value, *values[at + 1 :]]


def narrow_argument(rewriter: Rewriter, block: Block, argument: Value, type: Type) -> Value:
    """Gives it a type that knows more sizes. Its users get a cast back to the old one, which is returned."""
    users = list(reversed(argument.users))
    with rewriter.at_start(block):
        loose = rewriter.create(CAST, [argument], argument.type).result
    rewriter.replace_uses_in(users, argument, loose)
    rewriter.set_type(argument, type)
    return loose
