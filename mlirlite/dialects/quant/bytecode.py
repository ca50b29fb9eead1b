"""The quant dialect's encoding of its types."""

from __future__ import annotations

from ...ir.dense import DenseAttr
from ...ir.interned import Type
from ...ir.types import FloatType, IntegerType, OpaqueType
from ...syntax.bytecode.entries import Fields, decodes
from . import syntax
from .types import Quantization, QuantizedType, Storage, Table

_ANY, _ANY_EXPRESSED, _CALIBRATED, _PER_TENSOR, _PER_AXIS, _PER_BLOCK = range(1, 7)


@decodes("quant", "type")
def _type(fields: Fields, code: int) -> Type | None:
    if code == _CALIBRATED:
        parts = _expressed(fields), fields.real(), fields.real()
        return OpaqueType(syntax.calibrated(fields.checker, *parts))
    if not _ANY <= code <= _PER_BLOCK:
        return None
    is_signed, held = fields.number() & 1, fields.type()
    type = _quantized(fields, code, bool(is_signed), held)
    if isinstance(held, IntegerType):
        return type
    # A storage of floats, from after LLVM 22, is kept as text, just as when it is read from text.
    return OpaqueType(fields.expect(type, QuantizedType, "a quantized type").print_with(str(held)))


def _quantized(fields: Fields, code: int, is_signed: bool, held: Type) -> Type:
    if code == _ANY:
        return QuantizedType(_storage(fields, is_signed, held), None)
    expressed = _expressed(fields)
    step = Quantization(fields.real(), fields.signed()) if code == _PER_TENSOR else None
    axis = fields.number() if code == _PER_AXIS else 0
    storage = _storage(fields, is_signed, held)
    if step:
        return syntax.per_tensor(fields.checker, storage, expressed, step)
    if code == _PER_AXIS:
        scales, zero_points = fields.many(fields.real), fields.many(fields.signed)
        if not scales or len(scales) != len(zero_points):
            raise fields.damaged(f"a type has {len(scales)} scales and {len(zero_points)} zero points")
        table = Table((len(scales),), [*map(Quantization, scales, zero_points)])
        return syntax.per_axis(fields.checker, storage, expressed, syntax.axis(fields.checker, axis), table)
    if code == _PER_BLOCK:
        axes, sizes, table = fields.many(fields.signed), fields.many(fields.signed), _table(fields)
        checker = fields.checker
        blocks = [syntax.block_size(checker, syntax.axis(checker, at), size) for at, size in zip(axes, sizes)]
        return syntax.per_block(checker, storage, expressed, blocks, table)
    return QuantizedType(storage, expressed)


def _expressed(fields: Fields) -> FloatType:
    return fields.expect(fields.type(), FloatType, "a float type")


def _storage(fields: Fields, is_signed: bool, held: Type) -> Storage:
    lowest, highest = fields.signed(), fields.signed()
    if isinstance(held, IntegerType):
        return syntax.storage(fields.checker, f"{'i' if is_signed else 'u'}{held.width}", lowest, highest)
    is_whole = isinstance(held, FloatType) and -lowest == highest == held.format.to_float(
        held.format.largest()
    )
    return Storage(IntegerType(8), is_signed, None if is_whole else (lowest, highest))


def _table(fields: Fields) -> Table:
    scales, zero_points = (fields.expect(fields.attribute(), DenseAttr, "dense elements") for _ in range(2))
    shape, size = scales.type.dims, scales.type.size
    kinds = isinstance(scales.type.element, FloatType) and isinstance(zero_points.type.element, IntegerType)
    if not (kinds and shape and size) or shape != zero_points.type.dims:
        raise fields.damaged("a type's scales and zero points do not suit each other")
    fields.entries.spend(fields, size)  # Two splats can stand for any number of them.
    return Table(shape, [*map(Quantization, scales.numbers, zero_points.values)])
