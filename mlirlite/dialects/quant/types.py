"""Quantized types."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...ir.float_text import print_float
from ...ir.interned import Texts, Type
from ...ir.types import F64, FloatType, IntegerType, Shape


class Storage(NamedTuple):
    """`bounds` is None if every integer of the type is used."""

    type: IntegerType
    signed: bool
    bounds: tuple[int, int] | None


class Quantization(NamedTuple):
    """The integer `n` stands for the real `(n - zero_point) * scale`."""

    scale: float
    zero_point: int


class Table(NamedTuple):
    """Nested lists of steps, flattened."""

    shape: Shape
    steps: Sequence[Quantization]


_NO_STEPS = Table((), ())


class QuantizedType(Type):
    """`!quant.uniform` or `!quant.any`: reals of the `expressed` type, held as `storage` integers.

    `scales` and `zero_points` fill the shape `grid`. There is one of each for the whole tensor, or for each
    place along `axis`, or for each block, where `blocks` pairs an axis with the size along it.
    `!quant.any` has none.
    """

    __slots__ = (
        "axis",
        "blocks",
        "bounds",
        "expressed",
        "grid",
        "scales",
        "signed",
        "storage",
        "zero_points",
    )

    def __init__(
        self,
        storage: Storage,
        expressed: FloatType | None,
        table: Table = _NO_STEPS,
        axis: int | None = None,
        blocks: Iterable[tuple[int, int]] | None = None,
    ) -> None:
        self.storage, self.signed, self.bounds = storage
        self.expressed = expressed
        self.grid = table.shape
        self.scales = tuple([step.scale for step in table.steps])
        self.zero_points = tuple([step.zero_point for step in table.steps])
        self.axis = axis
        self.blocks = None if blocks is None else tuple(blocks)

    def key(self) -> list[object]:
        """Scales compare by their bits."""
        others = [getattr(self, field) for field in self.__slots__ if field != "scales"]
        return [*others, array("d", self.scales).tobytes()]

    @property
    def held_as(self) -> Type:
        return IntegerType(self.storage.width, "" if self.signed else "u")

    @property
    def names_axes(self) -> bool:
        return self.axis is not None or self.blocks is not None

    @property
    def has_one_scale(self) -> bool:
        """Whether it is quantized per tensor."""
        return bool(self.scales) and not self.names_axes

    def print(self, texts: Texts) -> str:
        return self.print_with(f"{'i' if self.signed else 'u'}{self.storage.width}")

    def print_with(self, storage: str) -> str:
        bounds = "<{}:{}>".format(*self.bounds) if self.bounds else ""
        expressed = f":{self.expressed}" if self.expressed else ""
        if not self.scales:
            return f"!quant.any<{storage}{bounds}{expressed}>"
        return f"!quant.uniform<{storage}{bounds}{expressed}{self._print_steps()}>"

    def _print_steps(self) -> str:
        type = F64 if self.blocks is None else self.expressed or F64
        steps = zip(self.scales, self.zero_points)
        rows = [print_real(scale, type) + (f":{zero}" if zero else "") for scale, zero in steps]
        if self.blocks is None:
            return f", {rows[0]}" if self.axis is None else f":{self.axis}, {{{','.join(rows)}}}"
        for size in reversed(self.grid):
            rows = [f"{{{', '.join(rows[at : at + size])}}}" for at in range(0, len(rows), size)]
        return f":{{{', '.join(f'{axis}:{size}' for axis, size in self.blocks)}}}, {rows[0]}"


def print_real(value: float, type: FloatType = F64) -> str:
    return print_float(type.format, type.format.from_number(value))
