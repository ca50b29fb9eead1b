"""For the rewrites, of any dialect, that see through a `tensor.cast` or need one."""

from __future__ import annotations

from collections.abc import Callable

from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.shapes import most_known
from ...ir.types import DYNAMIC, TensorType
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import Update
from .ops.basic import CAST


def refines(precise: Type, loose: Type) -> bool:
    """Whether two ranked tensor types differ at most in sizes that only `precise` knows."""
    return (
        isinstance(precise, TensorType)
        and isinstance(loose, TensorType)
        and precise.shape is not None
        and loose.shape is not None
        and precise.with_shape(loose.shape) is loose
        and precise.rank == loose.rank
        and all(size in (known, DYNAMIC) for known, size in zip(precise.shape, loose.shape))
    )


def uncast(value: Value) -> Value:
    """What `value` was before a cast that only forgot sizes, or else `value` itself."""
    producer = value.defined_by(CAST)
    return producer.operands[0] if producer and refines(producer.operands[0].type, value.type) else value


def cast_to(rewriter: Rewriter, value: Value, type: Type) -> Value:
    """`value` as `type`, through a cast if it has another."""
    return value if value.type is type else rewriter.create(CAST, [value], type).result


def narrowest(value: Value) -> Value:
    """What `value` was before all the casts that only forgot sizes, or its rank."""
    while cast := value.defined_by(CAST):
        source, result = cast.operands[0].shaped, value.shaped
        is_same_kind = result.shape is None or source.with_shape(result.shape) is result
        if not is_same_kind or most_known(result.shape, source.shape) != source.shape:
            break
        value = cast.operands[0]
    return value


def narrow(
    rewriter: Rewriter, value: Value, type: Type, accepts: Callable[[Op], object] | None = None
) -> None:
    """Gives a value a type that knows more, and a cast to the old one for each user that it must not reach.

    `accepts` tells the users that may see the new type; by default none may.
    """
    if type is value.type:
        return
    users = [user for user in value.users if not (accepts and accepts(user))]
    if users:
        assert value.block
        with rewriter.after(value.op) if value.op else rewriter.at_start(value.block):
            cast = CAST.create([], value.type)
            if value.op:
                cast.offset, cast.span, cast.location = value.op.offset, value.op.span, value.op.location
            if len(users) == len(value.users):
                rewriter.replace_uses(value, cast.result)
            else:
                for user in users:
                    rewriter.update(user, Update([cast.result if v is value else v for v in user.operands]))
            cast.set_operands([value])
            rewriter.insert(cast)
    rewriter.set_type(value, type)
