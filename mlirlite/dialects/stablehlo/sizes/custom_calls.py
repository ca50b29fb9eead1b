"""The custom calls through which an export with symbolic sizes checks them, or passes them on."""

from __future__ import annotations

from ....errors import clipped
from ....ir.attributes import ArrayAttr, DictAttr, IntegerAttr, StringAttr, SymbolRefAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Attribute
from ....ir.ops import Op
from ....ir.symbols import has_body, nearest_table, symbols_in, visibility
from ....ir.types import DYNAMIC, I64, TensorType, shape_of
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import Rewritten, Update
from ....simplifier.interfaces import SIZES
from ....verify.checks import Invalid
from ....verify.inference import narrowed
from ...tensor.casts import narrow, narrowest
from .. import DIALECT
from ..building import arrays, splat_of
from ..checks import known_integers
from ..ops.calls import ANNOTATIONS, CUSTOM_CALL, assertion_message
from ..ops.control import RETURN
from ..ops.numerics import RNG_BIT_GENERATOR
from ..ops.reductions import REDUCE_WINDOW
from .dynamic_ops import replace_by_twin

rules = SIZES.of(DIALECT)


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
    message = assertion_message(op, [splat_of(size) for size in op.operands[1:]])
    raise rewriter.program.error(op, f"refuses these shapes: {clipped(message, 1000)}")


_SHAPE_OPERANDS = "indices_of_shape_operands"


@rules.pattern(CUSTOM_CALL.name)
def narrow_custom_call(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call(cast(x), known shapes) -> cast(custom_call(x)), if it is told its results' shapes"""
    places = op.attrs.get(_SHAPE_OPERANDS)
    dropped = places.values if isinstance(places, DenseAttr) and places.type.size == len(op.results) else ()
    operands = [narrowest(x) for at, x in enumerate(op.operands) if at not in dropped]
    if dropped and len(operands) + len(dropped) == len(op.operands):
        shapes = [known_integers(op.operands[at]) for at in dropped]
    elif op.attrs.string("call_target_name") in ANNOTATIONS and len(operands) == len(op.results):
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


@rules.pattern(CUSTOM_CALL.name, benefit=2)
def static_top_k(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call @stablehlo.dynamic_top_k(x, known k) -> chlo.top_k(x)"""
    if op.attrs.string("call_target_name") != "stablehlo.dynamic_top_k" or len(op.operands) != 2:
        return None
    x, k = narrowest(op.operands[0]), known_integers(op.operands[1])
    top_k = rewriter.define("chlo.top_k")
    return replace_by_twin(op, top_k, [x], {"k": IntegerAttr(k[0])}, rewriter) if k else None


@rules.pattern(CUSTOM_CALL.name)
def static_approximate_top_k(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call @stablehlo.dynamic_approx_top_k(x, known k) -> custom_call @ApproxTopK(x)"""
    if op.attrs.string("call_target_name") != "stablehlo.dynamic_approx_top_k":
        return None
    options = op.attrs.get("mhlo.backend_config")
    k = known_integers(op.operands[-1]) if len(op.operands) == 2 * len(op.results) + 1 else None
    if not k or not isinstance(options, DictAttr) or "operand_layouts" in op.attrs:
        return None
    options |= {"top_k": IntegerAttr(k[0])}
    return Update(
        op.operands[:-1], {"call_target_name": StringAttr("ApproxTopK"), "mhlo.backend_config": options}
    )


@rules.pattern(CUSTOM_CALL.name, benefit=2)
def static_random_bits(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call @stablehlo.dynamic_rng_bit_generator(state, known shape) -> rng_bit_generator(state)"""
    if op.attrs.string("call_target_name") != "stablehlo.dynamic_rng_bit_generator":
        return None
    if len(op.operands) != 2 or len(op.results) != 2 or (shape := known_integers(op.operands[1])) is None:
        return None
    try:
        type = narrowed(op.results[1].type, shape)
    except Invalid:
        return None
    if type is not op.results[1].type:
        narrow(rewriter, op.results[1], type)
        return True
    return replace_by_twin(op, RNG_BIT_GENERATOR, op.operands[:1], {}, rewriter)


_WINDOW = "window_dimensions", "window_strides", "base_dilations", "window_dilations"


@rules.pattern(CUSTOM_CALL.name, benefit=2)
def static_reduce_window(op: Op, rewriter: Rewriter) -> Rewritten:
    """custom_call @stablehlo.dynamic_reduce_window(x, known window) -> reduce_window(x)"""
    if op.attrs.string("call_target_name") != "stablehlo.dynamic_reduce_window":
        return None
    data = 2 * len(op.results)
    lists = [numbers for x in op.operands[data:] if (numbers := known_integers(x)) is not None]
    if len(op.operands) != data + 5 or len(lists) != 5 or not (reducer := _reducer(op)):
        return None
    attrs = {
        **arrays(_WINDOW, *lists[:4]),
        "padding": DenseAttr(TensorType(op.operands[-1].shape, I64), lists[4]),
    }
    region = reducer.regions[0].clone({})
    end = region.blocks[0].terminator
    region.blocks[0].insert(RETURN.create(end.operands, ()))
    end.erase()
    return replace_by_twin(
        op, REDUCE_WINDOW, [*map(narrowest, op.operands[:data])], attrs, rewriter, [region]
    )


def _reducer(op: Op) -> Op | None:
    names = op.attrs.array("called_computations", SymbolRefAttr) if "called_computations" in op.attrs else ()
    table = nearest_table(op)
    function = symbols_in(table).get(names[0].path[0]) if table and len(names) == 1 else None
    return function if function and has_body(function) and len(function.regions[0].blocks) == 1 else None
