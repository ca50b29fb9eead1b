"""`chlo.scan`: runs its region on each slice of the inputs in turn, and carries values along."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.attributes import DenseArrayAttr, IntegerAttr
from ...ir.definitions import Syntax, segment_sizes
from ...ir.interned import Type
from ...ir.ops import Op
from ...ir.types import DYNAMIC, I32, FunctionType, TensorType
from ...syntax.formats import Cursor
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Statement
from ...verify.checks import Invalid
from ...verify.constraints import BOOL_ATTR, I64_ATTR, dense_array_attr
from ..stablehlo.checks import agree, axis_of, require_types, returned
from ..stablehlo.constraints import AXIS, TENSOR
from .ops import define

_RESULT_SEGMENTS = "resultSegmentSizes"


def _read_scan(reader: Reader) -> Statement:
    cursor = Cursor(reader)
    inputs = cursor.delimited("(", cursor.operand, ")")
    cursor.expect("inits")
    inits = cursor.delimited("(", cursor.operand, ")")
    cursor.expect("dimension", "=")
    attrs = {"dimension": IntegerAttr(cursor.integer()), **segment_sizes(inputs, inits)}
    dictionary = cursor.token("DICTIONARY") if cursor.accept("attributes") else None
    region = cursor.region()
    cursor.expect(":")
    start, type = cursor.offset, cursor.type()
    if not isinstance(type, FunctionType):
        raise cursor.error("expected a function type", start)
    attrs[_RESULT_SEGMENTS] = DenseArrayAttr([len(type.results) - len(inits), len(inits)], I32)
    return Statement([*inputs, *inits], type.inputs, type.results, attrs, dictionary, [region])


def _print_scan(op: Op, p: Printer) -> str:
    operands = f"({p.names(op.group('inputs'))}) inits ({p.names(op.group('inits'))})"
    rest = p.dictionary(op, "dimension", _RESULT_SEGMENTS, keyword="attributes")
    p.region(f"{operands} dimension={op.attrs.integer('dimension')} {rest} ", op.regions[0])
    return f" : {p.signature(op)}"


def _scan_types(op: Op) -> Sequence[Type]:
    """What the region gives for each slice, stacked along the axis; then the carried values."""
    inputs, inits, results = op.group("inputs"), op.group("inits"), returned(op.regions[0])
    axis = op.attrs.integer("dimension")
    length = op.attrs.integer("scan_dim_size") if "scan_dim_size" in op.attrs else DYNAMIC
    slices = []
    for value in inputs:
        shape = value.shape
        if not agree(length, size := shape[axis_of(op, "dimension", len(shape))]):
            raise Invalid(f"expects inputs of size {length} on axis {axis}, found {value.type}")
        length = max(length, size)
        slices.append(TensorType(shape[:axis] + shape[axis + 1 :], value.element))
    carried = [value.type for value in inits]
    require_types("its region to take", op.body.arguments, [*slices, *carried])
    outputs = results[: max(len(results) - len(inits), 0)]
    require_types("its region to carry on", results[len(outputs) :], carried)
    for value in outputs:
        if not TENSOR.test(value.type) or axis > len(value.shape):
            raise Invalid(f"cannot stack {value.type} along axis {axis}")
    stacked = [TensorType((*x.shape[:axis], length, *x.shape[axis:]), x.element) for x in outputs]
    return [*stacked, *carried]


def _verify_result_counts(op: Op) -> None:
    carried = len(op.group("inits"))
    if op.attrs.integers(_RESULT_SEGMENTS) != (wanted := (len(op.results) - carried, carried)):
        raise Invalid(f"expects '{_RESULT_SEGMENTS}' to be {list(wanted)}")


SCAN = define(
    "scan",
    Syntax(_read_scan, _print_scan),
    {"inputs*": TENSOR, "inits*": TENSOR},
    {"results*": TENSOR},
    {
        "dimension": AXIS,
        "scan_dim_size": I64_ATTR.optional(),
        "is_reverse": BOOL_ATTR.optional(),
        "is_associative": BOOL_ATTR.optional(),
        _RESULT_SEGMENTS: dense_array_attr(I32),
    },
    regions=1,
    types=_scan_types,
    verify=[_verify_result_counts],
    argument_names=lambda op: ["input"] * len(op.group("inputs")) + ["carry"] * len(op.group("inits")),
)
