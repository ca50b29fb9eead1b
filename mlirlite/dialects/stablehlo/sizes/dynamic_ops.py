"""Makes the dynamic ops of an export with symbolic sizes static, once those sizes are known."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ....ir.attributes import DenseArrayAttr
from ....ir.definitions import OpDefinition
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op, Region, Value
from ....ir.types import DYNAMIC, I64, IntegralType, TensorType
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import AnyOp, Folded, Rewritten
from ....simplifier.constants.evaluable import ops_to_evaluate
from ....simplifier.interfaces import SIZES
from ....verify.checks import Invalid
from ....verify.inference import inferred_types
from ....verify.invariants import check_invariants
from ...tensor.casts import narrow
from .. import DIALECT
from ..building import arrays, create_reshape, create_slice, is_static, splat_of
from ..checks import known_integers
from ..ops import constants, indexing, layout, products, slicing
from ..ops.elementwise import ADD, CLAMP

rules = SIZES.of(DIALECT)


_MOST_SIZES = 64
_STATIC_TWINS: dict[str, tuple[OpDefinition, Sequence[str]]] = {
    constants.DYNAMIC_IOTA.name: (constants.IOTA, [""]),
    layout.DYNAMIC_RESHAPE.name: (layout.RESHAPE, [""]),
    layout.DYNAMIC_BROADCAST_IN_DIM.name: (layout.BROADCAST_IN_DIM, [""]),
    slicing.DYNAMIC_PAD.name: (slicing.PAD, slicing.PADDING),
    slicing.REAL_DYNAMIC_SLICE.name: (slicing.SLICE, slicing.RANGES),
    indexing.DYNAMIC_GATHER.name: (indexing.GATHER, ["slice_sizes"]),
    products.DYNAMIC_CONV.name: (products.CONVOLUTION, ["padding"]),
}
"""With the attributes that take the place of the last operands; "" where the result's type does."""


@rules.fold(layout.GET_DIMENSION_SIZE.name)
def static_dimension_size(op: Op) -> Folded:
    """get_dimension_size(x) -> constant, if x's type has that size"""
    size = op.operands[0].shape[op.attrs.integer("dimension")]
    return DenseAttr(op.result.shaped, [size]) if DYNAMIC < size < 2**31 else None


@rules.pattern(AnyOp(lambda definition: definition.dialect is DIALECT and definition.operands), benefit=0)
def compute_sizes(op: Op, rewriter: Rewriter) -> Rewritten:
    """op(constants) -> constant, for a few integers, such as the sizes of a shape"""
    if len(op.results) != 1 or op.regions or op.discardable_attrs:
        return None
    if not all(_are_sizes(value) for value in (op.result, *op.operands)):
        return None
    if any(x.constant is None for x in op.operands) or not (needed := ops_to_evaluate(op, rewriter)):
        return None
    from ....simplifier.constants.arrays import as_attribute, evaluate

    results = evaluate(needed, rewriter.program)
    return as_attribute(results[0], op.result.type, rewriter.program) if results else None


def _are_sizes(value: Value) -> bool:
    return isinstance(value.element, IntegralType) and is_static(value) and value.shaped.size <= _MOST_SIZES


@rules.pattern(*_STATIC_TWINS)
def make_static(op: Op, rewriter: Rewriter) -> Rewritten:
    """dynamic_reshape(x, known sizes) -> reshape(x), and likewise each dynamic op that has a static twin"""
    twin, names = _STATIC_TWINS[op.name]
    data, lists = op.operands[: -len(names)], op.operands[-len(names) :]
    attrs = {name: op.attrs[name] for name in twin.attributes if name in op.attrs}
    for name, operand in zip(names, lists):
        if not name:
            if not all(value.shaped.is_static for value in (*data, op.result)):
                return None
        elif (numbers := known_integers(operand)) is None:
            return None
        elif name == "padding":
            attrs[name] = DenseAttr(TensorType(operand.shape, I64), numbers)
        else:
            attrs[name] = DenseArrayAttr(numbers)
    return replace_by_twin(op, twin, data, attrs, rewriter)


def replace_by_twin(
    op: Op,
    twin: OpDefinition,
    operands: Sequence[Value],
    attrs: Mapping[str, Attribute],
    rewriter: Rewriter,
    regions: Sequence[Region] = (),
) -> bool:
    """It stays if the twin would be invalid: a dynamic op fails only when it is run."""
    new = twin.create(operands, op.result_types, {**attrs, **op.discardable_attrs}, regions)
    try:
        check_invariants(new)
    except Invalid:
        new.set_operands(())
        return False
    rewriter.insert(new)
    rewriter.replace(op, new.results)
    for result, type in zip(new.results, inferred_types(new)):
        narrow(rewriter, result, type)
    return True


@rules.pattern(slicing.REAL_DYNAMIC_SLICE.name)
def slice_of_known_size(op: Op, rewriter: Rewriter) -> Rewritten:
    """real_dynamic_slice(x, starts, starts + sizes, 1) -> dynamic_slice(x, starts), for known sizes"""
    x, starts, limits, strides = op.operands
    sum = limits.defined_by(ADD)
    if not sum or starts not in sum.operands or splat_of(strides) != 1 or not is_static(starts):
        return None
    sizes = known_integers(sum.operands[sum.operands[0] is starts])
    if not sizes or any(size < 0 or DYNAMIC != whole < size for size, whole in zip(sizes, x.shape)):
        return None
    if any(own not in (size, DYNAMIC) for size, own in zip(sizes, op.result.shape)):
        return None
    starts = _unclamped(starts, [whole - size for whole, size in zip(x.shape, sizes)])
    each = (create_slice(rewriter, starts, [range(axis, axis + 1)]) for axis in range(len(sizes)))
    operands = [x, *(create_reshape(rewriter, start, ()) for start in each)]
    return replace_by_twin(op, slicing.DYNAMIC_SLICE, operands, arrays(["slice_sizes"], sizes), rewriter)


def _unclamped(starts: Value, last: Sequence[int]) -> Value:
    """A `dynamic_slice` keeps its starts within the operand by itself."""
    clamp = starts.defined_by(CLAMP)
    if clamp and splat_of(clamp.operands[0]) == 0 and known_integers(clamp.operands[2]) == tuple(last):
        return clamp.operands[1]
    return starts
