"""The ops that apply a region to elements: reductions, windows, maps and sorts."""

from __future__ import annotations

from ....errors import clipped
from ....ir.attributes import DenseArrayAttr, IntegerAttr
from ....ir.definitions import OpDefinition, Syntax
from ....ir.dialect import UnknownForm
from ....ir.interned import Type
from ....ir.ops import Block, Op, Region, Value
from ....ir.shapes import permuted
from ....ir.types import FunctionType, Shape, TensorType, element_of
from ....syntax.formats import Cursor
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Name, Statement
from ....verify.checks import Invalid
from ....verify.constraints import I64_ATTR
from .. import DIALECT
from ..checks import (
    one_shape,
    per_axis,
    require_axes,
    require_count,
    require_shape,
    require_signature,
    require_some,
    require_types,
    returned,
)
from ..constraints import ARRAY, FLAG, TABLE, TENSOR
from ..defining import define, holding, operand_shape
from ..reducers import accumulated_types, same_but_for_precision, verify_reducer
from ..structs import read_integers
from ..syntax import has_types_of_another_version
from ..windows import Window, window_of
from .control import PREDICATE, RETURN
from .products import free_axes

_REDUCED = {"inputs*": TENSOR, "init_values*": TENSOR}


def applying(definition: OpDefinition, element: Type, offset: int = 0) -> Region:
    """A region that combines two scalars by one op. `offset` is where its owner stands in the source."""
    block = Block([TensorType((), element)] * 2)
    combined = block.insert(definition.create(block.arguments, block.arguments[0].type))
    block.insert(RETURN.create(combined.results, ()))
    for item in (*block.arguments, *block):
        item.offset = offset
    return Region(block)


def applied_by(region: Region) -> Op | None:
    """The op of a region that does no more than give it its two arguments, in order."""
    block = region.blocks[0]
    op, end = block.first, block.terminator
    if op and op.next is end and len(block.arguments) == 2 and list(op.operands) == block.arguments:
        return op if end.operands == op.results else None
    return None


def _is_compact(op: Op) -> bool:
    """Whether `applies` says all that there is to say of a reduce's region."""
    inner, scalar = applied_by(op.regions[0]), TensorType((), op.operands[0].element)
    if not inner or inner.definition.dialect is not DIALECT or not inner.definition.commutative:
        return False
    has_attributes = inner.attrs or op.body.terminator.attrs
    return not has_attributes and {*inner.operand_types, *inner.result_types} == {scalar}


def _read_applied(cursor: Cursor) -> OpDefinition:
    start, name = cursor.offset, cursor.keyword()
    definition = DIALECT.find(name)
    if not (definition and definition.commutative):
        raise cursor.error(f"expected a commutative op of StableHLO, found '{clipped(name)}'", start)
    return definition


def _read_reducer(cursor: Cursor) -> Region:
    """Its arguments are written in pairs, one for each input: the accumulator and the new value."""
    cursor.expect("reducer")
    pairs = []
    while cursor.accept("("):
        accumulator = cursor.argument()
        cursor.expect(",")
        pairs.append((accumulator, cursor.argument()))
        cursor.expect(")")
    return cursor.region([pair[side] for side in (0, 1) for pair in pairs])


def _read_reduce(reader: Reader) -> Statement:
    cursor, offset = Cursor(reader), reader.position - len(reader.definition.name)

    def input_and_start() -> tuple[Name, Name]:
        cursor.expect("(")
        operand = cursor.operand()
        cursor.expect("init", ":")
        start = cursor.operand()
        cursor.expect(")")
        return operand, start

    pairs = cursor.separated(input_and_start)
    applied = _read_applied(cursor) if cursor.accept("applies") else None
    cursor.expect("across", "dimensions", "=")
    attrs, dictionary = {"dimensions": DenseArrayAttr(read_integers(cursor))}, cursor.dictionary()
    cursor.expect(":")
    start, type = cursor.offset, cursor.type()
    if not isinstance(type, FunctionType) or not type.inputs:
        raise cursor.error(f"expected a function type with inputs, found {clipped(type)}", start)
    if has_types_of_another_version(type.inputs + type.results):
        raise UnknownForm
    region = applying(applied, element_of(type.inputs[0]), offset) if applied else _read_reducer(cursor)
    operands = [pair[side] for side in (0, 1) for pair in pairs]
    return Statement(operands, type.inputs, type.results, attrs, dictionary, [region])


def _print_reduce(op: Op, p: Printer) -> str:
    count, is_compact = len(op.results), _is_compact(op)
    pairs = ", ".join(
        f"({p.name(x)} init: {p.name(start)})" for x, start in zip(op.operands, op.operands[count:])
    )
    applies = f" applies {next(op.children()).name}" if is_compact else ""
    across = f"across dimensions = {list(op.attrs.integers('dimensions'))}"
    text = f"{pairs}{applies} {across}{p.dictionary(op, 'dimensions')} : {p.signature(op)}"
    if is_compact:
        return text
    arguments = [p.argument(argument) for argument in op.body.arguments]
    heading = "".join(f"({old}, {new}) " for old, new in zip(arguments, arguments[count:]))
    p.region(f"{text}\n{p.indent} reducer{heading} ", op.regions[0], entry_label=False)
    return ""


def _inputs_shape(op: Op) -> Shape:
    require_some("input", inputs := op.group("inputs"))
    shape = one_shape("inputs", inputs)
    assert shape is not None
    return shape


def _verify_reduction(op: Op, shape: Shape) -> None:
    inputs, starts = op.group("inputs"), op.group("init_values")
    require_some("input", inputs)
    require_count("initial values", op.operands[len(inputs) :], len(inputs))
    types = [start.type for start in starts if isinstance(start.type, TensorType)]
    verify_reducer(op.regions[0], [value.element for value in inputs], types, shape)


def _reduced_shape(op: Op, position: int = 0) -> Shape:
    shape, axes = _inputs_shape(op), op.attrs.integers("dimensions")  # C1
    require_axes("'dimensions'", axes, len(shape))  # C4, C5
    return permuted(shape, free_axes(len(shape), axes))


REDUCE = define(
    "reduce",
    Syntax(_read_reduce, _print_reduce),
    _REDUCED,
    {"results*": TENSOR},
    {"dimensions": ARRAY},
    regions=1,
    equal_groups=True,
    first=lambda op: _verify_reduction(op, _reduced_shape(op)),
    types=lambda op: accumulated_types(op.regions[0]),
    shapes=_reduced_shape,
)


def pooling_window(op: Op) -> Window:
    """Of a `reduce_window` or a `select_and_scatter`, along every axis."""
    rank = len(op.operands[0].shape)
    if rank and "window_dimensions" not in op.attrs:
        raise Invalid("requires attribute 'window_dimensions'")
    return window_of(op, per_axis(op, "window_dimensions", rank) if "window_dimensions" in op.attrs else ())


def _pooled_shape(op: Op, position: int = 0) -> Shape:
    shape = _inputs_shape(op)
    return pooling_window(op).positions(shape)


REDUCE_WINDOW = define(
    "reduce_window",
    None,
    _REDUCED,
    {"results*": TENSOR},
    {
        "window_dimensions": ARRAY,
        "window_strides": ARRAY.optional(),
        "base_dilations": ARRAY.optional(),
        "window_dilations": ARRAY.optional(),
        "padding": TABLE.optional(),
    },
    regions=1,
    equal_groups=True,
    first=lambda op: _verify_reduction(op, op.attrs.integers("window_dimensions")),
    types=lambda op: accumulated_types(op.regions[0]),
    shapes=_pooled_shape,
)


def _scalar_like(value: Value) -> TensorType:
    return TensorType((), value.element)


def _verify_select_and_scatter(op: Op) -> None:
    (operand, source, start), (select, scatter) = op.operands, op.regions
    require_types("the selection to return", returned(select), [PREDICATE])  # C9
    require_count("arguments in the selection", arguments := select.blocks[0].arguments, 2)
    for argument in arguments:
        if argument.type is not _scalar_like(argument) or not same_but_for_precision(
            argument.element, operand.element
        ):
            raise Invalid(f"expects the selection to take {_scalar_like(operand)}, found {argument.type}")
    assert isinstance(start.type, TensorType)
    verify_reducer(scatter, [source.element], [start.type])  # C3, C10
    require_shape("a source", source.shape, pooling_window(op).positions(operand.shape))  # C2, C4 to C8
    if not same_but_for_precision(source.element, operand.element):  # C1
        raise Invalid(f"expects a source with elements of {operand.element}, found {source.type}")


SELECT_AND_SCATTER = define(
    "select_and_scatter",
    None,
    {"operand": TENSOR, "source": TENSOR, "init_value": TENSOR},
    {"result": TENSOR},
    {"window_dimensions": ARRAY.optional(), "window_strides": ARRAY.optional(), "padding": TABLE.optional()},
    regions=2,
    first=_verify_select_and_scatter,
    types=lambda op: accumulated_types(op.regions[1]),
    shapes=[operand_shape],
)


def _verify_map(op: Op) -> None:
    axes = list(range(len(_inputs_shape(op))))  # C1, C2
    if list(op.attrs.integers("dimensions")) != axes:  # C3
        raise Invalid(f"expects 'dimensions' to be {axes}, found {list(op.attrs.integers('dimensions'))}")
    require_signature(
        "its region", op.regions[0], [*map(_scalar_like, op.operands)], [_scalar_like(op.result)]
    )


MAP = define(
    "map",
    None,
    {"inputs*": TENSOR},
    {"result": TENSOR},
    {"dimensions": ARRAY},
    regions=1,
    first=_verify_map,
    types=lambda op: accumulated_types(op.regions[0]),
    shapes=[_inputs_shape],
)


def sorted_axis(op: Op) -> int:
    rank = len(_inputs_shape(op))  # C1, C3
    axis = op.attrs.integer("dimension") if "dimension" in op.attrs else -1
    if not -rank <= axis < rank:  # C4
        raise Invalid(f"expects 'dimension' within [{-rank}, {rank}), found {axis}")
    return axis % rank


def _verify_sort(op: Op) -> None:
    pairs = [_scalar_like(operand) for operand in op.operands for _ in range(2)]
    require_signature("the comparator", op.regions[0], pairs, [PREDICATE])  # C5


SORT = define(
    "sort",
    None,
    {"inputs*": TENSOR},
    {"results*": TENSOR},
    {"dimension": I64_ATTR.implying(IntegerAttr(-1)), "is_stable": FLAG},
    regions=1,
    first=sorted_axis,
    types=lambda op: [holding(operand.element) for operand in op.operands],
    shapes=lambda op, position: _inputs_shape(op),
    verify=[_verify_sort],
)
