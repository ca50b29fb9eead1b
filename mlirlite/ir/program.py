"""A whole file's worth of IR."""

from __future__ import annotations

from ..errors import MlirError
from .definitions import RELEASE
from .ops import Op
from .packing import Hex
from .source import Source

Resources = dict[str, dict[str, dict[str, Hex | str]]]
"""The `{-# #-}` section: each value's digits or text, by section, owner and key."""


class Program:
    def __init__(self, root: Op, source: Source, resources: Resources, release: int = RELEASE) -> None:
        self.root = root
        self.source = source
        self.resources = resources
        self.release = release
        """The LLVM release that the text shows itself to be for. Rewrites build nothing newer."""
        self.verified: set[tuple[object, ...]] = set()
        """What the verifier has found valid so far, so that it checks no op like it again."""

    def error(self, op: Op, message: str) -> MlirError:
        return self.source.error(op.offset, f"'{op.name}' op {message}")
