"""Finds every fault of a program, even one read past errors, but none that follows from another."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager

from ..errors import MlirError
from ..ir.attributes import SymbolRefAttr
from ..ir.mentions import symbols_mentioned
from ..ir.ops import Block, Op
from ..ir.program import Program
from ..ir.symbols import symbol_name
from .verifier import Verifier
from .visibility import check_visibility


def verify_all(program: Program, unread: Set[Op], damaged: Set[Op]) -> list[MlirError]:
    """`unread` ops stand for text that was not understood, and `damaged` ones have a known error in them."""
    verifier = _Collector(program, unread, damaged)
    verifier.check_apart(program.root)
    return verifier.found


class _Collector(Verifier):
    def __init__(self, program: Program, unread: Set[Op], damaged: Set[Op]) -> None:
        super().__init__(program)
        self.found: list[MlirError] = []
        self._damaged = damaged
        self._unsound = set(unread)
        """The ops that no check may rely on."""
        self._unsound_symbols = set(map(symbol_name, unread))

    @contextmanager
    def _noting(self, is_news: bool) -> Iterator[None]:
        try:
            yield
        except MlirError as fault:
            if is_news:
                self.found.append(fault)

    def check_apart(self, op: Op) -> None:
        self._op(op)
        if op not in self._damaged:
            self._blame(op, check_visibility)

    def _blame(self, op: Op, check: Callable[[Op], None]) -> None:
        with self._noting(op not in self._damaged):
            if op not in self._unsound and not self._relies_on_unsound(op):
                super()._blame(op, check)
                return
        self._unsound.add(op)
        self._unsound_symbols.add(symbol_name(op))

    def _relies_on_unsound(self, op: Op) -> bool:
        definition, unsound = op.definition, self._unsound
        if (definition.terminator or definition.contextual) and op.parent in unsound:
            return True
        for value in op.operands:
            if not value.block:  # Its name is not defined.
                return True
            if value.op in unsound and (definition.contextual or value.op.definition.constant):
                return True
        if definition.verify_symbols:
            for symbol in symbols_mentioned([op.attrs]):
                if (symbol.path[0] if isinstance(symbol, SymbolRefAttr) else symbol) in self._unsound_symbols:
                    return True
        return any(not block.region or block.parent in self._damaged for block in op.successors)

    def _op(self, op: Op) -> None:
        with self._noting(op not in self._damaged and op.parent not in self._damaged):
            super()._op(op)

    def _has_passed(self, op: Op) -> bool:
        return op not in self._unsound

    def _terminator(self, owner: Op, block: Block) -> None:
        with self._noting(owner not in self._damaged):
            super()._terminator(owner, block)

    def _symbols(self, table: Op, referrers: list[Op]) -> None:
        with self._noting(is_news=True):
            super()._symbols(table, referrers)
