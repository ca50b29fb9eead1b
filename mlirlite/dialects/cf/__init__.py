"""The cf dialect: branches between the blocks of a region."""

from .ops import DIALECT

__all__ = ["DIALECT"]
