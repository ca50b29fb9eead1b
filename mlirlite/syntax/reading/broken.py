"""Skims a statement that the grammar has refused: finds its end, defines its names, reads its regions."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ...ir.attributes import DictAttr, StringAttr
from ...ir.definitions import OpDefinition
from ...ir.ops import Op, Region, Value
from ...ir.strings import STRING, unquote
from ...ir.types import UNKNOWN
from ..statement import Name, Parameter
from ..unregistered import definition
from ..unregistered.boundaries import Boundaries
from ..unregistered.tokens import Token, token_at
from .builders.structure import MAX_RESULTS, whole_region
from .lalr import SPACE, next_word

if TYPE_CHECKING:
    from .recovery import RecoveringReader

_UNREAD = OpDefinition("unread", regions=None)
_UNREAD_CONSTANT = _UNREAD.variant(constant="value")

_ANY_END = Token("plain", "0", 0, 0)
"""Stands for the token before a line, since a broken statement may stop anywhere."""
_starts_generic_op = re.compile(rf"{SPACE}{STRING}\(").match
"""Also one that is only begun."""


def indentation(text: str, offset: int) -> int:
    """That of the line which starts at `offset`, or -1 if code stands before it."""
    earliest = max(offset - 999, 0)
    margin = text[text.rfind("\n", earliest, offset) + 1 or earliest : offset]
    return -1 if margin.strip() else len(margin.expandtabs())


def continues(reader: RecoveringReader, previous: int, start: int) -> bool:
    """Whether what was refused at `start` belongs to the op at `previous`, which could have ended there."""
    token, margin = token_at(reader.text, start), indentation(reader.text, start)
    if token.kind == "value" or 0 <= margin <= indentation(reader.text, previous):
        return margin < 0 and next_word(reader.text, token.end)[1] not in ("=", ",", ":")
    if token.kind in ("word", "string"):
        return "." not in token.text and not reader.text.startswith('"(', token.end - 1)
    return margin < 0 or token.kind not in ("block", "close", "dialect", "metadata")


class BrokenStatement:
    def __init__(self, reader: RecoveringReader, start: int) -> None:
        self._reader = reader
        self._first = token_at(reader.text, start)
        self._margin = indentation(reader.text, start)
        self._boundaries = Boundaries(reader, "broken.op", start)
        self._braces = 0
        """How many dictionaries are open."""
        self._operands: list[Value] = []
        self._new_names: dict[str, Name] = {}
        """Those that are not in scope, and so perhaps a region's arguments."""
        self._regions: list[Region] = []
        self._owner = definition("broken.op")
        self._is_generic = False

    def skim(self) -> None:
        reader, first = self._reader, self._first
        reader.position = first.end
        if first.kind == "metadata":
            end = reader.text.find("#-}", first.end)
            reader.position = len(reader.text) if end < 0 else end + len("#-}")
        elif first.kind == "block":
            self._label()
        elif first.kind == "dialect":
            reader.broken_aliases.add(first.text)
            self._rest(first)
        elif first.text == "}":
            reader.unclosed += 1
        else:
            self._op()

    def _label(self) -> None:
        reader = self._reader
        self._rest(self._first)
        block = reader.scopes.block(Name(self._first.text, self._first.start))
        if not block.region:
            reader.scopes.innermost.region.append(block)
        reader.declare(block, [Parameter(name, UNKNOWN) for name in self._new_names.values()])

    def _op(self) -> None:
        reader = self._reader
        groups, head = self._results()
        name = head.text.strip('"') if head.kind in ("word", "string") else ""
        self._is_generic = head.kind == "string"
        full_name = name if "." in name else f"{reader.default_dialect}.{name}"
        if dialect := reader.find_dialect(full_name):
            self._owner = dialect.ops.get(full_name, self._owner)
        symbol = self._symbol_after(head)
        self._rest(head._replace(kind="name"))
        if not groups and not self._regions:  # Something stands before them.
            names = self._new_names.values()
            groups = [
                (new, 1) for new in names if next_word(reader.text, new.offset + len(new.text))[1] == "="
            ]
        defines_symbol = symbol and not groups and (self._regions or name.endswith("func"))
        attrs = DictAttr({"sym_name": StringAttr(symbol)} if defines_symbol else {})
        types = [UNKNOWN] * sum(count for _, count in groups)
        may_be_constant = self._owner.constant or not self._owner.dialect
        op = Op(_UNREAD_CONSTANT if may_be_constant else _UNREAD, self._operands, types, attrs, self._regions)
        op.offset, op.span = head.start, (self._first.start, reader.position)
        reader.scopes.current_block.insert(op)
        reader.unread.add(op)
        results = iter(op.results)
        reported = len(reader.errors)
        for group, count in groups:
            reader.scopes.define(group, [next(results) for _ in range(count)])
        del reader.errors[reported:]  # The failed attempt may have defined them already.

    def _results(self) -> tuple[list[tuple[Name, int]], Token]:
        """The leading names with their counts, and the token that should be the op's name."""
        reader, token = self._reader, self._first
        groups: list[tuple[Name, int]] = []
        while token.kind == "value" or (groups and (token.text in (",", ":", "=") or token.text.isdigit())):
            if token.kind == "value":
                groups.append((Name(token.text.partition("#")[0], token.start), 1))
            elif re.fullmatch(r"[1-9]\d{0,6}", token.text):
                groups[-1] = groups[-1][0], min(int(token.text), MAX_RESULTS)
            reader.position = token.end
            following = token_at(reader.text, token.end)
            if token.text == "=" or following.text == "}" or self._ends_before(following):
                is_name = following.kind in ("word", "string") and "\n" not in following.space
                token = following if is_name else token
                break
            token = following
        reader.position = token.end
        return groups, token

    def _symbol_after(self, head: Token) -> str:
        token = token_at(self._reader.text, head.end)
        if token.kind == "word":  # `private`
            token = token_at(self._reader.text, token.end)
        if not token.text.startswith("@"):
            return ""
        return unquote(token.text[1:]) if token.text.endswith('"') else token.text[1:]

    def _rest(self, previous: Token) -> None:
        reader = self._reader
        if previous.text == "{":  # A region, or a dictionary, that belongs to nothing.
            reader.position, previous = previous.start, _ANY_END
        while True:
            token = token_at(reader.text, reader.position)
            if token.start > self._first.start and self._ends_before(token):
                if not self._lacks_opener(token):
                    break
                reader.unclosed += 1
                self._region(token.start)
            elif token.text == "{" and self._opens_region(token, previous):
                self._region(token.start)
            else:
                reader.position = token.end
                self._take(token)
            previous = token
        reader.unclosed -= self._braces

    def _take(self, token: Token) -> None:
        self._braces += (token.text == "{") - (token.text == "}")
        if token.kind != "value":
            return
        if value := self._reader.scopes.values.get(token.text.removesuffix("#0")):
            self._operands.append(value)
        elif "#" not in token.text:
            self._new_names.setdefault(token.text, Name(token.text, token.start))

    def _ends_before(self, token: Token) -> bool:
        text = self._reader.text
        if token.kind in ("end", "metadata"):
            return True
        margin = indentation(text, token.start) if "\n" in token.space else -1
        if token.text == "}":
            if margin >= 0:
                return self._braces <= 0 or margin < self._margin
            return self._braces <= 0 and (self._margin < 0 or self._reader.unclosed >= 0)
        if margin < 0 and (self._margin >= 0 or token.kind != "value"):
            return False
        if token.kind == "block":
            return margin <= self._margin
        if token.kind == "word" and (token.text == "loc" or (self._braces > 0 and margin > self._margin)):
            return False
        if token.kind == "word" and margin < self._margin:
            return True
        if token.kind == "value" and margin <= self._margin and next_word(text, token.end)[1] == "=":
            return True
        if 0 <= margin <= self._margin and _starts_generic_op(text, token.start):
            return True
        return self._boundaries.ends_before(token, _ANY_END)

    def _opens_region(self, brace: Token, previous: Token) -> bool:
        may_have_one = self._owner.regions != 0 and self._first.kind not in ("block", "dialect")
        if self._is_generic:
            return previous.text in ("(", ",")
        if may_have_one and _starts_generic_op(self._reader.text, brace.end):
            return True
        return may_have_one and self._boundaries.opens_region(brace, previous, False, False)

    def _lacks_opener(self, token: Token) -> bool:
        """Whether the next statement is indented like the first of a region, and a `{` is missing."""
        reader = self._reader
        is_inside = 0 <= self._margin < indentation(reader.text, token.start) + (token.kind == "block")
        is_op = self._first.kind not in ("block", "dialect")
        may_open = token.kind not in ("end", "close", "metadata") and self._owner.regions != 0
        return reader.unclosed < min(self._braces, 0) and is_inside and is_op and may_open

    def _region(self, start: int) -> None:
        reader = self._reader
        outer = reader.definition, reader.default_dialect
        reader.definition = definition("broken.op")
        reader.default_dialect = self._owner.default_dialect or (outer[1] if self._owner.dialect else "")
        reader.start, reader.position = start, start + reader.text.startswith("{", start)
        if next_word(reader.text, reader.position)[1] != "^":
            reader.entry_parameters = [Parameter(name, UNKNOWN) for name in self._new_names.values()]
        self._regions.append(whole_region(reader, "{"))
        reader.definition, reader.default_dialect = outer
        reader.scopes.retreat(reader.scopes.depth, start)  # What is lost of the heading may define any name.
