"""`typing.NamedTuple` and `TypedDict` for the modules that every run imports.

The real ones compile each field's annotation, which for these modules is a tenth of the start-up.
"""

from collections import namedtuple
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple", "TypedDict"]

if TYPE_CHECKING:
    from typing import NamedTuple, TypedDict
else:

    class _Record(type):
        def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any]) -> type:
            fields = members["__annotations__"]
            defaults = [members.pop(field) for field in fields if field in members]
            return type(name, (namedtuple(name, fields, defaults=defaults),), members | {"__slots__": ()})

    NamedTuple = type.__new__(_Record, "NamedTuple", (), {})

    class TypedDict(dict):
        def __init_subclass__(cls, total: bool = True) -> None:
            """Only mypy reads the fields."""
