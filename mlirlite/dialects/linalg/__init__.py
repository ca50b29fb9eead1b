"""`linalg.pack` and `linalg.unpack`. The dialect's other ops are not modelled."""

from .ops import DIALECT

__all__ = ["DIALECT"]
