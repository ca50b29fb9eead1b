"""Builders for `quant.lark`. They check a type's parts, whether it was read from text or from bytecode."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...errors import clipped
from ...ir.interned import Type
from ...ir.types import F64, FloatType, IntegerType
from ...syntax.grammar import Grammar
from ...syntax.reading.builders.dialect_symbols import end_of_brackets
from ...syntax.reading.builders.numbers import read_number
from ...syntax.reading.reader import Reader
from . import DIALECT
from .types import Quantization, QuantizedType, Storage, Table, print_real

GRAMMAR = DIALECT.grammar = Grammar("quant")

MAX_STORAGE_WIDTH = 32


def _check_scales(reader: Reader, steps: Sequence[Quantization], expressed: FloatType) -> None:
    format = expressed.format
    smallest, largest = format.to_float(int(format.has_zero)), format.to_float(format.largest())
    for scale, _ in steps:
        if scale <= 0 or scale < smallest or scale > largest:
            raise reader.error(f"a scale must be positive and within the range of {expressed}, found {scale}")


@GRAMMAR.rule
def per_tensor(reader: Reader, storage: Storage, expressed: FloatType, step: Quantization) -> Type:
    _check_scales(reader, [step], expressed)
    return QuantizedType(storage, expressed, Table((), [step]))


@GRAMMAR.rule
def per_axis(reader: Reader, storage: Storage, expressed: FloatType, axis: int, table: Table) -> Type:
    _check_scales(reader, table.steps, expressed)
    return QuantizedType(storage, expressed, Table((len(table.steps),), table.steps), axis=axis)


@GRAMMAR.rule
def per_block(
    reader: Reader, storage: Storage, expressed: FloatType, blocks: list[tuple[int, int]], table: Table
) -> Type:
    """Here MLIR rounds the scales to the expressed type, and keeps the zero points as storage bits."""
    _check_scales(reader, table.steps, expressed)
    format = expressed.format
    steps = [
        Quantization(format.to_float(format.from_number(x)), storage.type.signed(zero))
        for x, zero in table.steps
    ]
    return QuantizedType(storage, expressed, Table(table.shape, steps), blocks=blocks)


@GRAMMAR.rule
def unspecified(reader: Reader, storage: Storage, expressed: FloatType | None) -> Type:
    return QuantizedType(storage, expressed)


@GRAMMAR.rule
def calibrated(reader: Reader, expressed: FloatType, lowest: float, highest: float) -> str:
    """A range of reals that has no storage yet, and so is opaque to every op."""
    if highest <= lowest:
        raise reader.error(f"a calibrated range must rise, found {lowest} to {highest}")
    return f"!quant.calibrated<{expressed}<{print_real(lowest)}:{print_real(highest)}>>"


@GRAMMAR.rule
def unchecked(reader: Reader) -> str:
    """A newer release's type, of which the grammar has seen only the start. It is kept as text."""
    reader.position = end_of_brackets(reader, reader.text.index("<", reader.start))
    return f"!quant.{reader.text[reader.start : reader.position]}"


@GRAMMAR.rule
def storage(reader: Reader, name: str, lowest: int | None, highest: int | None) -> Storage:
    match = re.fullmatch(r"(s?i|ui?)(\d\d?)", name)
    if not match or not 1 <= (width := int(match[2])) <= MAX_STORAGE_WIDTH:
        wanted = f"a storage type of 1 to {MAX_STORAGE_WIDTH} bits, such as i8 or u8"
        raise reader.error(f"expected {wanted}, found {clipped(name, 40)}")
    signed = not name.startswith("u")
    minimum, maximum = IntegerType(width).limits(signed)
    if lowest is None or highest is None or (lowest, highest) == (minimum, maximum):
        return Storage(IntegerType(width), signed, None)
    if not minimum <= lowest < highest <= maximum:
        raise reader.error(f"bounds must rise within {minimum}:{maximum}, found {lowest}:{highest}")
    return Storage(IntegerType(width), signed, (lowest, highest))


@GRAMMAR.rule
def expressed(reader: Reader, type: Type) -> FloatType:
    if not isinstance(type, FloatType):
        raise reader.error(f"the expressed type must be a float type, found {clipped(type)}")
    return type


@GRAMMAR.rule
def axis(reader: Reader, number: int) -> int:
    if not 0 <= number < 2**31:
        raise reader.error(f"expected the number of a dimension, found {number}")
    return number


@GRAMMAR.rule
def block_size(reader: Reader, axis: int, size: int) -> tuple[int, int]:
    if size < 1:
        raise reader.error(f"a block size must be positive, found {size}")
    return axis, size


@GRAMMAR.rule
def step(reader: Reader, scale: float, zero_point: int | None) -> Quantization:
    return Quantization(scale, zero_point or 0)


@GRAMMAR.rule
def row(reader: Reader, *steps: Quantization) -> Table:
    return Table((len(steps),), list(steps))


@GRAMMAR.rule
def rows(reader: Reader, *tables: Table) -> Table:
    if len({table.shape for table in tables}) > 1:
        raise reader.error("these lists of scales differ in shape")
    return Table((len(tables), *tables[0].shape), [step for table in tables for step in table.steps])


@GRAMMAR.rule
def real(reader: Reader, text: str) -> float:
    return F64.format.to_float(read_number(reader, text, F64))
