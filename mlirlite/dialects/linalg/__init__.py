"""The linalg dialect of LLVM 22. An op that only another release has is carried through."""

from .dialect import DIALECT
from .ops import STRUCTURED
from .packing.ops import PACKS, UNPACKS

__all__ = ["DIALECT", "PACKS", "STRUCTURED", "UNPACKS"]
