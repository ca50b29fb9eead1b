"""`--fold-constants`: one rule, by which a pure op on constants is evaluated by its kernel."""

from __future__ import annotations

from collections.abc import Sequence

from ..ir.dense import DenseAttr, ResourceAttr
from ..ir.ops import Op, Value
from ..ir.types import ShapedType, TensorType, VectorType
from ..rewrite.applying import Applier, load_rules
from ..rewrite.evaluable import (
    MOST_KEPT_ELEMENTS,
    elements_made,
    holds_data,
    inputs_of,
    is_plain,
    ops_to_evaluate,
)
from ..rewrite.layout import MOVES
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import AnyOp, Rewritten
from ..rewrite.simplifying import CONSTANTS
from ..rewrite.weights import SMALL, TINY, bytes_of, goes_with_its_op, is_cheap_to_copy, release, weight

_GROWTH = 1.5
"""A result may have this many times the bytes that it frees, up to `SMALL` more: no cast up is so light."""


@define_pass("fold-constants", rules=[CONSTANTS])
def fold_constants(root: Op, rewriter: Rewriter, *, disable_patterns: Sequence[str] = ()) -> None:
    """Evaluate each pure op on constants, unless its result would make the model heavier."""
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
    """op(constants) -> constant, if that is defined, and not much larger than the constants that it frees"""
    if not (needed := ops_to_evaluate(op, rewriter)):
        return None
    sources = [inner.result for inner in needed if inner.definition.constant]
    tensors = [value for value in sources if isinstance(value.type, TensorType | VectorType)]
    if not tensors and any(isinstance(result.type, ShapedType) for result in op.results):
        return None  # A tensor made from scalars alone, as by a fill, is as light as it can be.
    is_light = _is_light(op, rewriter)
    if not is_light and not _may_give_splat(op, tensors):
        return None
    from ..evaluate.folding import as_attribute, evaluate

    arrays = evaluate(needed, rewriter.program)
    if arrays is None:
        return None
    model = max(tensors, key=lambda value: weight(value.constant), default=op.results[0])
    attrs = [
        as_attribute(data, old.type, rewriter.program, model.constant)
        for data, old in zip(arrays, op.results)
    ]
    if not is_light and sum(map(weight, attrs)) > TINY:
        return None
    made = [rewriter.constant_like(model, attr, old.type) for attr, old in zip(attrs, op.results)]
    if not all(made):
        return None
    rewriter.replace(op, [rewriter.insert(new).result for new in made if new])
    for source in reversed(needed):
        release(source.results[0], rewriter)
    return True


@CONSTANTS.pattern(AnyOp(lambda definition: definition.family in MOVES), benefit=2)
def move_constant(op: Op, rewriter: Rewriter) -> Rewritten:
    """reshape(constant) or transpose(constant) -> constant with the same bits, of any element type"""
    source, type, order = op.operands[0], op.result.type, MOVES[op.definition.family].order
    old = source.constant
    if not isinstance(old, DenseAttr | ResourceAttr) or not is_plain(type) or not old.type.is_static:
        return None
    if old.type.size != op.result.shaped.size or source.element is not op.result.element:
        return None
    if isinstance(old, ResourceAttr) and not order:  # It holds the same bytes, even if it is absent.
        if rewriter.program.is_absent(old) and len(source.users) > 1:
            return None  # Two absent weights would no longer be known to be one.
    elif rewriter.program.is_absent(old) or (weight(old) > TINY and not _is_light(op, rewriter)):
        return None
    if order and not (isinstance(old, DenseAttr) and old.is_splat):
        from ..evaluate.folding import transposed

        new = transposed(old, order(op), rewriter.program)
    else:
        new = old.reshaped(old.type.with_shape(op.result.shape))
    if new is None or not (made := rewriter.constant_like(source, new, type)):
        return None
    rewriter.replace(op, [rewriter.insert(made).result])
    release(source, rewriter)
    return True


def _bytes_made(op: Op) -> int:
    return sum(map(bytes_of, op.result_types))


def _is_light(op: Op, rewriter: Rewriter) -> bool:
    freed = sum(_bytes_freed(value, rewriter) for value in inputs_of(op))
    return _bytes_made(op) <= max(TINY, _allowed_for(freed))


def _allowed_for(freed: int) -> float:
    return min(_GROWTH * freed, freed + SMALL)


def _bytes_freed(value: Value, rewriter: Rewriter) -> int:
    """For one of its users. A large constant is shared out among them, if they may all be folded."""
    size = weight(value.constant)
    if is_cheap_to_copy(value):
        return size
    if not goes_with_its_op(value, rewriter):
        return 0
    if len(value.users) == 1:
        return size
    made = 0
    for user in value.users:
        is_foldable = (
            user.is_pure and not user.definition.terminator and all(map(is_plain, user.result_types))
        )
        if not is_foldable or any(
            operand.constant is None and holds_data(operand) for operand in user.operands
        ):
            return 0
        if (made := made + _bytes_made(user)) > _allowed_for(size):
            return 0
    return size


def _may_give_splat(op: Op, tensors: list[Value]) -> bool:
    if not all(isinstance(value.constant, DenseAttr) and value.constant.is_splat for value in tensors):
        return False
    on_one = op.definition.elementwise and all(value.constant is not None for value in op.operands)
    return on_one or max(elements_made(op), *(value.shaped.size for value in tensors)) <= MOST_KEPT_ELEMENTS
