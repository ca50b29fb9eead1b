"""TOSA in the LLVM releases other than 22. A valid file of LLVM 22 never has this imported."""

from . import newer, older

OPS = older.REMOVED | newer.ADDED
"""The ops whose names LLVM 22 does not know."""
