"""A whole file's worth of IR."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import chain, count
from typing import cast

from ..errors import MlirError, printable
from .attributes import DictAttr
from .definitions import RELEASE
from .dense import ResourceAttr
from .interned import Interned
from .ops import Op, Value
from .packing import Hex
from .source import Source

Resources = dict[str, dict[str, dict[str, Hex | str]]]
"""The `{-# #-}` section: each value's digits or text, by section, owner and key."""


class Program:
    def __init__(
        self,
        root: Op,
        source: Source,
        resources: Resources,
        release: int = RELEASE,
        written_as: Mapping[Interned, Interned] = {},
    ) -> None:
        self.root = root
        self.source = source
        self.resources = resources
        self.release = release
        """The LLVM release that the text shows itself to be for. Rewrites build nothing newer."""
        self.is_release_assumed = False
        """Whether nothing shows it, so that it may be a later one."""
        self.lists_bits = False
        """Whether its `i1` constants print as lists, which every release reads, rather than as hex."""
        self.written_as = written_as
        """For other dialects' types and attributes: the alias to print, or their text with aliases in it."""
        self.weights_path: str | None = None
        """The file beside it that its weights were read from."""
        self.has_plain_uses = False
        """Set by a reader that saw each operand to be visible. The next verification then skips that."""
        self.verified: set[tuple[object, ...]] = set()
        """What the verifier has found valid so far, so that it checks no op like it again."""

    def __deepcopy__(self, memo: object) -> Program:
        """Shares only what cannot change: types, attributes, weights and the source."""
        copies: dict[Value, Value] = {}
        root = self.root.clone(copies)
        for value, copy in copies.items():
            copy.name = value.name
        sections = self.resources.items()
        resources = {name: {key: dict(owned) for key, owned in owners.items()} for name, owners in sections}
        program = Program(root, self.source, resources, self.release, self.written_as)
        program.weights_path, program.is_release_assumed = self.weights_path, self.is_release_assumed
        program.lists_bits = self.lists_bits
        return program

    @property
    def blobs(self) -> dict[str, Hex]:
        """The builtin dialect's resources, by name."""
        return cast(
            "dict[str, Hex]", self.resources.setdefault("dialect_resources", {}).setdefault("builtin", {})
        )

    def blob(self, attr: ResourceAttr) -> Hex | None:
        """A resource's digits, which start with its alignment."""
        return self.blobs.get(attr.name)

    def attach_blobs(self) -> None:
        """Gives the ops' resources their blobs, which a file has only at its end."""
        if not self.blobs:
            return

        @cache
        def attached(attrs: DictAttr) -> DictAttr:
            found = [(name, attr) for name, attr in attrs.entries.items() if isinstance(attr, ResourceAttr)]
            whole = {name: ResourceAttr(attr.type, attr.name, self.blob(attr)) for name, attr in found}
            return DictAttr(attrs.entries | whole) if whole else attrs

        for op in self.root.walk():
            op.attrs = attached(op.attrs)
            op.opaque = attached(op.opaque) if isinstance(op.opaque, DictAttr) else op.opaque

    def add_blob(self, like: str, blob: Hex) -> str:
        """Stores a resource under a new name, which resembles that of the one that it was made from."""
        blobs = self.blobs
        stem = re.sub(r"_folded\d*$", "", like)
        numbers = chain([""], count(len(blobs)))  # From there on, few are taken.
        names = (f"{stem}_folded{number}" for number in numbers)
        name = next(name for name in names if name not in blobs and name not in self._absent_names)
        blobs[name] = blob
        return name

    @cached_property
    def _absent_names(self) -> set[str]:
        attrs = (attr for op in self.root.walk() for attr in op.attrs.entries.values())
        return {attr.name for attr in attrs if isinstance(attr, ResourceAttr) and not self.blob(attr)}

    def is_absent(self, attr: object) -> bool:
        """Whether it is a weight that the file leaves out. Two of those are not known to be equal."""
        return isinstance(attr, ResourceAttr) and self.blob(attr) is None

    def error(self, op: Op, message: str) -> MlirError:
        error = self.source.error(op.offset, f"'{printable(op.name)}' op {message}")
        error.culprit = self, op
        return error
