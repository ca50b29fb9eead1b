"""The arith dialect."""

from .ops import CONSTANT, DIALECT

__all__ = ["CONSTANT", "DIALECT"]
