"""The rewrites of the arith dialect. Each op's rules stand in one file, in the order they are tried."""

from . import bitwise, casts, comparisons, extended, floats, integers, select

__all__ = ["bitwise", "casts", "comparisons", "extended", "floats", "integers", "select"]
