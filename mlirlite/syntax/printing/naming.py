"""Names values as mlir-opt does: `%0`, `%arg0`, or an op's hint such as `%cst_1`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from ...ir.locations import Location, NameLocation, first_of
from ...ir.ops import Op, Region, Value

if TYPE_CHECKING:
    from .printer import PrintOptions


class Names(dict[Value, str]):
    """Each value's name. In generic form there are no hints, and no number is used twice in the file."""

    def __init__(self, root: Op, options: PrintOptions) -> None:
        self.ids: dict[Op, str] = {}
        """For `value_users`, a number for each op that has no result to go by."""
        self._generic = options.generic
        self._reuses_numbers = not (options.generic or options.unique_names)
        self._keep = options.keep_names
        self._from_locations = options.names_from_locations
        self._gives_ids = options.value_users
        self._number = self._argument = self._conflict = 0
        self._taken: dict[str, None] = {}
        """The names in scope, oldest first."""
        self._reserved = _written_names(root) if self._keep else set()
        self._name_results(root)
        if self._reuses_numbers and not root.results:
            self._number = 0
        self._name_regions([root])

    def __missing__(self, value: Value) -> str:
        """A value from outside the op that is being printed."""
        return value.name or "%?"

    def _name_regions(self, ops: list[Op]) -> None:
        """A region's own values come first. Sibling regions then count on from the same place."""
        counters, in_scope = (self._number, self._argument, self._conflict), len(self._taken)
        for op in reversed(ops):
            for region in reversed(op.regions):
                self._name_regions(self._name_own_values(region))
                while len(self._taken) > in_scope:
                    self._taken.popitem()
                if self._reuses_numbers:
                    self._number, self._argument, self._conflict = counters

    def _name_own_values(self, region: Region) -> list[Op]:
        """Returns the ops that have regions of their own."""
        parents, are_plain = [], not (self._keep or self._from_locations)
        is_opaque = region.op is not None and region.op.definition.is_opaque
        hints: dict[Value, str] = {}
        if region.op and region.blocks and not self._generic and region.op.definition.argument_names:
            hints.update(zip(region.blocks[0].arguments, region.op.definition.argument_names(region.op)))
        for block in region.blocks:
            for argument in block.arguments:
                if self._keep and self._kept([argument]):
                    continue
                if self._from_locations and (located := _located_hint(argument.location)):
                    self[argument] = self._unique(located)
                    self._argument += block is region.blocks[0] and argument not in hints
                elif argument in hints:
                    self[argument] = self._unique(f"%{hints[argument]}")
                elif is_opaque and (hint := _written_hint(argument)):
                    self[argument] = self._unique(hint)
                elif block is region.blocks[0]:
                    self[argument] = self._unique(f"%arg{self._argument}")
                    self._argument += 1
                else:
                    self[argument] = self._next_number()
            op = block.first
            while op:
                definition = op.definition
                if (
                    are_plain
                    and len(op.results) == 1
                    and not (definition.result_names or definition.is_opaque)
                ):
                    self[op.results[0]] = f"%{self._number}"  # As `_name_results` would, for most ops.
                    self._number += 1
                elif op.results or self._gives_ids:
                    self._name_results(op)
                if op.regions:
                    parents.append(op)
                op = op.next
        return parents

    def _name_results(self, op: Op) -> None:
        results, hints = op.results, op.definition.result_names
        if not results and self._gives_ids:
            self.ids[op] = self._next_number()
        if not results or (self._keep and self._kept(results)):
            return
        located = self._from_locations and _located_hint(op.location)
        if hints and not self._generic and (hints := hints(op) if callable(hints) else hints):
            for result, hint in zip(results, hints):
                self[result] = self._unique(located or f"%{hint}")
            if len(hints) < len(results):
                self._name_group(rest := results[len(hints) - 1 :], self[rest[0]])
        elif located:
            self._name_group(results, self._unique(located))
        elif op.definition.is_opaque:
            # Grouped as written: mlir-opt cannot read `%0#0` and `%0#1` in the indices of one affine op.
            for _, members in groupby(results, lambda result: group_of(result.name or "")):
                written = _written_hint((group := list(members))[0])
                self._name_group(group, self._unique(written) if written else self._next_number())
        elif len(results) == 1:
            self[results[0]] = self._next_number()
        else:
            self._name_group(results, self._next_number())

    def _name_group(self, values: Sequence[Value], name: str) -> None:
        for number, value in enumerate(values):
            self[value] = f"{name}#{number}" if len(values) > 1 else name

    def _next_number(self) -> str:
        while True:
            name = f"%{self._number}"
            self._number += 1
            if name not in self._reserved:
                return name

    def _unique(self, hint: str) -> str:
        name = hint
        while name in self._taken or name in self._reserved:
            name = f"{hint}_{self._conflict}"
            self._conflict += 1
        self._taken[name] = None
        return name

    def _kept(self, values: Sequence[Value]) -> bool:
        """Gives the values the author's names, unless one has none, or a move has brought two together."""
        names = [value.name for value in values if value.name]
        groups = dict.fromkeys(map(group_of, names))
        if len(names) < len(values) or any(group in self._taken for group in groups):
            return False
        self._taken |= groups
        self.update(zip(values, names))
        return True


def group_of(name: str) -> str:
    """`%x` for `%x#1`."""
    return name.partition("#")[0]


def _written_hint(value: Value) -> str | None:
    """What an unregistered op's text calls a value: `%alloc` for `%alloc_3`, nothing for `%3`."""
    hint = re.sub(r"(?<!%)(?:_\d+)+$", "", group_of(value.name or "%0"))
    return None if re.fullmatch(r"%(?:arg)?\d+", hint) else hint


def _located_hint(location: Location | None) -> str | None:
    """`%_1_a2Fb` for `loc("1 a/b")`."""
    named = first_of(NameLocation, location)
    if not named or not named.name:
        return None
    spaceless = named.name.replace(" ", "_").encode(errors="surrogateescape")
    hint = re.sub(rb"[^\w$.-]", lambda found: b"%X" % ord(found[0]), spaceless).decode()
    return f"%{'_' * hint[0].isdigit()}{hint}"


def _written_names(root: Op) -> set[str]:
    values = (value for op in root.walk() for value in (*op.results, *op.region_arguments()))
    return {group_of(value.name) for value in values if value.name}
