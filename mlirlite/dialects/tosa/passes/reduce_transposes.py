"""`--tosa-reduce-transposes`: moves a transpose up through elementwise ops, into their sources.

Every source must absorb it: a constant, the inverse transpose, or a reshape of a vector. Ops that are joined
by their values move together or not at all, so that none has to be computed in both layouts.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.shapes import permuted
from ....ir.types import shape_of
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ..building import create_shape
from ..canonicalize.constants import sizes_of
from ..ops.elementwise import CAST, IDENTITY, MUL, NEGATE, TABLE
from ..ops.layout import RESHAPE, TRANSPOSE
from ..ops.shapes import CONST

Perms = tuple[int, ...]
_SOURCES = (CONST, RESHAPE, TRANSPOSE)
_BARRIERS = (CAST, IDENTITY, NEGATE, TABLE)
"""Elementwise ops that mlir-opt does not pass."""


@define_pass("tosa-reduce-transposes", on="func.func", title="TosaReduceTransposes")
def reduce_transposes(function: Op, rewriter: Rewriter) -> None:
    """Cancel transposes across elementwise ops, as mlir-opt does."""
    if len(function.regions[0].blocks) != 1:
        return
    plan = _Plan(function.walk())
    moving = {perms: plan.movable(perms) for perms in plan.absorbs}
    moved: dict[Perms, dict[Value, Value]] = {perms: {} for perms in moving}
    for perms, op in plan.steps:
        if op in moving[perms]:
            rewriter.root = op
            with rewriter.after(op):
                moved[perms][op.result] = _permuted_copy(op, perms, moved[perms], rewriter)
    for op in reversed(plan.transposes):
        if op.operands[0].op in moving[_perms(op)]:
            rewriter.replace(op, [moved[_perms(op)][op.operands[0]]])
    for op in reversed(function.walk()[1:]):
        if op.is_dead:
            rewriter.erase(op)


class _Plan:
    def __init__(self, ops: Sequence[Op]) -> None:
        self.absorbs: dict[Perms, dict[Op, bool]] = {}
        """Whether an op's result can be had permuted without a transpose."""
        self.steps: list[tuple[Perms, Op]] = []
        """Those that can, each after its inputs."""
        self.transposes: list[Op] = []
        """Those whose input can."""
        self._rooted: set[Op | None] = set()
        """The ops that rest on sources alone."""
        for op in ops:
            if _can_move(op) and all(value.op in self._rooted for value in _inputs(op)):
                self._rooted.add(op)
            if op.definition is TRANSPOSE:
                self._consider(op)
        self._pinned = {value.op for _, op in self.steps for value in _taken_as_is(op)}

    def _consider(self, transpose: Op) -> None:
        perms, source = _perms(transpose), transpose.operands[0].op
        if not source or source not in self._rooted or list(perms) == sorted(perms):
            return
        known, waiting = self.absorbs.setdefault(perms, {}), [source]
        while waiting:
            op = waiting.pop()
            if op in known:
                continue
            needed = next((other for other in _ops(_inputs(op)) if not known.get(other)), None)
            if needed and needed not in known:
                waiting += op, needed
                continue
            known[op] = not needed and _absorbs(op, perms)
            if known[op]:
                self.steps.append((perms, op))
        if known[source] and _permuted_type(source, perms) is transpose.result.type:
            self.transposes.append(transpose)

    def movable(self, perms: Perms) -> set[Op]:
        """The ops of each group whose values go nowhere but into transposes by `perms`."""
        ends = [op.operands[0] for op in self.transposes if _perms(op) == perms]
        cone = _ancestors(ends)

        def stays_inside(user: Op, op: Op) -> bool:
            if user.definition is TRANSPOSE:
                return _perms(user) == perms
            return user in cone and op.result in _inputs(user)

        # A constant is copied for each layout, so it ties nothing together.
        tied = {op for op in cone if op.definition is not CONST}
        waiting = [
            op for op in tied if op in self._pinned or not all(stays_inside(u, op) for u in op.result.users)
        ]
        stuck: set[Op] = set()
        while waiting:
            if (op := waiting.pop()) in tied and op not in stuck:
                stuck.add(op)
                waiting += _ops(_inputs(op))
                waiting += [user for user in op.result.users if op.result in _inputs(user)]
        return _ancestors(end for end in ends if end.op not in stuck)


def _ancestors(values: Iterable[Value]) -> set[Op]:
    found: set[Op] = set()
    waiting = _ops(values)
    while waiting:
        if (op := waiting.pop()) not in found:
            found.add(op)
            waiting += _ops(_inputs(op))
    return found


def _ops(values: Iterable[Value]) -> list[Op]:
    return [value.op for value in values if value.op]


def _perms(transpose: Op) -> Perms:
    return transpose.attrs.integers("perms")


def _can_move(op: Op) -> bool:
    definition = op.definition
    is_elementwise = op.name.startswith("tosa.") and definition.broadcasts and definition not in _BARRIERS
    return bool(is_elementwise or definition in _SOURCES) and shape_of(op.result.type) is not None


def _inputs(op: Op) -> Sequence[Value]:
    """The operands that are permuted with the result."""
    return () if op.definition in _SOURCES else op.operands[:2] if op.definition is MUL else op.operands


def _taken_as_is(op: Op) -> Sequence[Value]:
    """The values that its permuted copy would use in their old layout."""
    if op.definition is RESHAPE:
        return op.operands[:1]
    undone = [other.operands[0] for other in _ops(_inputs(op)) if other.definition is TRANSPOSE]
    return [*undone, *op.operands[2:]] if op.definition is MUL else undone


def _absorbs(op: Op, perms: Perms) -> bool:
    shape = op.result.shape
    if len(shape) != len(perms):
        return False
    if op.definition is TRANSPOSE:
        return list(permuted(_perms(op), perms)) == sorted(perms)
    if op.definition is RESHAPE:
        is_vector = len(shape_of(op.operands[0].type) or ()) == 1
        return is_vector and shape.count(1) >= len(shape) - 1 and sizes_of(op.operands[1]) is not None
    if op.definition is CONST:
        constant = op.result.constant
        return isinstance(constant, DenseAttr) and constant.type is op.result.type
    return True


def _permuted_type(op: Op, perms: Perms) -> Type:
    if op.definition is TRANSPOSE:
        return op.operands[0].type
    return op.result.shaped.with_shape(permuted(op.result.shape, perms))


def _permuted_copy(op: Op, perms: Perms, moved: dict[Value, Value], rewriter: Rewriter) -> Value:
    type = _permuted_type(op, perms)
    if op.definition is TRANSPOSE:
        return op.operands[0]
    if op.definition is RESHAPE:
        sizes = create_shape(rewriter, permuted(sizes_of(op.operands[1]) or (), perms))
        return rewriter.create(RESHAPE, [op.operands[0], sizes], type).result
    if op.definition is CONST:
        values = op.attrs.of("values", DenseAttr).transposed(perms)
        return rewriter.create(CONST, [], type, {"values": values}).result
    inputs = [moved[value] for value in _inputs(op)]
    return rewriter.create(op.definition, [*inputs, *op.operands[len(inputs) :]], type, op.attrs).result
