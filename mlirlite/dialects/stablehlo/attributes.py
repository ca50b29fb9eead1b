"""StableHLO's attributes. A struct's fields are in the order that they have in bytecode."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from ...ir.attributes import ArrayAttr
from ...ir.dense import DenseAttr
from ...ir.interned import Texts
from ...ir.types import FloatType
from ...syntax.formats import Cursor
from ...verify.constraints import FLAT_SYMBOL_ATTR, array_attr, instance_of
from .structs import Enum, Field, Struct, any_type, attribute, boolean, integer, integers, real, string

COMPARISON_DIRECTION = Enum("stablehlo.comparison_direction", "EQ NE GE GT LE LT")
COMPARISON_TYPE = Enum("stablehlo.comparison_type", "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED")
FFT_TYPE = Enum("stablehlo.fft_type", "FFT IFFT RFFT IRFFT")
PRECISION = Enum("stablehlo.precision", "DEFAULT HIGH HIGHEST")
RNG_ALGORITHM = Enum("stablehlo.rng_algorithm", "DEFAULT THREE_FRY PHILOX")
RNG_DISTRIBUTION = Enum("stablehlo.rng_distribution", "UNIFORM NORMAL")
"""In bytecode these count from 1."""
TRANSPOSE = Enum("stablehlo.transpose", "TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT")
ACCURACY_MODE = Enum("stablehlo.result_accuracy_mode", "DEFAULT HIGHEST TOLERANCE", in_brackets=True)


class ResultAccuracy(Struct):
    NAME = "stablehlo.result_accuracy"
    atol = real(0.0)
    rtol = real(0.0)
    ulps = integer(0)
    mode = attribute(ACCURACY_MODE.constraint)

    def fault(self) -> str:
        tolerances = self.atol, self.rtol, self.ulps
        if min(tolerances) < 0:
            return "has a negative tolerance"
        if any(tolerances) and self.mode.value != "TOLERANCE":
            return f"takes no tolerance in mode {self.mode.value}"
        return ""


class GatherDimensions(Struct):
    NAME = "stablehlo.gather"
    offset_dims = integers(())
    collapsed_slice_dims = integers(())
    operand_batching_dims = integers(())
    start_indices_batching_dims = integers(())
    start_index_map = integers(())
    index_vector_dim = integer(0)


class ScatterDimensions(Struct):
    """Each field is the counterpart of the gather's at its place."""

    NAME = "stablehlo.scatter"
    update_window_dims = integers(())
    inserted_window_dims = integers(())
    input_batching_dims = integers(())
    scatter_indices_batching_dims = integers(())
    scatter_dims_to_operand_dims = integers(())
    index_vector_dim = integer(0)


class DotDimensions(Struct):
    NAME = "stablehlo.dot"
    lhs_batching_dimensions = integers(())
    rhs_batching_dimensions = integers(())
    lhs_contracting_dimensions = integers(())
    rhs_contracting_dimensions = integers(())


_DOT_ALGORITHMS = {
    ("f8", "f32"): [1],
    ("f16", "f16"): [1],
    ("f16", "f32"): [1],
    ("bf16", "bf16"): [1],
    ("bf16", "f32"): [1, 3, 6, 9],
    ("tf32", "f32"): [1, 3],
    ("f32", "f32"): [1],
    ("f64", "f64"): [1],
}
"""By the types of the factors and of the sum: how many products some hardware makes of each."""


class DotAlgorithm(Struct):
    NAME = "stablehlo.dot_algorithm"
    lhs_precision_type = any_type()
    rhs_precision_type = any_type()
    accumulation_type = any_type()
    lhs_component_count = integer()
    rhs_component_count = integer()
    num_primitive_operations = integer()
    allow_imprecise_accumulation = boolean()

    def fault(self) -> str:
        lhs, rhs = (
            "f8" if isinstance(type, FloatType) and type.width == 8 else str(type)
            for type in (self.lhs_precision_type, self.rhs_precision_type)
        )
        is_known = (
            lhs == rhs
            and self.lhs_component_count == self.rhs_component_count == 1
            and self.num_primitive_operations in _DOT_ALGORITHMS.get((lhs, str(self.accumulation_type)), ())
            and (lhs == "f8" or not self.allow_imprecise_accumulation)
        )
        return "" if is_known else "is not one that any hardware is known to support"


_CONV_LETTERS = "bf", "io", "bf"


class ConvDimensions(Struct):
    """Written as `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`, or after `raw` as its fields."""

    NAME = "stablehlo.conv"
    input_batch_dimension = integer(0)
    input_feature_dimension = integer(0)
    input_spatial_dimensions = integers(())
    kernel_input_feature_dimension = integer(0)
    kernel_output_feature_dimension = integer(0)
    kernel_spatial_dimensions = integers(())
    output_batch_dimension = integer(0)
    output_feature_dimension = integer(0)
    output_spatial_dimensions = integers(())

    @property
    def layouts(self) -> list[tuple[int, ...]]:
        """The axes of the input, the kernel and the output, in the order `bf01`, `io01` and `bf01`."""
        return [(*self.contents[at : at + 2], *self.contents[at + 2]) for at in (0, 3, 6)]

    @classmethod
    def of_layouts(cls, *layouts: Sequence[int]) -> Self:
        return cls(*(part for first, second, *spatial in layouts for part in (first, second, spatial)))

    @classmethod
    def read_fields(cls, cursor: Cursor) -> Self:
        return super().read_fields(cursor) if cursor.accept("raw") else cls.read_layouts(cursor)

    @classmethod
    def read_layouts(cls, cursor: Cursor) -> Self:
        layouts = []
        for before, letters in zip(([], ["x"], ["->"]), _CONV_LETTERS):
            cursor.expect(*before)
            start = cursor.offset
            labels: list[str | int] = cursor.delimited(
                "[", lambda: cursor.integer() if cursor.sees("INTEGER") else cursor.keyword(), "]"
            )
            axes = {label: axis for axis, label in enumerate(labels)}
            wanted: list[str | int] = [*letters, *range(len(labels) - 2)]
            if axes.keys() != set(wanted):
                raise cursor.error(f"expected each of {', '.join(map(str, wanted[:12]))} once", start)
            layouts.append([axes[label] for label in wanted])
        return cls.of_layouts(*layouts)

    def print_fields(self, texts: Texts) -> str:
        if any(sorted(axes) != [*range(len(axes))] for axes in self.layouts):
            return f"raw {super().print_fields(texts)}"
        lists = []
        for axes, letters in zip(self.layouts, _CONV_LETTERS):
            labels = [*letters, *map(str, range(len(axes) - 2))]
            lists.append(", ".join(label for _, label in sorted(zip(axes, labels))))
        return "[{}]x[{}]->[{}]".format(*lists)


class OutputOperandAlias(Struct):
    NAME = "stablehlo.output_operand_alias"
    output_tuple_indices = integers()
    operand_index = integer()
    operand_tuple_indices = integers()


class ChannelHandle(Struct):
    NAME = "stablehlo.channel_handle"
    handle = integer()
    type = integer()


class MeshAxis(Struct):
    NAME = "stablehlo.mesh_axis"
    name = string()
    size = integer()


def _read_mesh_axes(cursor: Cursor) -> ArrayAttr:
    full = attribute(MeshAxis.constraint())
    return ArrayAttr(
        cursor.delimited(
            "[", lambda: MeshAxis.read(cursor) if cursor.peek() == "<" else full.read(cursor), "]"
        )
    )


def _print_mesh_axes(axes: ArrayAttr, texts: Texts) -> str:
    return f"[{', '.join(texts[axis].removeprefix('#' + MeshAxis.NAME) for axis in axes.items)}]"


class Mesh(Struct):
    NAME = "stablehlo.mesh"
    EQUALS = "="
    axes = Field(_read_mesh_axes, _print_mesh_axes)
    device_ids = attribute(instance_of(DenseAttr, "dense integers").optional())


def _read_sub_axis(cursor: Cursor) -> tuple[int, int] | None:
    cursor.expect("(")
    before = cursor.integer()
    cursor.expect(")")
    return before, cursor.integer()


class AxisRef(Struct):
    """An axis of a mesh; or a part of it, given as the product of the parts before it, and its own size."""

    NAME = "stablehlo.axis_ref"
    name = string()
    sub_axis_info = Field(_read_sub_axis, lambda part, texts: "({}){}".format(*part or ()), None)


class ReplicaGroupMeshAxes(Struct):
    NAME = "stablehlo.replica_group_mesh_axes"
    mesh = attribute(FLAT_SYMBOL_ATTR | Mesh.constraint())
    axes = attribute(array_attr(AxisRef.constraint()))

    def fault(self) -> str:
        if isinstance(self.mesh, Mesh):
            known = {axis.name for axis in self.mesh.axes.items if isinstance(axis, MeshAxis)}
            if any(axis.name not in known for axis in self.axes.items):
                return "names an axis that its mesh lacks"
        return ""
