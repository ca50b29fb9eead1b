"""CHLO's attributes."""

from ..stablehlo import attributes as stablehlo
from ..stablehlo.structs import Enum, Struct, integers

COMPARISON_DIRECTION = Enum("chlo.comparison_direction", " ".join(stablehlo.COMPARISON_DIRECTION))
COMPARISON_TYPE = Enum("chlo.comparison_type", " ".join(stablehlo.COMPARISON_TYPE))
PRECISION = Enum("chlo.precision", " ".join(stablehlo.PRECISION))


class RaggedDotDimensions(Struct):
    NAME = "chlo.ragged_dot"
    lhs_batching_dimensions = integers(())
    rhs_batching_dimensions = integers(())
    lhs_contracting_dimensions = integers(())
    rhs_contracting_dimensions = integers(())
    lhs_ragged_dimensions = integers(())
    rhs_group_dimensions = integers(())
