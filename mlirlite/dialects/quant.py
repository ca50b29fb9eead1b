"""The quant dialect's types. Its ops are not modelled."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import clipped
from ..ir.definitions import Dialect
from ..ir.float_text import spell_float
from ..ir.interned import Spellings, Type
from ..ir.types import F64, FloatType, IntegerType
from ..syntax.grammar import Grammar
from ..syntax.reading.builders.dialect_symbols import end_of_brackets
from ..syntax.reading.builders.numbers import read_number
from ..syntax.reading.reader import Reader

GRAMMAR = Grammar("quant")
DIALECT = Dialect("quant", complete=False, grammar=GRAMMAR)

MAX_STORAGE_WIDTH = 32


class Storage(NamedTuple):
    """`bounds` is None if every integer of the type is used."""

    type: IntegerType
    signed: bool
    bounds: tuple[int, int] | None


class QuantizedType(Type):
    """`!quant.uniform` or `!quant.any`: reals of the `expressed` type, held as `storage` integers.

    No op computes with the scales and zero points, so `scaling` is only their canonical text: all that
    follows the expressed type. It is empty for `!quant.any`.
    """

    __slots__ = ("bounds", "expressed", "scaling", "signed", "storage")

    def __init__(self, storage: Storage, expressed: FloatType | None, scaling: str = "") -> None:
        self.storage, self.signed, self.bounds = storage
        self.expressed = expressed
        self.scaling = scaling

    @property
    def held_as(self) -> Type:
        return IntegerType(self.storage.width, "" if self.signed else "u")

    def spell(self, spelled: Spellings) -> str:
        storage = f"{'i' if self.signed else 'u'}{self.storage.width}"
        bounds = "<{}:{}>".format(*self.bounds) if self.bounds else ""
        expressed = f":{spelled[self.expressed]}" if self.expressed else ""
        return f"!quant.{'uniform' if self.scaling else 'any'}<{storage}{bounds}{expressed}{self.scaling}>"


class Step(NamedTuple):
    scale: float
    zero_point: int

    def spell(self, scale_type: FloatType = F64) -> str:
        scale = _spell_real(self.scale, scale_type)
        return f"{scale}:{self.zero_point}" if self.zero_point else scale


class Table(NamedTuple):
    """Nested lists of steps, flattened."""

    shape: tuple[int, ...]
    steps: list[Step]


def _spell_real(value: float, type: FloatType = F64) -> str:
    return spell_float(type.format, type.format.from_number(value))


def _check_scales(reader: Reader, steps: Sequence[Step], expressed: FloatType) -> None:
    format = expressed.format
    smallest, largest = format.to_float(int(format.has_zero)), format.to_float(format.largest())
    for scale, _ in steps:
        if scale <= 0 or scale < smallest or scale > largest:
            raise reader.error(f"a scale must be positive and within the range of {expressed}, found {scale}")


@GRAMMAR.rule
def per_tensor(reader: Reader, storage: Storage, expressed: FloatType, step: Step) -> Type:
    _check_scales(reader, [step], expressed)
    return QuantizedType(storage, expressed, f", {step.spell()}")


@GRAMMAR.rule
def per_axis(reader: Reader, storage: Storage, expressed: FloatType, axis: int, table: Table) -> Type:
    _check_scales(reader, table.steps, expressed)
    return QuantizedType(storage, expressed, f":{axis}, {{{','.join(map(Step.spell, table.steps))}}}")


@GRAMMAR.rule
def per_block(
    reader: Reader, storage: Storage, expressed: FloatType, blocks: list[str], table: Table
) -> Type:
    """Here MLIR rounds the scales to the expressed type, and keeps the zero points as storage bits."""
    _check_scales(reader, table.steps, expressed)
    rows = [Step(scale, storage.type.signed(zero)).spell(expressed) for scale, zero in table.steps]
    for size in reversed(table.shape):
        rows = [f"{{{', '.join(rows[at : at + size])}}}" for at in range(0, len(rows), size)]
    return QuantizedType(storage, expressed, f":{{{', '.join(blocks)}}}, {rows[0]}")


@GRAMMAR.rule
def unspecified(reader: Reader, storage: Storage, expressed: FloatType | None) -> Type:
    return QuantizedType(storage, expressed)


@GRAMMAR.rule
def calibrated(reader: Reader, expressed: FloatType, lowest: float, highest: float) -> str:
    """A range of reals that has no storage yet, and so is opaque to every op."""
    if highest <= lowest:
        raise reader.error(f"a calibrated range must rise, found {lowest} to {highest}")
    return f"!quant.calibrated<{expressed}<{_spell_real(lowest)}:{_spell_real(highest)}>>"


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
def block_size(reader: Reader, axis: int, size: int) -> str:
    if size < 1:
        raise reader.error(f"a block size must be positive, found {size}")
    return f"{axis}:{size}"


@GRAMMAR.rule
def step(reader: Reader, scale: float, zero_point: int | None) -> Step:
    return Step(scale, zero_point or 0)


@GRAMMAR.rule
def row(reader: Reader, *steps: Step) -> Table:
    return Table((len(steps),), list(steps))


@GRAMMAR.rule
def rows(reader: Reader, *tables: Table) -> Table:
    if len({table.shape for table in tables}) > 1:
        raise reader.error("these lists of scales differ in shape")
    return Table((len(tables), *tables[0].shape), [step for table in tables for step in table.steps])


@GRAMMAR.rule
def real(reader: Reader, text: str) -> float:
    return F64.format.to_float(read_number(reader, text, F64))
