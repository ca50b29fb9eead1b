"""Prints types and attributes for one printing, with aliases such as `#map` and `#loc`.

An alias's number depends on all the others, and a weight is too big to copy into a line. So both stand
in the text as marks, `NUL index NUL`, which `resolve` fills in once the whole text is known.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from ...ir.interned import Attribute, Interned, Texts
from ...ir.packing import Hex

_MARK = "\0"


class _Alias:
    def __init__(self, stem: str, index: int, text: str, depth: int) -> None:
        self.stem = stem
        self.index = index
        self.text = text
        self.depth = depth
        self.leads = False
        """Whether it must be defined above the ops. Only an op's trailing location can wait."""


class AliasedTexts(Texts):
    def __init__(self, use_aliases: bool, written_as: Mapping[Interned, Interned]) -> None:
        super().__init__()
        self.resources: dict[str, None] = {}
        """The resources mentioned, in order."""
        self._use_aliases = use_aliases
        self._written_as = written_as
        self._fillings: list[str | Hex | Attribute] = []
        self._aliases: dict[str, _Alias] = {}
        """By their index, as it stands in a mark."""
        self._postponed: dict[int, Interned] = {}

    def print_new(self, item: Interned) -> str:
        if self._use_aliases and item in self._written_as:
            return self[self._written_as[item]]
        text = item.print(self)
        stem = self._use_aliases and item.alias()
        if not stem:
            return text
        if stem == "#loc":
            text = self.as_location(text)
        depth = 1 + max((inner.depth for inner in self._aliases_in(text)), default=0)
        index = len(self._fillings)
        self._aliases[str(index)] = _Alias(stem, index, text, depth)
        mark = self._mark("")
        if stem != "#loc":
            self._lead(mark)
        return mark

    def location(self, location: Interned) -> str:
        text = self[location]
        self._lead(text)
        return text if self._use_aliases else self.as_location(text)

    def op_location(self, location: Interned) -> str:
        text = self[location]
        return location.print(self) if self.pretty_locations else f"loc({text})"

    def argument_location(self, location: Interned) -> str:
        """mlir-opt defines an alias for it, but writes it out."""
        self._lead(self[location])
        return self.as_location(location.print(self))

    def without_new_aliases(self, item: Interned) -> str:
        """For an argument's attributes, which in mlir-opt use only the aliases that other text needs."""
        self._postponed[len(self._fillings)] = item
        return self._mark("")

    def blob(self, digits: Hex) -> str:
        return self._mark(digits)

    def _mark(self, filling: str | Hex | Attribute) -> str:
        self._fillings.append(filling)
        return f"{_MARK}{len(self._fillings) - 1}{_MARK}"

    def distinct_number(self, attr: Attribute) -> str:
        """Numbered in the order of the finished text, in which the aliases come first."""
        return self._mark(attr)

    def resource(self, name: str) -> None:
        self.resources[name] = None

    def definitions(self) -> tuple[str, str]:
        """Names the aliases, and gives the lines that define them above the ops and below."""
        self._use_aliases = False
        for index, item in self._postponed.items():
            self._fillings[index] = self[item]
        lines: dict[bool, list[str]] = {True: [], False: []}
        counts: Counter[str] = Counter()
        for alias in sorted(self._aliases.values(), key=lambda alias: (alias.depth, alias.stem)):
            name = self._fillings[alias.index] = f"{alias.stem}{counts[alias.stem] or ''}"
            counts[alias.stem] += 1
            lines[alias.leads].append(f"{name} = {alias.text}\n")
        return "".join(lines[True]), "".join(lines[False])

    def resolve(self, text: str) -> Iterator[str]:
        for position, piece in enumerate(text.split(_MARK)):
            filling = self._fillings[int(piece)] if position % 2 else piece
            if isinstance(filling, Hex):
                yield from filling.pieces()
            elif not isinstance(filling, str):
                yield super().distinct_number(filling)
            elif position % 2 and int(piece) in self._postponed:
                yield from self.resolve(filling)
            else:
                yield filling

    def _aliases_in(self, text: str) -> list[_Alias]:
        return [self._aliases[index] for index in text.split(_MARK)[1::2] if index in self._aliases]

    def _lead(self, text: str) -> None:
        pending = self._aliases_in(text)
        for alias in pending:
            if not alias.leads:
                alias.leads = True
                pending += self._aliases_in(alias.text)
