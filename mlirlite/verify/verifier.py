"""Verifies a program: its ops, terminators and symbols, in the order in which mlir-opt reports faults."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..errors import MlirError, clipped
from ..ir.dense import ResourceAttr
from ..ir.ops import Block, Op, Region
from ..ir.program import Program
from ..ir.symbols import symbol_name, symbols_in
from .checks import Invalid
from .invariants import check_invariants


def verify(program: Program, root: Op | None = None) -> None:
    """Raises the first fault. Each function is checked for itself, and the others' faults come with it."""
    verifier = Verifier(program)
    verifier.check_apart(root or program.root)
    if verifier.faults:
        first, *others = sorted(verifier.faults, key=lambda fault: fault.line or 0)
        first.related += others
        raise first


class Verifier:
    def __init__(self, program: Program) -> None:
        self.faults: list[MlirError] = []
        self._program = program
        self._checks_visibility, program.has_plain_uses = not program.has_plain_uses, False
        self._referrers: list[Op] = []
        """The ops whose references wait for the end of their symbol table."""

    def check_apart(self, op: Op) -> None:
        """Verifies an op that is isolated from above, or the root."""
        known_faults = len(self.faults)
        try:
            self._op(op)
            if self._checks_visibility and len(self.faults) == known_faults:
                from .visibility import check_visibility

                self._blame(op, check_visibility)
        except MlirError as fault:
            self.faults.append(fault)

    def _blame(self, op: Op, check: Callable[[Op], None]) -> None:
        try:
            check(op)
        except Invalid as fault:
            error = self._program.error(fault.op or op, clipped(fault, 600))
            if fault.note:
                error.with_note(self._program.source.error(fault.note[0].offset, fault.note[1]))
            raise error from None

    def _op(self, op: Op) -> None:
        definition = op.definition
        if definition.dialect:
            self._blame(op, check_invariants)
        if definition.verify_symbols:
            self._referrers.append(op)
        if op.next and (definition.terminator or op.successors):
            raise self._program.error(op, "must be the last operation in the parent block")
        outer_referrers = len(self._referrers)
        for region in op.regions:
            self._region(op, region)
        # An unregistered op that holds symbols is taken for a symbol table.
        if definition.symbol_table or (op.regions and not definition.dialect and symbols_in(op)):
            self._symbols(op, self._referrers[outer_referrers:])
            del self._referrers[outer_referrers:]

    def _region(self, owner: Op, region: Region) -> None:
        for block in region.blocks:
            if region.blocks[0] in block.successors:
                raise self._program.error(owner, "has a region whose entry block is a branch's target")
            self._block(block)
            if len(region.blocks) > 1 or (owner.definition.dialect and not owner.definition.graph):
                self._terminator(owner, block)

    def _block(self, block: Block) -> None:
        valid, op = self._program.verified, block.first
        while op:
            definition = op.definition
            if definition.isolated:
                self.check_apart(op)
            elif op.regions or op.successors or definition.terminator or definition.contextual:
                self._op(op)
            elif (facts := checked_facts(op)) not in valid:
                self._op(op)
                if self._has_passed(op):
                    valid.add(facts)
            op = op.next

    def _has_passed(self, op: Op) -> bool:
        """Of an op just checked. Here a fault is raised, but a subclass may go on after one."""
        return True

    def _terminator(self, owner: Op, block: Block) -> None:
        if not block.last:
            raise self._program.error(owner, "has an empty block, which needs at least a terminator")
        # An op that is not registered may be a terminator, unless it is one that would be erased as pure.
        last = block.last.definition
        if (last.dialect or last.pure) and not last.terminator:
            raise self._program.error(block.last, "ends a block, but is not a terminator")

    def _symbols(self, table: Op, referrers: list[Op]) -> None:
        if self.faults:  # A reference can be checked only against a valid function.
            return
        symbols: dict[str, Op] = {}
        for op in (op for block in table.regions[0].blocks for op in block):
            name = symbol_name(op)
            if name is not None and symbols.setdefault(name, op) is not op and table.definition.symbol_table:
                at = self._program.source.error
                error = at(op.offset, f"redefinition of symbol named '{clipped(name)}'")
                raise error.with_note(at(symbols[name].offset, "see existing symbol definition here"))
        for op in referrers:
            self._blame(op, lambda op: _check_references(op, symbols))


def checked_facts(op: Op) -> tuple[object, ...]:
    """All that the checks of an ordinary op can see. Models repeat these, and each is checked once."""
    facts: list[object] = [op.definition, op.attrs, len(op.results)]
    for value in op.results:
        facts.append(value.type)
    for value in op.operands:
        facts.append(value.type)
        if source := value.op:
            facts.append(source.definition.dialect)
            if name := source.definition.constant:
                constant = source.attrs.entries.get(name)
                if type(constant) is not ResourceAttr:
                    facts.append(constant)
    return tuple(facts)


def _check_references(op: Op, symbols: Mapping[str, Op]) -> None:
    if op.definition.verify_symbols:
        op.definition.verify_symbols(op, symbols)
