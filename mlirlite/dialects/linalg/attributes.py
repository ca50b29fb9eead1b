"""linalg's enumerations. They stay text, so that a word which a later release adds is read too."""

from __future__ import annotations

from ...ir.attributes import OpaqueAttr
from ...ir.definitions import Constraint
from ...ir.interned import Attribute
from ...verify.constraints import instance_of


class TextEnum:
    """The attributes `#linalg.NAME<WORD>`."""

    def __init__(self, name: str) -> None:
        self._opening = f"#linalg.{name}<"
        self.constraint = instance_of(OpaqueAttr, "").where(
            f"a #linalg.{name}", lambda attr: attr.text.startswith(self._opening)
        )

    def attr(self, word: str) -> Attribute:
        return OpaqueAttr(f"{self._opening}{word}>")

    def word(self, attr: Attribute) -> str:
        assert isinstance(attr, OpaqueAttr)
        return attr.text[len(self._opening) : -1].strip()

    def among(self, *words: str) -> Constraint:
        description = f"{self.constraint.description} of {' or '.join(words)}"
        return self.constraint.where(description, lambda attr: self.word(attr) in words)


ITERATORS = TextEnum("iterator_type")
CASTS = TextEnum("type_fn")
KINDS = TextEnum("elementwise_kind")

ITERATOR_WORDS = ("parallel", "reduction")

WINOGRAD_SIZES = {"F_2_3": (2, 3), "F_4_3": (4, 3), "F_2_5": (2, 5)}
"""The side of an output tile and of the filter. An op holds the word as its position."""
