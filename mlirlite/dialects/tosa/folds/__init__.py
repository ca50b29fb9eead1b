"""The rewrites of the TOSA dialect, by subject. All those of one op are in one file, in the order tried."""

from . import arithmetic, casts, clamps, concats, layout, logic, padding, reductions, slices

__all__ = ["arithmetic", "casts", "clamps", "concats", "layout", "logic", "padding", "reductions", "slices"]
