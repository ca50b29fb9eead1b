"""The ops that make a tensor from nothing: constants and iotas."""

from __future__ import annotations

from ....errors import clipped
from ....ir.attributes import DictAttr
from ....ir.definitions import Constraint, Syntax
from ....ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ....ir.dialect import UnknownForm
from ....ir.interned import Attribute, Type
from ....ir.ops import Op
from ....ir.types import FunctionType, IntegerType, TensorType, element_of
from ....syntax.formats import Cursor
from ....syntax.printing.printer import Printer
from ....syntax.reading.reader import Reader
from ....syntax.statement import Statement
from ....verify.checks import Invalid
from ...quant.types import QuantizedType
from .. import DIALECT
from ..checks import axis_of, known_integers
from ..constraints import ANY_TENSOR, AXIS, NUMBERS, SIZES, TENSOR, static, tensor
from ..defining import declared_shape, define
from ..syntax import SIGNATURE, has_types_of_another_version

Elements = DenseAttr | SparseAttr | ResourceAttr
ELEMENTS_ATTR = Constraint("a constant tensor", lambda attr: isinstance(attr, Elements))
_CONSTANT_TYPE = static(ANY_TENSOR)


def _read_constant(reader: Reader) -> Statement:
    cursor = Cursor(reader)
    statement = _read_long_constant(cursor) if cursor.peek() == "(" else _read_short_constant(cursor)
    if has_types_of_another_version(statement.result_types):
        raise UnknownForm
    return statement


def _read_short_constant(cursor: Cursor) -> Statement:
    dictionary, start, value = cursor.dictionary(), cursor.offset, cursor.attribute()
    if not isinstance(value, Elements):
        raise cursor.error(f"expected a constant tensor, found {clipped(value)}", start)
    return Statement(result_types=[value.type], attrs={"value": value}, dictionary=dictionary)


def _read_long_constant(cursor: Cursor) -> Statement:
    """The generic form but for the quotes, which a quantized constant needs for its second type."""
    cursor.expect("(", ")")
    properties = DictAttr({})
    if cursor.accept("<"):
        properties = cursor.token("DICTIONARY")
        cursor.expect(">")
    dictionary = cursor.dictionary()
    cursor.expect(":")
    start, type = cursor.offset, cursor.type()
    if not isinstance(type, FunctionType):
        raise cursor.error(f"expected a function type, found {clipped(type)}", start)
    return Statement((), type.inputs, type.results, properties.entries, dictionary)


def _print_constant(op: Op, p: Printer) -> str:
    value, dictionary = p.text(op.attrs["value"]), p.dictionary(op, "value")
    if op.attrs.type_of("value") is op.result.type:
        return f"{dictionary} {value}"
    return f"() <{{value = {value}}}>{dictionary} : {p.signature(op)}"


def _holds(written: Type, type: Type) -> bool:
    """A quantized constant is written as the integers that it stores."""
    if isinstance(type, TensorType) and isinstance(element := type.element, QuantizedType):
        return written in (type.with_element(element.storage), type.with_element(element.held_as))
    return written is type


def verify_constant(op: Op) -> None:
    if not _holds(written := op.attrs.type_of("value"), op.result.type):
        raise Invalid(f"has a value of {written}, but a result of {op.result.type}")


CONSTANT_SYNTAX = Syntax(_read_constant, _print_constant)

CONSTANT = define(
    "constant",
    CONSTANT_SYNTAX,
    {},
    {"output": _CONSTANT_TYPE},
    {"value": ELEMENTS_ATTR},
    types=lambda op: op.result_types or [op.attrs.type_of("value")],
    verify=[verify_constant],
    constant="value",
    result_names=lambda op: ["c" if isinstance(op.result.element, IntegerType) else "cst"],
)


def materialize(value: Attribute, type: Type, release: int) -> Op | None:
    if not (isinstance(value, Elements) and _CONSTANT_TYPE.test(type) and _holds(value.type, type)):
        return None
    if isinstance(value, DenseAttr) and isinstance(element := element_of(type), QuantizedType):
        # The dialect wants signless integers, also for a storage type of `u8`.
        value = value.reshaped(value.type.with_element(IntegerType(element.storage.width)))
    return CONSTANT.create((), type, {"value": value})


DIALECT.materialize = materialize


def _verify_iota(op: Op) -> None:
    axis_of(op, "iota_dimension", len(op.result.shape))


IOTA = define(
    "iota",
    "`dim` `=` $iota_dimension attr-dict `:` type($output)",
    {},
    {"output": static(tensor(f"{NUMBERS} quantized"))},
    {"iota_dimension": AXIS},
    shapes=[declared_shape],
    verify=[_verify_iota],
)
DYNAMIC_IOTA = define(
    "dynamic_iota",
    f"$output_shape `,` `dim` `=` $iota_dimension {SIGNATURE}",
    {"output_shape": static(SIZES)},
    {"result": TENSOR},
    {"iota_dimension": AXIS},
    shapes=[lambda op: known_integers(op.operands[0])],
    verify=[_verify_iota],
)
