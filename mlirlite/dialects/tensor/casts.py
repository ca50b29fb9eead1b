"""For the rewrites, of any dialect, that see through a `tensor.cast` or need one."""

from __future__ import annotations

from ...ir.interned import Type
from ...ir.ops import Value
from ...ir.types import DYNAMIC, TensorType
from ...rewrite.rewriter import Rewriter
from .ops import CAST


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
