"""The tensor dialect."""

from .ops import DIALECT

__all__ = ["DIALECT"]
