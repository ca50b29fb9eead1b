"""`--fold-constants`: a pure op on constants is evaluated by its kernel, as far as the budget allows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from ...ir.dense import DenseAttr, ResourceAttr
from ...ir.ops import Op, Value
from ...ir.types import FloatType, IntegralType, ShapedType, TensorType
from ...rewrite.applying import Applier, load_rules
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import AnyOp, Rewritten
from ..budget import TINY, Budget, bytes_of, is_splat, release, weight
from ..interfaces import (
    ARITHMETIC_BUILDERS,
    BROADCASTS,
    CONSTANTS,
    LAYOUT_OPS,
    RESAMPLINGS,
    UNINITIALIZED,
    described,
)
from .evaluable import MOST_KEPT_ELEMENTS, can_relabel, elements_made, inputs_of, is_plain, ops_to_evaluate

if TYPE_CHECKING:
    from ...evaluate.tensors import Array

_MOST_SIBLINGS = 256

Batch = Mapping[Op, Sequence[Op]]
"""Ops to fold, each with all that it takes to evaluate it."""


def fold_all(root: Op, rewriter: Rewriter) -> None:
    load_rules(root, CONSTANTS)
    rules, kept = Applier(rewriter, CONSTANTS), set[Op | None]()
    for op in root.walk()[1:]:
        if op.block and not op.definition.constant:
            for operand in op.operands:
                if not (operand.op and operand.op.definition.constant) and operand.op not in kept:
                    break
            else:
                rules.apply(op)
                kept.add(op)


@CONSTANTS.pattern(AnyOp(lambda definition: definition.results and not definition.constant))
def evaluate_constants(op: Op, rewriter: Rewriter) -> Rewritten:
    """op(constants) -> constant, if that is defined, is no mere broadcast, and fits the size budget"""
    if not (needed := _needed_to_fold(op, rewriter)):
        return None
    budget = Budget.of(rewriter)
    batch: Batch = {op: needed}
    if not budget.allows(_growth(batch, budget)):
        batch = _with_siblings(op, rewriter)
    if not (fits := bool(batch) and budget.allows(_growth(batch, budget))):
        if not _may_repeat_itself(op, needed):
            return None
        batch = {op: needed}
    from .arrays import evaluate

    results = {each: found for each in batch if (found := evaluate(batch[each], rewriter.program))}
    if len(results) < len(batch):
        return None
    if len(batch) == 1 and len(op.results) == 1 and _bytes_made(op) > TINY and _growth(batch, budget) > 0:
        from .arrays import without_repeats

        small = without_repeats(results[op][0])
        if 1 < small.size < elements_made(op):
            return _replace_by_broadcast(op, needed, small, rewriter)
        fits |= small.size == 1
        results[op] = [small]
    return fits and sum(_replace(each, batch[each], results[each], rewriter) for each in batch) > 0


def _needed_to_fold(op: Op, rewriter: Rewriter) -> list[Op]:
    if op.definition.family in UNINITIALIZED or not (needed := ops_to_evaluate(op, rewriter)):
        return []
    return [] if _only_repeats(op) or _unpacks_weights(op, needed) else needed


def _only_repeats(op: Op) -> bool:
    """A broadcast, a fill or a tile is as light as it can be, unless it gives a splat."""
    if broadcast := described(op, BROADCASTS):
        source = broadcast.value
    elif described(op, RESAMPLINGS):
        source = op.operands[0]
    else:
        return False
    if not isinstance(source.type, ShapedType):
        return True
    return source.shaped.size < elements_made(op) and not is_splat(source.constant)


def _unpacks_weights(op: Op, needed: Sequence[Op]) -> bool:
    """Weights that are stored as `i8` or `f16` are meant to stay so."""
    if _bytes_made(op) <= TINY or not (source := _heaviest(needed)) or is_splat(source.constant):
        return False
    stored = source.element.held_as
    if not isinstance(stored, IntegralType | FloatType) or not 1 < stored.width <= 16:
        return False
    return any(bytes_of(result.element) > bytes_of(stored) for result in op.results)


def _sources(needed: Iterable[Op]) -> list[Value]:
    return [op.result for op in needed if op.definition.constant and isinstance(op.result.type, ShapedType)]


def _heaviest(needed: Iterable[Op]) -> Value | None:
    return max(_sources(needed), key=lambda value: weight(value.constant), default=None)


def _bytes_made(op: Op) -> int:
    return sum(map(bytes_of, op.result_types))


def _growth(ops: Iterable[Op], budget: Budget) -> int:
    inputs = [value for op in ops for value in inputs_of(op)]
    return sum(map(_bytes_made, ops)) - budget.freed(inputs, [inner for op in ops for inner in op.walk()])


def _with_siblings(op: Op, rewriter: Rewriter) -> Batch:
    """All the users of its heaviest operand, if all can be folded. Only together do slices free a weight."""
    shared = max(op.operands, key=lambda value: weight(value.constant), default=None)
    if not shared or not 1 < len(shared.users) <= _MOST_SIBLINGS:
        return {}
    if sum(map(_bytes_made, filter(_has_plain_results, shared.users))) > 2 * weight(shared.constant):
        return {}
    batch = {user: _needed_to_fold(user, rewriter) if user.results else [] for user in shared.users}
    are_apart = not any(inner in batch for needed in batch.values() for inner in needed[:-1])
    return batch if all(batch.values()) and are_apart else {}


def _has_plain_results(op: Op) -> bool:
    return all(map(is_plain, op.result_types))


def _may_repeat_itself(op: Op, needed: Sequence[Op]) -> bool:
    """Whether its result may well be a splat or a broadcast, and it costs little to find out."""
    sources = _sources(needed)
    if all(is_splat(value.constant) for value in sources):
        if op.definition.elementwise and all(operand.constant is not None for operand in op.operands):
            return True  # It is run on one element.
    elif not any(_only_repeats(inner) or _is_spread(inner, op) for inner in needed):
        return False
    return max([elements_made(op), *(value.shaped.size for value in sources)]) <= MOST_KEPT_ELEMENTS


def _is_spread(source: Op, op: Op) -> bool:
    """Whether it is a splat that gives the op's result its size."""
    return is_splat(source.results[0].constant) and elements_made(source) == elements_made(op)


def _replace(op: Op, needed: Sequence[Op], arrays: Sequence[Array], rewriter: Rewriter) -> bool:
    from .arrays import as_attribute

    model = _heaviest(needed) or op.results[0]
    made = [
        rewriter.constant_like(model, as_attribute(data, type, rewriter.program, model.constant), type)
        for data, type in zip(arrays, op.result_types)
    ]
    if not all(made):
        return False
    with rewriter.before(op):
        return _replace_with(op, [rewriter.insert(new).result for new in made if new], rewriter)


def _replace_by_broadcast(op: Op, needed: Sequence[Op], small: Array, rewriter: Rewriter) -> bool:
    from .arrays import create_broadcast

    builder = ARITHMETIC_BUILDERS.get(op.definition.dialect)
    fits = Budget.of(rewriter).allows(small.size * bytes_of(op.result.element))
    if not (builder and builder.broadcast and fits and isinstance(op.result.type, TensorType)):
        return False
    constant = create_broadcast(rewriter, small, op.result.element, _heaviest(needed) or op.result, builder)
    return _replace_with(op, [builder.broadcast(rewriter, constant, op.result)], rewriter)


def _replace_with(op: Op, values: Sequence[Value], rewriter: Rewriter) -> bool:
    inputs = list(inputs_of(op))
    rewriter.replace(op, values)
    for value in inputs:
        release(value, rewriter)
    return True


@CONSTANTS.pattern(AnyOp(lambda definition: definition.family in LAYOUT_OPS), benefit=2)
def move_constant(op: Op, rewriter: Rewriter) -> Rewritten:
    """reshape(constant) or transpose(constant) -> constant with the same bits, of any element type"""
    source, permutation = op.operands[0], LAYOUT_OPS[op.definition.family].permutation
    old, budget = source.constant, Budget.of(rewriter)
    if not isinstance(old, DenseAttr | ResourceAttr) or not op.results:
        return None
    if not is_plain(type := op.result.type) or not old.type.is_static:
        return None
    if old.type.size != op.result.shaped.size or source.element is not op.result.element:
        return None
    if isinstance(old, ResourceAttr) and not permutation:
        if not can_relabel(source, op.result.shape, rewriter.program):
            return None
    elif rewriter.program.is_absent(old) or not (is_splat(old) or budget.allows(_growth([op], budget))):
        return None
    if permutation and not is_splat(old):
        from .arrays import transposed

        new = transposed(old, permutation(op), rewriter.program)
    else:
        new = old.reshaped(old.type.with_shape(op.result.shape))
    if new is None or not (made := rewriter.constant_like(source, new, type)):
        return None
    return _replace_with(op, [rewriter.insert(made).result], rewriter)


@CONSTANTS.pattern(AnyOp(lambda definition: definition.family in BROADCASTS), benefit=2)
def broadcast_splat(op: Op, rewriter: Rewriter) -> Rewritten:
    """broadcast(splat) -> splat, of any size"""
    if not (broadcast := described(op, BROADCASTS)) or not is_plain(type := op.result.type):
        return None
    source, old = broadcast.value, broadcast.value.constant
    if not (isinstance(old, DenseAttr) and old.is_splat and source.element is op.result.element):
        return None
    made = rewriter.constant_like(source, old.reshaped(old.type.with_shape(op.result.shape)), type)
    return made and _replace_with(op, [rewriter.insert(made).result], rewriter)
