"""Ops that the target lacks for their element types, and powers of what may be negative."""

from __future__ import annotations

from itertools import pairwise

from ....ir.attributes import IntegerAttr
from ....ir.definitions import OpDefinition
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.types import F32, I1, I8, I16, I32, FloatType, IntegerType, shape_of
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten, Update
from ..building import create_cast, create_constant, create_product, create_reshape, create_splat
from ..ops import elementwise as ops
from ..ops import layout
from ..ops.common import numbers_in
from ..ops.matrices import MATMUL
from ..validation.needs import needs_for_types
from ..validation.signatures import Signature, signatures
from ..validation.target import TargetEnv
from . import LEGALIZE, elements_of

_MAX_EXPONENT = 64

_LOGICAL = {
    **dict.fromkeys([ops.BITWISE_AND, ops.MINIMUM, ops.MUL], ops.LOGICAL_AND),
    **dict.fromkeys([ops.BITWISE_OR, ops.MAXIMUM, ops.ADD], ops.LOGICAL_OR),
    ops.BITWISE_XOR: ops.LOGICAL_XOR,
    ops.BITWISE_NOT: ops.LOGICAL_NOT,
    layout.REDUCE_MIN: layout.REDUCE_ALL,
    layout.REDUCE_MAX: layout.REDUCE_ANY,
}
"""What each does to booleans. A sum is as in PyTorch and NumPy."""

_OF_ANY_WIDTH = (
    *(ops.ABS, ops.ADD, ops.SUB, ops.MUL, ops.MAXIMUM, ops.MINIMUM, ops.SELECT),
    *(ops.EQUAL, ops.GREATER, ops.GREATER_EQUAL),
    *(layout.ARGMAX, layout.REDUCE_MAX, layout.REDUCE_MIN, layout.REDUCE_SUM),
    *(layout.CONCAT, layout.GATHER, layout.SCATTER, MATMUL),
)
"""They give the same numbers in a wider type, but for overflow and rounding."""
_WIDER: dict[Type, list[Type]] = {I1: [I8, I32], I8: [I32], I16: [I32]}


def _is_lacking(op: Op, rewriter: Rewriter) -> bool:
    """Whether the target lacks the op for its types. Rules leave one of unknown rank to the validator."""
    needs = needs_for_types(op, rewriter.release)
    is_ranked = all(shape_of(value.type) is not None for value in (*op.operands, *op.results))
    return is_ranked and (needs is None or not all(map(TargetEnv.of(op).has, needs)))


def _available(definition: OpDefinition, rewriter: Rewriter) -> list[Signature]:
    """The signatures for which the target has an op."""
    target, table = TargetEnv.of(rewriter.root), signatures(definition, rewriter.release)
    return [types for types, needs in table.items() if all(map(target.has, needs))]


def _can_cast(rewriter: Rewriter, *steps: Type) -> bool:
    """From each of these types to the next."""
    return set(pairwise(map(str, steps))) <= set(_available(ops.CAST, rewriter))


@LEGALIZE.pattern(*_LOGICAL, benefit=2)
def use_logical_op(op: Op, rewriter: Rewriter) -> Rewritten:
    """arithmetic or a bitwise op on i1 -> the logical op that does the same"""
    if op.result.element is not I1:
        return None
    logical = _LOGICAL[op.definition]
    attrs = {name: op.attrs[name] for name in logical.attributes}
    return rewriter.create(logical, op.operands[: len(logical.operands)], op.result.type, attrs)


@LEGALIZE.pattern(*_OF_ANY_WIDTH, inexact=True)
def compute_wider(op: Op, rewriter: Rewriter) -> Rewritten:
    """op(x) -> cast(op(cast(x))), in the nearest wider type for which the target has the op"""
    if not _is_lacking(op, rewriter):
        return None
    narrow = op.operands[op.definition is ops.SELECT].element
    known = {types[0] for types in _available(op.definition, rewriter)}
    choices = [F32] if isinstance(narrow, FloatType) and narrow.width < 32 else _WIDER.get(narrow, [])
    wide = next((type for type in choices if str(type) in known and _can_cast(rewriter, narrow, type)), None)
    shift = op.operands[2:] if op.definition is ops.MUL else ()
    if not wide or any(any(numbers_in(value) or [1]) for value in shift):
        return None
    data = op.operands[: len(op.operands) - len(shift)]
    operands = [*(create_cast(rewriter, x, wide) if x.element is narrow else x for x in data), *shift]
    result = rewriter.create(op.definition, operands, None, op.attrs).result
    rewriter.set_type(result, op.result.shaped.with_element(result.element))
    return create_cast(rewriter, result, op.result.element)


@LEGALIZE.pattern(ops.CAST)
def cast_in_steps(op: Op, rewriter: Rewriter) -> Rewritten:
    """cast(x) -> x ? 1 : 0 from i1, x != 0 to i1, and otherwise two casts through i32 or f32"""
    if not _is_lacking(op, rewriter):
        return None
    [x], target = op.operands, op.result.element
    if not all(isinstance(type, IntegerType | FloatType) for type in (x.element, target)):
        return None
    are_integers = isinstance(x.element, IntegerType) and isinstance(target, IntegerType)
    middle = I32 if are_integers else F32
    if _can_cast(rewriter, x.element, middle, target):
        return rewriter.create(ops.CAST, [create_cast(rewriter, x, middle)], op.result.type)
    if target is I1 and x.element is not I1:
        is_zero = rewriter.create(ops.EQUAL, [x, create_splat(rewriter, 0, x)]).result
        return rewriter.create(ops.LOGICAL_NOT, [is_zero], op.result.type)
    if x.element is I1 and target is not I1:
        one, zero = (create_splat(rewriter, number, op.result) for number in (1, 0))
        return rewriter.create(ops.SELECT, [x, one, zero], op.result.type)
    return None


@LEGALIZE.pattern(ops.CLAMP)
def split_clamp(op: Op, rewriter: Rewriter) -> Rewritten:
    """clamp(x, low, high) -> minimum(maximum(x, low), high), for integers"""
    [x] = op.operands
    if not isinstance(x.element, IntegerType) or not _is_lacking(op, rewriter):
        return None
    bounds = op.attrs.integer("min_val"), op.attrs.integer("max_val")
    for definition, bound, limit in zip((ops.MAXIMUM, ops.MINIMUM), bounds, x.element.limits()):
        if bound != limit:
            x = rewriter.create(definition, [x, create_splat(rewriter, bound, x)], op.result.type).result
    return x if x.type is op.result.type else None


@LEGALIZE.pattern(layout.ARGMAX)
def find_maximum(op: Op, rewriter: Rewriter) -> Update | None:
    """argmax(x) -> argmax(cast(x == reduce_max(x))), for integers"""
    [x] = op.operands
    if x.element not in (I16, I32) or op.result.element is not I32 or not _is_lacking(op, rewriter):
        return None
    greatest = rewriter.create(layout.REDUCE_MAX, [x], None, {"axis": op.attrs["axis"]}).result
    return Update([create_cast(rewriter, rewriter.create(ops.EQUAL, [x, greatest]).result, I8)])


@LEGALIZE.pattern(MATMUL)
def sum_products(op: Op, rewriter: Rewriter) -> Rewritten:
    """matmul(a, b) -> reduce_sum(a * b), for i32"""
    a, b = op.operands[:2]
    if not all(value.element is I32 and value.shaped.is_static for value in (a, b, op.result)):
        return None
    rows = create_reshape(rewriter, a, [*a.shape, 1])
    products = create_product(
        rewriter,
        rows,
        create_reshape(rewriter, b, [b.shape[0], 1, *b.shape[1:]]),
        a.shaped.with_shape([*a.shape, b.shape[2]]),
    )
    sums = rewriter.create(layout.REDUCE_SUM, [products], None, {"axis": IntegerAttr(2, I32)})
    return create_reshape(rewriter, sums.result, op.result.shape)


@LEGALIZE.pattern(ops.POW, inexact=True)
def multiply_out_power(op: Op, rewriter: Rewriter) -> Rewritten:
    """pow(x, n) -> x * ... * x, for a small whole n, as TOSA has no power of a negative number"""
    x, exponent = op.operands
    n = _whole_number(exponent, rewriter)
    if n is None or shape_of(x.type) is None or (n < 0 and not isinstance(x.element, FloatType)):
        return None
    ones = DenseAttr.of(exponent.shaped, [1])
    if n == 0:
        return ones.reshaped(op.result.shaped) if op.result.shaped.is_static else None
    base = rewriter.create(ops.RECIPROCAL, [x]).result if n < 0 else x
    power = _power(rewriter, base, abs(n))
    if power.type is op.result.type:
        return power
    # The exponent broadcasts it.
    return create_product(rewriter, power, create_constant(rewriter, ones), op.result.type)


def _whole_number(value: Value, rewriter: Rewriter) -> int | None:
    """The small whole number that fills a constant, if one does."""
    constant = value.constant
    is_plain = isinstance(value.element, IntegerType | FloatType) and value.shaped.is_static
    if constant is None or rewriter.program.is_absent(constant) or not is_plain:
        return None
    numbers = elements_of(constant).ravel()
    n = float(numbers[0])
    return int(n) if abs(n) <= _MAX_EXPONENT and n.is_integer() and (numbers == numbers[0]).all() else None


def _power(rewriter: Rewriter, x: Value, n: int) -> Value:
    if n == 1:
        return x
    if n % 2:
        return create_product(rewriter, _power(rewriter, x, n - 1), x)
    root = _power(rewriter, x, n // 2)
    return create_product(rewriter, root, root)
