"""The builtin dialect's encoding of its types."""

from __future__ import annotations

from ...ir.interned import Type
from ...ir.types import DYNAMIC, INDEX, MXI8, NONE, TOKEN, FloatType, FunctionType, TupleType
from ..reading.builders import types
from .entries import Fields, decodes

_SMALL_FLOATS = """tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN f6E2M3FN
    f6E3M2FN f8E8M0FNU"""

_PLAIN: dict[int, Type] = {
    1: INDEX,
    **dict(enumerate(map(FloatType, ["bf16", "f16", "f32", "f64", "f80", "f128"]), start=3)),
    12: NONE,
    **dict(enumerate(map(FloatType, _SMALL_FLOATS.split()), start=21)),
    33: TOKEN,
    35: MXI8,
}
"""The types that are only a code. Up to LLVM 22, those from 21 on are stored as text."""


@decodes("builtin", "type")
def _type(fields: Fields, code: int) -> Type | None:
    extras = [fields.attribute()] if code in (11, 14, 17) else []  # A memory space or an encoding leads.
    match code:
        case 0:
            width, sign = divmod(fields.number(), 4)
            return types.scalar(fields.checker, f"{fields.pick(('', 's', 'u'), 'signedness', sign)}i{width}")
        case 2:
            return FunctionType(fields.many(fields.type), fields.many(fields.type))
        case 9:
            part = fields.type()
            return types.complex_of(fields.checker, part)
        case 10 | 11:
            sizes, element, layout = sizes_in(fields), fields.type(), fields.attribute()
            return types.memref(fields.checker, sizes, element, layout, *extras)
        case 16 | 17:
            element = fields.type()
            return types.memref(fields.checker, ["*"], element, *extras)
        case 13 | 14 | 18:
            sizes, element = ["*"] if code == 18 else sizes_in(fields), fields.type()
            return types.tensor(fields.checker, sizes, element, extras[0] if extras else None)
        case 15:
            return TupleType(fields.many(fields.type))
        case 19 | 20:
            scalable = dict(enumerate(fields.many(fields.byte) if code == 20 else ()))
            sizes = [f"[{size}]" if scalable.get(at) else size for at, size in enumerate(sizes_in(fields))]
            element = fields.type()
            return types.vector(fields.checker, sizes, element)
    return _PLAIN.get(code)


def sizes_in(fields: Fields) -> list[str]:
    """As they are written in text."""
    sizes = fields.many(fields.signed)
    if any(DYNAMIC < size < 0 for size in sizes):
        raise fields.damaged("a size is negative")
    return ["?" if size == DYNAMIC else str(size) for size in sizes]
