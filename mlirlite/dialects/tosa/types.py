"""TOSA's own types and attributes."""

from __future__ import annotations

from collections.abc import Iterable

from ...ir.definitions import RELEASE
from ...ir.interned import Attribute, Texts, Type
from ...ir.types import INDEX, OpaqueType, TensorType
from .. import NEWEST_RELEASE


class ShapeType(Type):
    """`!tosa.shape<rank>`: a list of `rank` sizes."""

    __slots__ = ("rank",)

    def __init__(self, rank: int) -> None:
        self.rank = rank

    @property
    def held_as(self) -> Type:
        return TensorType([self.rank], INDEX)

    def print(self, texts: Texts) -> str:
        return f"!tosa.shape<{self.rank}>"


class BlockScaledType(Type):
    """LLVM 24's element type for numbers that share a scale with the others of their block."""

    __slots__ = ("block", "scale", "value")
    since = NEWEST_RELEASE

    def __init__(self, block: str, scale: Type, value: Type) -> None:
        self.block = block
        self.scale = scale
        self.value = value

    def print(self, texts: Texts) -> str:
        return f"!tosa.block_scaled<{self.block}:{texts[self.scale]}:{texts[self.value]}>"


MXINT8 = OpaqueType("!tosa.mxint8")

ENUMS = {
    "nan_mode": ("PROPAGATE", "IGNORE"),
    "rounding_mode": ("SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"),
    "resize_mode": ("NEAREST_NEIGHBOR", "BILINEAR"),
    "block_size": ("BLOCK_SIZE_32", "BLOCK_SIZE_1"),
    "block_shape": ("BLOCK_SHAPE_32",),
    "specification_version": ("1.0", "1.1.draft"),
    "level": ("none", "8k"),
    "prof": ("none", "pro_int", "pro_fp"),
    "ext": (
        *("none", "int16", "int4", "int64", "bf16", "fp8e4m3", "fp8e5m2", "mxfp", "fft", "variable"),
        *("controlflow", "doubleround", "inexactround", "dynamic", "shape", "mxfp_conv", "mx_common"),
        *("mx_fp4e2m1", "mx_fp6e2m3", "mx_fp6e3m2", "mx_fp8e4m3", "mx_fp8e5m2", "mx_int8"),
    ),
}
"""The cases of each enum."""


def print_case(case: str) -> str:
    return case if case.isidentifier() else f'"{case}"'


class EnumAttr(Attribute):
    """`#tosa.enum<value>`, which is a string before LLVM 22."""

    __slots__ = ("enum", "value")

    def __init__(self, enum: str, value: str) -> None:
        self.enum = enum
        self.value = value

    def print(self, texts: Texts) -> str:
        if texts.release and texts.release < RELEASE:
            return f'"{self.value}"'
        return f"#tosa.{self.enum}<{print_case(self.value)}>"


PROPAGATE, IGNORE = (EnumAttr("nan_mode", case) for case in ENUMS["nan_mode"])

STRUCTS = {
    "unary_quant": ("input_zp", "output_zp"),
    "conv_quant": ("input_zp", "weight_zp"),
    "matmul_quant": ("a_zp", "b_zp"),
    "pad_quant": ("input_zp",),
    "target_env": ("specification_version", "level", "profiles", "extensions"),
}
"""The fields of each struct, in the order in which they print."""

Field = int | str | tuple[str, ...]
"""A zero point, an enum's case, or a list of cases."""


class StructAttr(Attribute):
    """`#tosa.struct<field = value, ...>`."""

    __slots__ = ("struct", "values")

    def __init__(self, struct: str, values: Iterable[Field]) -> None:
        self.struct = struct
        self.values = tuple(values)

    @property
    def integers(self) -> dict[str, int]:
        """The fields that hold one, by name."""
        return {name: n for name, n in zip(STRUCTS[self.struct], self.values) if isinstance(n, int)}

    def print(self, texts: Texts) -> str:
        fields = (f"{name} = {_print_field(value)}" for name, value in zip(STRUCTS[self.struct], self.values))
        return f"#tosa.{self.struct}<{', '.join(fields)}>"


def _print_field(value: Field) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return print_case(value) if isinstance(value, str) else str(value)
