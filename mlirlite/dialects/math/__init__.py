"""The math dialect."""

from .ops import DIALECT

__all__ = ["DIALECT"]
