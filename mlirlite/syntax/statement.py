"""What the grammar makes of an op's text, before its SSA names are looked up."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..ir.attributes import DictAttr
from ..ir.definitions import OpDefinition
from ..ir.interned import Attribute, Type
from ..ir.locations import Location
from ..ir.ops import Block, Region


class Name(NamedTuple):
    """An SSA name or a block label, and where it stands."""

    text: str
    offset: int


class Parameter(NamedTuple):
    """A block argument, as declared."""

    name: Name
    type: Type
    location: Location | None = None


class Statement:
    """`attrs` come from the op's own syntax (None for an absent one), and `dictionary` from its `{...}`."""

    def __init__(
        self,
        operands: Sequence[Name] = (),
        operand_types: Sequence[Type] = (),
        result_types: Sequence[Type] = (),
        attrs: Mapping[str, Attribute | None] = {},
        dictionary: DictAttr | None = None,
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
    ) -> None:
        self.operands = operands
        self.operand_types = operand_types
        self.result_types = result_types
        self.attrs: dict[str, Attribute] = {} if dictionary is None else dictionary.entries.copy()
        for name in attrs:
            if (attr := attrs[name]) is not None:
                self.attrs[name] = attr
        self.regions = regions
        self.successors = successors
        self.definition: OpDefinition | None = None
        """Set by a form that belongs to another definition than its name's usual one."""
        self.opaque: Any = None
        self.is_generic = False
        """Whether it is written so that a tool which lacks its dialect can read it."""
        self.is_plain = False
        """Whether its form says only operands, one dictionary and a signature, and any would do as well."""

    def form_of(self, usual: OpDefinition) -> OpDefinition:
        """Which of its op's definitions it is written in."""
        for applies, form in () if self.definition else usual.other_forms:
            if applies(self):
                return form
        return self.definition or usual
