"""Makes the dynamic ops of an export with symbolic sizes static, once those sizes are known."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ...errors import clipped
from ...ir.attributes import ArrayAttr, DenseArrayAttr
from ...ir.definitions import OpDefinition
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.symbols import has_body, visibility
from ...ir.types import DYNAMIC, I64, IntegralType, TensorType, shape_of
from ...rewrite.rewriter import Rewriter
from ...rewrite.rules import AnyOp, Folded, Rewritten, Update
from ...simplifier.constants.evaluable import ops_to_evaluate
from ...simplifier.interfaces import SIZES
from ...verify.checks import Invalid
from ...verify.inference import narrowed
from ...verify.invariants import check_invariants
from ..tensor.casts import narrow, narrowest
from . import DIALECT
from .building import annotations, arrays, create_reshape, create_slice, is_static, splat_of
from .checks import known_integers
from .ops import constants, indexing, layout, products, slicing
from .ops.calls import CUSTOM_CALL
from .ops.elementwise import ADD, CLAMP

rules = SIZES.of(DIALECT)

# The rules name their ops, and so also meet those that a sharding pins.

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
    if len(op.results) != 1 or op.regions or annotations(op):
        return None
    if not all(_are_sizes(value) for value in (op.result, *op.operands)):
        return None
    if any(x.constant is None for x in op.operands) or not (needed := ops_to_evaluate(op, rewriter)):
        return None
    from ...simplifier.constants.arrays import as_attribute, evaluate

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
    return _replace(op, twin, data, attrs, rewriter)


def _replace(
    op: Op, twin: OpDefinition, operands: Sequence[Value], attrs: Mapping[str, Attribute], rewriter: Rewriter
) -> bool:
    """It stays if the twin would be invalid: a dynamic op fails only when it is run."""
    new = twin.create(operands, op.result_types, {**attrs, **annotations(op)})
    try:
        check_invariants(new)
    except Invalid:
        new.set_operands(())
        return False
    rewriter.insert(new)
    rewriter.replace(op, new.results)
    [rule] = twin.shape_rules(1) or ()
    narrow(rewriter, new.result, narrowed(new.result.type, rule(new)))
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
    return _replace(op, slicing.DYNAMIC_SLICE, operands, arrays(["slice_sizes"], sizes), rewriter)


def _unclamped(starts: Value, last: Sequence[int]) -> Value:
    """A `dynamic_slice` keeps its starts within the operand by itself."""
    clamp = starts.defined_by(CLAMP)
    if clamp and splat_of(clamp.operands[0]) == 0 and known_integers(clamp.operands[2]) == tuple(last):
        return clamp.operands[1]
    return starts


@rules.pattern(CUSTOM_CALL.name)
def check_shape_assertion(op: Op, rewriter: Rewriter) -> Rewritten:
    """shape_assertion(true) -> nothing. One of false is an error, if it is sure to run"""
    if op.attrs.string("call_target_name") != "shape_assertion" or op.results or not op.operands:
        return None
    if (holds := splat_of(op.operands[0])) is None:
        return None
    if holds:
        rewriter.erase(op)
        return True
    if not (op.parent and has_body(op.parent) and visibility(op.parent) == "public"):
        return None
    sizes = {str(at): splat_of(operand) for at, operand in enumerate(op.operands[1:])}
    template = op.attrs.string("error_message") if "error_message" in op.attrs else "a shape assertion fails"
    message = re.sub(
        r"\{(\d+)\}", lambda x: "?" if (size := sizes.get(x[1])) is None else str(size), template
    )
    raise rewriter.program.error(op, f"refuses these shapes: {clipped(message, 1000)}")


_SHAPE_OPERANDS = "indices_of_shape_operands"
_KEEP_THE_SHAPE = "Sharding", "LayoutConstraint", "annotate_device_placement"


@rules.pattern(CUSTOM_CALL.name)
def narrow_custom_call(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call(cast(x), known shapes) -> cast(custom_call(x)), if it is told its results' shapes"""
    places = op.attrs.get(_SHAPE_OPERANDS)
    dropped = places.values if isinstance(places, DenseAttr) and places.type.size == len(op.results) else ()
    operands = [narrowest(x) for at, x in enumerate(op.operands) if at not in dropped]
    if dropped and len(operands) + len(dropped) == len(op.operands):
        shapes = [known_integers(op.operands[at]) for at in dropped]
    elif op.attrs.string("call_target_name") in _KEEP_THE_SHAPE and len(operands) == len(op.results):
        shapes = [shape_of(operand.type) for operand in operands]
    else:
        shapes = list(map(shape_of, op.result_types))
        if any(shape is None or DYNAMIC in shape for shape in shapes):
            return None
    if None in shapes or tuple(operands) == op.operands:
        return None
    try:
        types = list(map(narrowed, op.result_types, shapes))
    except Invalid:
        return None
    attrs: dict[str, Attribute | None] = {_SHAPE_OPERANDS: None}
    if dropped and "operand_layouts" in op.attrs:
        layouts = enumerate(op.attrs.array("operand_layouts", DenseAttr))
        attrs["operand_layouts"] = ArrayAttr(layout for at, layout in layouts if at not in dropped)
    rewriter.update(op, Update(operands, attrs))
    for result, type in zip(op.results, types):
        narrow(rewriter, result, type)
    return True
