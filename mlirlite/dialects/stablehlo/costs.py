"""The multiply-adds of StableHLO's dot products and convolutions."""

from __future__ import annotations

from ...ir.ops import Op
from ...ir.shapes import permuted
from ...ir.types import Shape
from .attributes import ConvDimensions, DotDimensions


def product_sizes(op: Op) -> Shape | None:
    """The result's sizes, and those that each of its elements is summed over."""
    if op.name == "stablehlo.dot_general":
        summed = op.attrs.of("dot_dimension_numbers", DotDimensions).rhs_contracting_dimensions
    elif op.name in ("stablehlo.convolution", "stablehlo.dynamic_conv"):
        numbers = op.attrs.of("dimension_numbers", ConvDimensions)
        summed = numbers.kernel_input_feature_dimension, *numbers.kernel_spatial_dimensions
    elif op.name == "stablehlo.dot":
        summed = (0,)
    else:
        return None
    return *op.result.shape, *permuted(op.operands[1].shape, summed)
