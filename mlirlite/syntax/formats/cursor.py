"""What a `custom<>` hook is, and the tokens that it and the elements of a format read."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from ...errors import MlirError
from ...ir.attributes import DictAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Region
from ..grammar import COMMON
from ..reading.builders.numbers import read_number
from ..reading.lalr import TOKEN_NAMES, next_word
from ..reading.reader import Reader
from ..statement import Name, Parameter

Item = TypeVar("Item")

_starts_next_op = re.compile(r"[^\n]*+\n\s*+(?:%[\w$.-]++(?::\d++)?+\s*+,?+\s*+)++=").match


class Custom(NamedTuple):
    """The two halves of a `custom<Name>(...)` clause.

    An attribute or a region is passed as itself. An operand or its type is one item; None if it is optional
    and absent; or a list if it is variadic.
    """

    read: Callable[..., Any]
    """`read(cursor, *refs)` gives the value of the clause's one argument, or a tuple for several.

    `refs` are the arguments in `ref()`. At the start of an optional group, None says that it is absent.
    """
    print: Callable[..., str]
    """`print(printer, op, *arguments)` gives the text."""


class Derived(NamedTuple):
    """How the type of an operand or result follows from another's, so that a format can leave it out."""

    source: str
    rule: Callable[[Type], Type]
    """It raises `ValueError` for a type that does not fit."""


class Cursor:
    """Each method reads one thing, and raises an error at its place if something else stands there."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    @property
    def offset(self) -> int:
        """Where the next token starts."""
        return next_word(self.reader.text, self.reader.position).start(1)

    def error(self, message: str, offset: int | None = None) -> MlirError:
        return self.reader.error(message, self.offset if offset is None else offset)

    def expected(self, wanted: str) -> MlirError:
        return self.reader.expected(wanted, self.offset)

    def peek(self) -> str:
        """The next keyword or mark."""
        return next_word(self.reader.text, self.reader.position)[1]

    def accept(self, literal: str) -> bool:
        """Reads a keyword or a mark, if it is next."""
        reader = self.reader
        ahead = next_word(reader.text, reader.position)
        if ahead[1] == literal or (literal == "..." and reader.text.startswith(literal, ahead.start(1))):
            reader.position = ahead.start(1) + len(literal)
            return True
        return False

    def expect(self, *literals: str) -> None:
        for literal in literals:
            if not self.accept(literal):
                raise self.expected(repr(literal))

    def sees(self, terminal: str) -> bool:
        """Whether a token of `common.lark`, such as `TYPE`, is next."""
        text, position, at = self.reader.text, self.reader.position, self.offset
        if terminal == "VALUE" and "\n" in text[position:at] and _starts_next_op(text, position):
            return False
        return bool(COMMON.matchers[terminal](text, at))

    def token(self, terminal: str) -> Any:
        reader = self.reader
        if not (found := COMMON.matchers[terminal](reader.text, self.offset)):
            raise self.expected(TOKEN_NAMES[terminal])
        reader.start, reader.position = found.span()
        builder = COMMON.builders.get(terminal)
        return builder(reader, found[0]) if builder else found[0]

    def keyword(self, *choices: str) -> str:
        """Any bare word, or one of `choices`."""
        if choices and self.peek() not in choices:
            raise self.expected(" or ".join(map(repr, choices)))
        return cast(str, self.token("NAME"))

    def string(self) -> str:
        return cast(str, self.token("STRING"))

    def symbol(self) -> str:
        return cast(str, self.token("SYMBOL"))

    def integer(self) -> int:
        return cast(int, self.token("INTEGER"))

    def number(self, type: Type) -> int:
        """An integer or a boolean of a type, or a float's bits."""
        text = self.keyword() if self.peek() in ("true", "false") else self.token("NUMBER")
        return read_number(self.reader, text, type)

    def operand(self) -> Name:
        return cast(Name, self.token("VALUE"))

    def type(self) -> Type:
        return cast(Type, self.token("TYPE"))

    def attribute(self) -> Attribute:
        return cast(Attribute, self.token("ATTRIBUTE"))

    def dictionary(self) -> DictAttr | None:
        """`{...}`, if that is next."""
        return self.token("DICTIONARY") if self.sees("DICTIONARY") else None

    def argument(self) -> Parameter:
        """`%name: type`, with its location if it has one."""
        return cast(Parameter, self.reader.parse(COMMON, "argument"))

    def region(self, arguments: Sequence[Parameter] = ()) -> Region:
        """`arguments` are those of its first block, if the form has named them already."""
        self.reader.entry_parameters = arguments
        return cast(Region, self.token("REGION"))

    def separated(self, item: Callable[[], Item]) -> list[Item]:
        """One item or more, with commas between."""
        items = [item()]
        while self.accept(","):
            items.append(item())
        return items

    def delimited(self, opener: str, item: Callable[[], Item], closer: str) -> list[Item]:
        """Any number of items in brackets."""
        self.expect(opener)
        items = [] if self.peek() == closer else self.separated(item)
        self.expect(closer)
        return items
