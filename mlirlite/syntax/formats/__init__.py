"""Custom forms that are given as format strings, from which both reading and printing follow.

`notation` turns a string into the `elements` that read and print, and `form` makes an op's form of them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ...ir.definitions import OpDefinition, Syntax
from ...ir.ops import Op
from ..printing.printer import Printer
from ..reading.reader import Reader
from ..statement import Statement
from .cursor import Cursor, Custom, Derived

if TYPE_CHECKING:
    from .form import Form

__all__ = ["Cursor", "Custom", "Derived", "Format"]


class Format(Syntax):
    """One may serve many ops. `regions` names theirs, with `*` after a variadic one."""

    def __init__(
        self,
        text: str,
        hooks: Mapping[str, Custom] = {},
        regions: Sequence[str] = (),
        derived: Mapping[str, Derived] = {},
    ) -> None:
        super().__init__(self._read, self._print)
        self.text = text
        self.hooks = hooks
        self.regions = regions
        self.derived = derived
        self._forms: dict[OpDefinition, Form] = {}

    def form(self, definition: OpDefinition) -> Form:
        """Made on first use, since a file has few of a dialect's ops. It raises if the format cannot work."""
        if definition not in self._forms:
            from .form import Form

            self._forms[definition] = Form(self, definition)
        return self._forms[definition]

    def _read(self, reader: Reader) -> Statement:
        return self.form(reader.definition).read(Cursor(reader))

    def _print(self, op: Op, p: Printer) -> str:
        return self.form(op.definition).print(op, p)
