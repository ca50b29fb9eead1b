"""MHLO, from which StableHLO took its ops."""

from ..ir.dialect import Dialect
from .stablehlo import fallback

DIALECT = Dialect("mhlo", complete=False, fallback=fallback)
