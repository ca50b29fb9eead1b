"""MHLO, from which StableHLO took its ops."""

from ..ir.dialect import Dialect
from .stablehlo import carried

DIALECT = Dialect("mhlo", complete=False, carried=carried)
