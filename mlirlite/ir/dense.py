"""Attributes that hold a tensor's elements: `dense`, `sparse` and `dense_resource`.

An element is an integer, a float's bits, a (real, imaginary) pair of those, or a string.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import index
from typing import TYPE_CHECKING, Any

from . import packing
from .attributes import FloatAttr, IntegerAttr, plain, print_number, scalar_attr
from .interned import Attribute, Texts, Type
from .strings import quote, quote_unless_bare
from .types import I1, ComplexType, FloatType, IntegralType, ShapedType

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

MAX_FOLDED_ELEMENTS = 2**24
"""A fold builds no constant with more elements than this, unless it is a splat."""

_MAX_DECODED = 100
_ELIDED = "dense_resource<__elided__>"


class DenseAttr(Attribute):
    """A constant of static shape. Pass one element for a splat, or all of them in row-major order.

    Each constant has one form, so that equal ones are the same object: `data` is a splat's one element,
    a short tuple of elements, or the hex digits of a long constant, decoded only on demand.
    """

    __slots__ = ("data", "type")

    def __init__(self, type: ShapedType, elements: Iterable[Any] | packing.Hex) -> None:
        if not type.is_static:
            raise ValueError(f"a dense constant cannot have the type {type}")
        self.type = type
        self.data: tuple[Any, ...] | packing.Hex
        if isinstance(elements, packing.Hex):
            count = 1 if elements.repeats(type) else type.size
            if count > _MAX_DECODED:
                self.data = elements
                return
            elements = packing.decode(elements, type.element, count)
        wrap = type.element.wrap if isinstance(type.element, IntegralType) else None
        values = tuple(map(wrap, map(index, elements)) if wrap else elements)
        if len(values) not in (1, type.size):
            raise ValueError(f"{type} takes 1 or {type.size} elements, not {len(values)}")
        if not wrap and any(isinstance(value, float) for value in values):
            raise TypeError("DenseAttr takes each float's bits; use DenseAttr.of for their values")
        if values and values.count(values[0]) == len(values):
            self.data = values[:1]
        elif len(values) > _MAX_DECODED and packing.is_number(type.element):
            self.data = packing.encode(values, type.element)
        else:
            self.data = values

    @classmethod
    def of(cls, type: ShapedType, numbers: Iterable[float]) -> DenseAttr:
        """From numbers, or a NumPy array of any shape. Each is rounded to the element type."""
        element = type.element
        numbers = map(plain, getattr(numbers, "flat", numbers))
        return cls(
            type, map(element.format.from_number, numbers) if isinstance(element, FloatType) else numbers
        )

    @staticmethod
    def from_numpy(array: ArrayLike, element: Type | None = None) -> DenseAttr:
        """A tensor of an array's shape and element type, or converted to `element`."""
        from .arrays import from_numpy

        return from_numpy(array, element)

    @property
    def is_splat(self) -> bool:
        return len(self.data) == 1

    @property
    def splat(self) -> Any:
        """The element that fills the whole constant, or None. Mind that it may be 0."""
        return self.element_at(0) if self.is_splat else None

    @property
    def splat_attr(self) -> IntegerAttr | FloatAttr:
        return scalar_attr(self.splat, self.type.element)

    @property
    def values(self) -> Sequence[Any]:
        """Every element. A splat is spread out, so mind the size."""
        if isinstance(self.data, packing.Hex):
            return packing.decode(self.data, self.type.element, self.type.size)
        return self.data * self.type.size if self.is_splat else self.data

    @property
    def numbers(self) -> Sequence[float]:
        """`values`, with Python's floats in place of their bits."""
        element = self.type.element
        return (
            tuple(map(element.format.to_float, self.values))
            if isinstance(element, FloatType)
            else self.values
        )

    def element_at(self, position: int) -> Any:
        if isinstance(self.data, packing.Hex):
            return packing.decode_one(self.data, self.type.element, position)
        return self.data[0 if self.is_splat else position]

    def reshaped(self, type: ShapedType) -> DenseAttr:
        """The same elements under another static type, without decoding them. A splat takes any size."""
        if not self.is_splat and type.size != self.type.size:
            raise ValueError(f"the elements of {self.type} do not fill {type}")
        return DenseAttr(type, self.data)

    def transposed(self, permutation: Sequence[int]) -> DenseAttr:
        """It moves bits, whatever they stand for."""
        dims, element = self.type.dims, self.type.element
        type = self.type.with_shape(dims[dim] for dim in permutation)
        if self.is_splat or not type.size:
            return self.reshaped(type)
        import numpy as np

        kept = [dim for dim, size in enumerate(dims) if size > 1]  # NumPy holds only so many axes.
        sizes, order = [dims[dim] for dim in kept], [kept.index(dim) for dim in permutation if dim in kept]
        if isinstance(self.data, packing.Hex) and not packing.is_bit(element):
            items = np.frombuffer(self.data.buffer(), f"V{packing.byte_size(element)}")
            return DenseAttr(type, packing.Hex.of(items.reshape(sizes).transpose(order).tobytes()))
        return DenseAttr(type, np.array(self.values, object).reshape(sizes).transpose(order).flat)

    def hex(self) -> packing.Hex:
        """The digits of `data`: of one element for a splat."""
        if isinstance(self.data, packing.Hex):
            return self.data
        return packing.encode(self.data, self.type.element)

    def print(self, texts: Texts) -> str:
        elided = not self.is_splat and _is_elided(self.type, texts)
        return f"{_ELIDED if elided else f'dense<{self.print_elements(texts)}>'} : {texts[self.type]}"

    def print_elements(self, texts: Texts, allow_hex: bool = True) -> str:
        element = self.type.element
        if self.is_splat:
            return _print_element(self.splat, element)
        allow_hex = allow_hex and not (texts.lists_bits and packing.is_bit(element))
        if allow_hex and 0 <= texts.hex_above < self.type.size and packing.is_number(element):
            digits = self.hex()
            if packing.is_bit(element) and (texts.release or 0) >= packing.BYTE_PER_BIT_SINCE:
                digits = packing.Hex.of(packing.unpack_bits(digits, self.type.size))
            return f'"0x{texts.blob(digits)}"'
        rows = [_print_element(value, element) for value in self.values]
        for size in reversed(self.type.dims if rows else ()):
            rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
        return "".join(rows)


def _print_element(value: Any, type: Type) -> str:
    if isinstance(value, str):
        return quote(value)
    if isinstance(type, ComplexType):
        return f"({print_number(value[0], type.part)},{print_number(value[1], type.part)})"
    return print_number(value, I1 if packing.is_bit(type) else type)  # Also `ui1`, unlike a scalar.


def _is_elided(type: ShapedType, texts: Texts) -> bool:
    return texts.elide_above is not None and type.size > texts.elide_above


class SparseAttr(Attribute):
    __slots__ = ("indices", "type", "values")

    def __init__(self, type: ShapedType, indices: DenseAttr, values: DenseAttr) -> None:
        self.type = type
        self.indices = indices
        self.values = values

    def print(self, texts: Texts) -> str:
        if _is_elided(self.type, texts):
            return f"{_ELIDED} : {texts[self.type]}"
        parts = [self.indices.print_elements(texts, allow_hex=False), self.values.print_elements(texts)]
        return f"sparse<{', '.join(parts) if self.indices.type.size else ''}> : {texts[self.type]}"


class ListedAttr(Attribute):
    """Elements that are no plain numbers, as nested lists of attributes, or one for all."""

    __slots__ = ("elements", "type")
    since = 23

    def __init__(self, type: ShapedType, elements: Attribute) -> None:
        self.type = type
        self.elements = elements

    def print(self, texts: Texts) -> str:
        return f"dense<{texts[self.type]} : {texts[self.elements]}>"


class ResourceAttr(Attribute):
    """Elements kept under `name` in the file's `{-# #-}` section, or left out of the file.

    It holds that section's entry too, so that its elements can be read without knowing its program.
    """

    __slots__ = ("blob", "name", "type")

    def __init__(self, type: ShapedType, name: str, blob: packing.Hex | None = None) -> None:
        self.type = type
        self.name = name
        self.blob = blob

    def reshaped(self, type: ShapedType) -> ResourceAttr:
        """The same bytes under another type."""
        return ResourceAttr(type, self.name, self.blob)

    def print(self, texts: Texts) -> str:
        texts.resource(self.name)
        return f"dense_resource<{quote_unless_bare(self.name)}> : {texts[self.type]}"
