"""Ops of dialects that are not modelled."""

from __future__ import annotations

from functools import cache

from ..ir.definitions import OpDefinition
from .reader import Reader
from .statement import Statement


@cache
def definition(name: str) -> OpDefinition:
    return OpDefinition(name, regions=None)


def read_custom_form(
    reader: Reader, name: str, offset: int, result_count: int
) -> tuple[OpDefinition, Statement]:
    raise reader.error(f"'{name}' op is not modelled; write it in generic form", offset)
