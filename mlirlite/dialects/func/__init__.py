"""The func dialect."""

from .ops import DIALECT

__all__ = ["DIALECT"]
