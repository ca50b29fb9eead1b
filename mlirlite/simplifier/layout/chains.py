"""Chains of layout ops, which are transposes and reshapes: finding them, costing them and building them."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from ...ir.dense import ResourceAttr
from ...ir.interned import Type
from ...ir.ops import Op, Value
from ...ir.shapes import Permutation, permuted
from ...ir.types import DYNAMIC, Shape, TensorType
from ...rewrite.rewriter import Rewriter
from ..constants.evaluable import can_relabel
from ..interfaces import CONSTANTS, LAYOUT_OPS, LayoutBuilder
from .views import MOST_DYNAMIC, Plan, Rearrangement, Reshape, Transpose, view_after

Cost = tuple[int, int]
"""Transposes, and then all layout ops."""

LONGEST_CHAIN = 6


def is_movable(value: Value) -> bool:
    return _is_movable(value.type)


@lru_cache(maxsize=4096)
def _is_movable(type: Type) -> bool:
    """Whether it is a tensor's, and only its shape knows of the layout."""
    if not isinstance(type, TensorType) or type.shape is None or type.encoding is not None:
        return False
    return 0 not in type.shape and type.shape.count(DYNAMIC) <= MOST_DYNAMIC and not type.element.names_axes


def rearrangement_of(op: Op) -> Rearrangement | None:
    """What a layout op does. A transpose whose types disagree on what is dynamic is a cast too, so none."""
    layout_op = LAYOUT_OPS.get(op.definition.family)
    if not layout_op or not op.results:
        return None
    return _rearrangement(
        op.operands[0].type, op.results[0].type, layout_op.permutation(op) if layout_op.permutation else None
    )


@lru_cache(maxsize=4096)
def _rearrangement(
    source: TensorType, result: TensorType, permutation: Permutation | None
) -> Rearrangement | None:
    if not (_is_movable(source) and _is_movable(result) and source.element is result.element):
        return None
    if permutation is None:
        return Reshape(result.dims)
    return Transpose(permutation) if permuted(source.dims, permutation) == result.dims else None


def builder_of(layout_ops: Iterable[Op]) -> LayoutBuilder | None:
    return next(filter(None, (LAYOUT_OPS[op.definition.family].builder for op in layout_ops)), None)


def own_builder(op: Op) -> LayoutBuilder | None:
    """That of an op's dialect."""
    return next(
        (
            layout_op.builder
            for known, layout_op in LAYOUT_OPS.items()
            if known.dialect is op.definition.dialect
        ),
        None,
    )


class Chain(NamedTuple):
    """Layout ops in a row, first first, which make a view of their source. There may be none."""

    source: Value
    layout_ops: tuple[Op, ...] = ()
    steps: Plan = ()

    @property
    def end(self) -> Value:
        return self.layout_ops[-1].result if self.layout_ops else self.source


def chain_above(value: Value, through_shared: bool = True) -> Chain:
    """From the furthest value of which this one is a view."""
    best = chain = Chain(value)
    while (
        (op := chain.source.op) and len(chain.layout_ops) < LONGEST_CHAIN and (step := rearrangement_of(op))
    ):
        if chain.layout_ops and not through_shared and len(chain.source.users) > 1:
            break
        chain = Chain(op.operands[0], (op, *chain.layout_ops), (step, *chain.steps))
        best = chain if view_after(chain.source.shape, chain.steps) else best
    return best


def cost_of_ops(layout_ops: Iterable[Op]) -> Cost:
    kinds = [LAYOUT_OPS[op.definition.family].permutation is not None for op in layout_ops]
    return sum(kinds), len(kinds)


def cost_of_plans(plans: Iterable[tuple[Value, Plan]], free: Container[tuple[Value, Plan]] = ()) -> Cost:
    """Plans that start alike from one value share those steps."""
    steps = {(source, plan[:end]) for source, plan in plans for end in range(1, len(plan) + 1)}
    kinds = [isinstance(step[1][-1], Transpose) for step in steps if step not in free]
    return sum(kinds), len(kinds)


class PlanBuilder:
    """Builds each step of its plans once, right after the value that it moves."""

    def __init__(self, rewriter: Rewriter, builder: LayoutBuilder) -> None:
        self.built: dict[tuple[Value, Plan], Value] = {}
        self._rewriter = rewriter
        self._builder = builder
        self._folds = any(rule.name == "move-constant" and rewriter.choice.allows(rule) for rule in CONSTANTS)

    def build(self, source: Value, plan: Plan) -> Value:
        if not plan:
            return source
        if (source, plan) not in self.built:
            rewriter, value, step = self._rewriter, self.build(source, plan[:-1]), plan[-1]
            with rewriter.after_definition(value):
                if isinstance(step, Transpose):
                    self.built[source, plan] = self._builder.transpose(rewriter, value, step.permutation)
                elif made := self._reshaped_resource(value, step.shape):
                    self.built[source, plan] = rewriter.insert(made).result
                else:
                    self.built[source, plan] = self._builder.reshape(rewriter, value, step.shape)
        return self.built[source, plan]

    def _reshaped_resource(self, value: Value, shape: Shape) -> Op | None:
        """Spares building a reshape that would only be folded, as most of a model's constants would have."""
        if not (isinstance(value.constant, ResourceAttr) and len(value.users) == 1 and self._folds):
            return None
        if not can_relabel(value, shape, self._rewriter.program):
            return None
        constant = value.constant.reshaped(value.constant.type.with_shape(shape))
        return self._rewriter.constant_like(value, constant, value.shaped.with_shape(shape))


def erase_unused(values: Iterable[Value], rewriter: Rewriter) -> None:
    """The layout ops and constants among them, and those that only these used."""
    pending = list(values)
    while pending:
        op = pending.pop().op
        if op and op.block and (op.definition.family in LAYOUT_OPS or not op.operands) and op.is_dead:
            rewriter.erase(op)
            pending += op.operands
