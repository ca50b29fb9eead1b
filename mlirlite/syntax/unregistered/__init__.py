"""Ops of dialects that are not registered.

In generic form they are read as any other op. In custom form no grammar describes them, so `custom_form`
cuts their text at what every op writes alike (values, block labels, regions and aliases) and keeps the rest.
"""

from __future__ import annotations

from ...ir.definitions import OpDefinition
from ..reading.reader import Reader
from ..statement import Statement
from .definitions import definition

__all__ = ["definition", "read_custom_form"]


def read_custom_form(
    reader: Reader, name: str, start: int, result_count: int
) -> tuple[OpDefinition, Statement]:
    """Reads what follows the name of the op whose statement begins at `start`."""
    from .custom_form import CustomForm  # Most runs need not compile its patterns.

    form = CustomForm(reader, name, start)
    statement = form.read(result_count)
    dialect = reader.find_dialect(name) if "." in name else None
    return definition(name, dialect, statement, form.boundaries.is_certain), statement
