"""`affine.apply`, `affine.min` and `affine.max`. The dialect's other ops are not modelled."""

from .ops import DIALECT

__all__ = ["DIALECT"]
