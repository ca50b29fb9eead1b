"""What can be named at a place in the text, which may be in the middle of a half-typed op."""

from __future__ import annotations

from collections.abc import Iterator

from ..ir.dominance import blocks_in_scope
from ..ir.ops import Block, Op, Region, Value
from .document import Part
from .names import Mention, written_symbol


class NamesInScope:
    def __init__(self, part: Part, offset: int) -> None:
        self._part = part
        self._offset = offset
        root = part.reading.program.root
        spans = {root.regions[0]: (0, len(part.text))} | part.reading.regions
        self._around = [
            (op, region)
            for op in reversed(part.ops)
            for region in op.regions
            if region in spans and spans[region][0] <= offset <= spans[region][1]
        ]
        """The ops around the place, innermost first, each with the region that it is in."""

    @property
    def default_dialect(self) -> str:
        return next(filter(None, (op.definition.default_dialect for op, _ in self._around)), "builtin")

    def values(self) -> dict[str, Value]:
        """Those that dominate the place, by name, the nearest first."""
        found: dict[str, Value] = {}
        for op, region in self._around:
            for value in reversed(self._values_in(region)):
                if value.name:
                    found.setdefault(value.name, value)
            if op.definition.isolated:
                break
        return found

    def _values_in(self, region: Region) -> list[Value]:
        if not region.blocks:
            return []
        labels = self._part.reading.labels.items()
        started = [block for start, block in labels if start < self._offset and block.region is region]
        own = started[-1] if started else region.blocks[0]
        ops = [op for op in own if op.span[1] and op.span[0] < self._offset]  # An implicit one has no span.
        if ops and self._is_inside(ops[-1]):
            ops.pop()
        dominating = [value for block in _dominators(region, own) for value in _defined(block, list(block))]
        return dominating + _defined(own, ops)

    def _is_inside(self, op: Op) -> bool:
        """An op that is being typed ends before the cursor."""
        is_on_last_line = "\n" not in self._part.text[op.span[1] : self._offset]
        return is_on_last_line or any(op is outer for outer, _ in self._around)

    def symbols(self, path: list[str]) -> list[Mention]:
        """Their definitions. `path` has the names before the last `::` of a nested reference."""
        tables: list[Op] = []
        for op, _ in self._around:
            tables.append(op)
            if op.definition.symbol_table:
                break
        for name in path:
            tables = [each.op for each in self._symbols_in(tables) if self._symbol(each) == name]
        return list(self._symbols_in(tables))

    def _symbols_in(self, tables: list[Op]) -> Iterator[Mention]:
        for each in self._part.definitions:
            if self._part.text[each.start] in '@"' and each.op.parent in tables:
                yield each

    def _symbol(self, mention: Mention) -> str:
        return written_symbol(self._part.text[mention.start : mention.end])

    def labels(self) -> list[Mention]:
        """Of the innermost region's blocks."""
        blocks = self._part.reading.labels
        own = {block for _, region in self._around[:1] for block in region.blocks[1:]}
        starts = {start for start, block in blocks.items() if block in own}
        return [each for each in self._part.definitions if each.start in starts]


def _defined(block: Block, ops: list[Op]) -> list[Value]:
    return [*block.arguments, *(result for op in ops for result in op.results)]


def _dominators(region: Region, block: Block) -> list[Block]:
    """While branches or labels are yet to be written, all the blocks above it."""
    if all(successor.region is region for each in region.blocks for successor in each.successors):
        above: dict[Block, None] = {}
        for each in blocks_in_scope(region, above):
            if each is block:
                return list(above)
            above[each] = None
    return region.blocks[: region.blocks.index(block)]
