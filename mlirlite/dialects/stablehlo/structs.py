"""Attributes that are declared as tables: an enum by its words, and a struct by its fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from ...errors import clipped
from ...ir.definitions import Constraint
from ...ir.dialect import UnknownForm
from ...ir.float_text import print_float
from ...ir.interned import Attribute, Texts, Type
from ...ir.strings import quote
from ...ir.types import F64
from ...syntax.formats import Cursor
from ...verify.constraints import enum_attr, instance_of

Content = TypeVar("Content")

READERS: dict[str, Callable[[Cursor], Attribute]] = {}
"""By an attribute's name, such as `stablehlo.gather`: what reads the text after it."""


class EnumAttr(Attribute):
    """`op.attrs.string(name)` gives its word."""

    __slots__ = ("text", "value")

    def __init__(self, value: str, text: str) -> None:
        self.value = value
        self.text = text

    def print(self, texts: Texts) -> str:
        return self.text


class Enum(dict[str, EnumAttr]):
    """The attributes of an enum by their words, in the order of the numbers that they have in bytecode."""

    def __init__(self, name: str, words: str, in_brackets: bool = False) -> None:
        dialect, mnemonic = name.split(".")
        opening = f"#{name}<" if in_brackets else f"#{dialect}<{mnemonic} "
        super().__init__({word: EnumAttr(word, f"{opening}{word}>") for word in words.split()})
        self.constraint = enum_attr(self)
        READERS[name] = self._read_in_brackets if in_brackets else self.read

    def read(self, cursor: Cursor) -> EnumAttr:
        return self[cursor.keyword(*self)]

    def _read_in_brackets(self, cursor: Cursor) -> EnumAttr:
        cursor.expect("<")
        case = self.read(cursor)
        cursor.expect(">")
        return case


_REQUIRED: Any = object()


class Field(Generic[Content]):
    """One `name = value` of a struct. It is left out of the text where it has its default."""

    position: int

    def __init__(
        self,
        read: Callable[[Cursor], Content],
        print: Callable[[Content, Texts], str],
        default: Content = _REQUIRED,
        kind: type = Attribute,
    ) -> None:
        self.read, self.print, self.default = read, print, default
        self.kind = kind
        """The class of its content, which tells how bytecode stores it."""

    def __get__(self, struct: Struct, owner: object = None) -> Content:
        content: Content = struct.contents[self.position]
        return content


def integers(default: tuple[int, ...] = _REQUIRED) -> Field[tuple[int, ...]]:
    return Field(read_integers, lambda numbers, texts: str(list(numbers)), default, tuple)


def read_integers(cursor: Cursor) -> tuple[int, ...]:
    return tuple(cursor.delimited("[", cursor.integer, "]"))


def integer(default: int = _REQUIRED) -> Field[int]:
    return Field(Cursor.integer, lambda number, texts: str(number), default, int)


def real(default: float = _REQUIRED) -> Field[float]:
    return Field(
        lambda cursor: F64.format.to_float(cursor.number(F64)),
        lambda number, texts: print_float(F64.format, F64.format.from_number(number)),
        default,
        float,
    )


def boolean() -> Field[bool]:
    return Field(
        lambda cursor: cursor.keyword("true", "false") == "true", lambda flag, _: str(flag).lower(), kind=bool
    )


def string() -> Field[str]:
    return Field(Cursor.string, lambda text, texts: quote(text), kind=str)


def any_type() -> Field[Type]:
    return Field(Cursor.type, lambda type, texts: texts[type], kind=Type)


def attribute(constraint: Constraint) -> Field[Any]:
    """An optional one is None where it is absent."""

    def read(cursor: Cursor) -> Attribute:
        start, attr = cursor.offset, cursor.attribute()
        if not constraint.test(attr):
            raise cursor.error(f"expected {constraint.description}, found {clipped(attr)}", start)
        return attr

    return Field(read, lambda attr, texts: texts[attr], None if constraint.is_optional else _REQUIRED)


class Struct(Attribute):
    """`#name<field = value, ...>`. It is built from its fields, by name or in their order."""

    __slots__ = ("contents",)
    NAME: ClassVar[str]
    FIELDS: ClassVar[Mapping[str, Field[Any]]]
    EQUALS: ClassVar[str] = " = "

    def __init_subclass__(cls) -> None:
        if "NAME" in vars(cls):
            cls.FIELDS = {name: field for name, field in vars(cls).items() if isinstance(field, Field)}
            for position, field in enumerate(cls.FIELDS.values()):
                field.position = position
            READERS[cls.NAME] = cls.read

    def __init__(self, *ordered: Any, **named: Any) -> None:
        given = dict(zip(self.FIELDS, ordered), **named)
        contents = [given.pop(name, field.default) for name, field in self.FIELDS.items()]
        if given or len(ordered) > len(contents) or _REQUIRED in contents:
            raise TypeError(f"#{self.NAME} has the fields {', '.join(self.FIELDS)}")
        self.contents: tuple[Any, ...] = tuple(
            [tuple(each) if isinstance(each, list | range) else each for each in contents]
        )

    def replace(self, **changes: Any) -> Self:
        return type(self)(*self.contents, **changes)

    def fault(self) -> str:
        """What makes it invalid, if anything does."""
        return ""

    @classmethod
    def constraint(cls) -> Constraint:
        return instance_of(cls, f"a #{cls.NAME}")

    @classmethod
    def read(cls, cursor: Cursor) -> Self:
        start = cursor.offset
        cursor.expect("<")
        struct = cls.read_fields(cursor)
        cursor.expect(">")
        if fault := struct.fault():
            raise cursor.error(f"#{cls.NAME} {fault}", start)
        return struct

    @classmethod
    def read_fields(cls, cursor: Cursor) -> Self:
        given: dict[str, Any] = {}
        while cursor.peek() != ">":
            start, name = cursor.offset, cursor.keyword()
            cursor.expect("=")
            if name not in cls.FIELDS:
                raise UnknownForm
            if name in given:
                raise cursor.error(f"'{name}' is given twice", start)
            given[name] = cls.FIELDS[name].read(cursor)
            if not cursor.accept(","):
                break
        for name, field in cls.FIELDS.items():
            if field.default is _REQUIRED and name not in given:
                raise cursor.error(f"#{cls.NAME} requires '{name}'")
        return cls(**given)

    def print(self, texts: Texts) -> str:
        return f"#{self.NAME}<{self.print_fields(texts)}>"

    def print_fields(self, texts: Texts) -> str:
        return ", ".join(
            f"{name}{self.EQUALS}{field.print(content, texts)}"
            for (name, field), content in zip(self.FIELDS.items(), self.contents)
            if content != field.default
        )


def read_attribute(cursor: Cursor, dialect: str) -> Attribute:
    """What follows `#dialect.` or `#dialect<`."""
    if not cursor.sees("NAME") or not (read := READERS.get(f"{dialect}.{cursor.keyword()}")):
        raise UnknownForm
    return read(cursor)
