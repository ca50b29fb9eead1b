"""The ops that compute each element from the operands' elements at its place."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Unpack

from ....errors import clipped
from ....ir.attributes import IntegerAttr
from ....ir.definitions import Constraint, OpDefinition, Syntax, Traits
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.types import F32, F64, I1, I32, UNKNOWN, ComplexType, FloatType, Shape, TensorType
from ....syntax.formats import Cursor, Custom
from ....verify.checks import Invalid, require
from ....verify.constraints import I32_ATTR
from ...quant.types import QuantizedType
from ..attributes import ACCURACY_MODE, COMPARISON_DIRECTION, COMPARISON_TYPE, ResultAccuracy
from ..checks import one_element, one_shape, require_shape
from ..constraints import ANY_TENSOR, BOOLEANS, INTEGERS, NUMBERS, TENSOR, tensor
from ..defining import always, define, holding, like, operand_shape
from ..quantization import quantized
from ..syntax import ONE_TYPE, SIGNATURE, TYPES, Signature, VersionedFormat, abbreviated_types

_UNARY = VersionedFormat(f"$operand {ONE_TYPE}")
_BINARY = VersionedFormat(f"$lhs `,` $rhs {ONE_TYPE}")

_BITS = tensor("boolean signed unsigned")
_NUMBERS = tensor(f"{NUMBERS} quantized")
_SIGNED = tensor("signed float complex quantized")
_FLOATS = tensor("float quantized")
_INEXACT = tensor("float complex quantized")


def common_shape(op: Op) -> Shape | None:
    return one_shape("operands", op.operands)


def same_elements(op: Op) -> None:
    one_element("operands", op.operands)


def _elementwise(
    name: str,
    syntax: Syntax | str,
    operands: dict[str, Constraint],
    result: Constraint,
    attributes: Mapping[str, Constraint] = {},
    any_element: bool = False,
    **traits: Unpack[Traits],
) -> OpDefinition:
    usual: Traits = {
        "shapes": [common_shape],
        "types": like(0),
        "verify": [same_elements],
        "elementwise": True,
    }
    results = {"result": result}
    return define(name, syntax, operands, results, attributes, any_element=any_element, **(usual | traits))


def _unary(name: str, type: Constraint, **attributes: Constraint) -> OpDefinition:
    return _elementwise(name, _UNARY, {"operand": type}, type, attributes)


def _binary(name: str, type: Constraint, commutative: bool = False) -> OpDefinition:
    return _elementwise(name, _BINARY, {"lhs": type, "rhs": type}, type, commutative=commutative)


def _approximate(name: str) -> OpDefinition:
    accuracy = ResultAccuracy.constraint().implying(ResultAccuracy(mode=ACCURACY_MODE["DEFAULT"]))
    return _unary(name, _INEXACT, result_accuracy=accuracy)


NEGATE = _unary("negate", _NUMBERS)
SIGN = _unary("sign", _SIGNED)
NOT = _unary("not", _BITS)
POPCNT = _unary("popcnt", INTEGERS)
COUNT_LEADING_ZEROS = _unary("count_leading_zeros", INTEGERS)
CEIL = _unary("ceil", _FLOATS)
FLOOR = _unary("floor", _FLOATS)
ROUND_NEAREST_AFZ = _unary("round_nearest_afz", _FLOATS)
ROUND_NEAREST_EVEN = _unary("round_nearest_even", _FLOATS)

CBRT = _approximate("cbrt")
COSINE = _approximate("cosine")
EXPONENTIAL = _approximate("exponential")
EXPONENTIAL_MINUS_ONE = _approximate("exponential_minus_one")
LOG = _approximate("log")
LOG_PLUS_ONE = _approximate("log_plus_one")
LOGISTIC = _approximate("logistic")
RSQRT = _approximate("rsqrt")
SINE = _approximate("sine")
SQRT = _approximate("sqrt")
TAN = _approximate("tan")
TANH = _approximate("tanh")

SUBTRACT = _binary("subtract", _NUMBERS)
MULTIPLY = _binary("multiply", TENSOR, commutative=True)
DIVIDE = _binary("divide", _NUMBERS)
REMAINDER = _binary("remainder", _NUMBERS)
POWER = _binary("power", _NUMBERS)
ATAN2 = _binary("atan2", _INEXACT)
MAXIMUM = _binary("maximum", TENSOR, commutative=True)
MINIMUM = _binary("minimum", TENSOR, commutative=True)
AND = _binary("and", _BITS, commutative=True)
OR = _binary("or", _BITS, commutative=True)
XOR = _binary("xor", _BITS, commutative=True)
SHIFT_LEFT = _binary("shift_left", INTEGERS)
SHIFT_RIGHT_ARITHMETIC = _binary("shift_right_arithmetic", INTEGERS)
SHIFT_RIGHT_LOGICAL = _binary("shift_right_logical", INTEGERS)


def _verify_add(op: Op) -> None:
    """Unlike the other arithmetic, it may mix per-tensor and per-axis quantization."""
    lhs, rhs, result = map(quantized, values := (*op.operands, op.result))
    if not (lhs and rhs and result):  # C1, C2
        one_element("operands and a result", values)
        return
    storages = {(each.storage, each.signed, each.bounds) for each in (lhs, rhs, result)}
    require(len(storages) == 1, "expects one storage type for all")  # C3
    require(lhs.expressed is rhs.expressed is result.expressed, "expects one expressed type for all")  # C4
    axes = {lhs.axis, rhs.axis} - {None} or {None}
    require(axes == {result.axis}, "expects a result that is quantized along its operands' axis")  # C5 to C7


ADD = _elementwise(
    "add",
    _BINARY,
    {"lhs": ANY_TENSOR, "rhs": ANY_TENSOR},
    ANY_TENSOR,
    any_element=True,
    verify=[_verify_add],
    commutative=True,
)


# Complex numbers.


def _part_of(element: Type) -> Type:
    return element.part if isinstance(element, ComplexType) else element


def _parts(op: Op) -> list[Type]:
    return [holding(_part_of(op.operands[0].element))]


def complex_of_parts(op: Op) -> list[Type]:
    part = op.operands[0].element
    assert isinstance(part, FloatType)
    return [holding(ComplexType(part))]


def _expand_complex(cursor: Cursor, type: Type) -> Signature:
    if not (isinstance(type, TensorType) and isinstance(type.element, ComplexType)):
        raise cursor.error(
            f"expected a tensor of complex numbers, found {clipped(type)}", cursor.reader.start
        )
    return [type.with_element(type.element.part)] * 2, [type]


def _abbreviate_complex(op: Op) -> list[Type]:
    parts = op.result.shaped.with_element(_part_of(op.result.element))
    return op.result_types if op.operand_types == [parts, parts] else []


_PARTS = tensor("float").where("a ranked tensor of f32 or f64", lambda type: type.element in (F32, F64))

ABS = _elementwise("abs", _UNARY, {"operand": _SIGNED}, tensor("signed float quantized"), types=_parts)
REAL = _elementwise("real", _UNARY, {"operand": tensor("float complex")}, tensor("float"), types=_parts)
IMAG = _elementwise("imag", _UNARY, {"operand": tensor("float complex")}, tensor("float"), types=_parts)
COMPLEX = _elementwise(
    "complex",
    VersionedFormat(f"$lhs `,` $rhs {TYPES}", Types=abbreviated_types(_expand_complex, _abbreviate_complex)),
    {"lhs": _PARTS, "rhs": _PARTS},
    tensor("complex"),
    types=complex_of_parts,
)


# Conversions.


def _expressed(op: Op) -> list[Type]:
    element = op.operands[0].element
    return [holding((isinstance(element, QuantizedType) and element.expressed) or element)]


def _verify_quantize(op: Op) -> None:
    [source], result = _expressed(op), quantized(op.result)
    assert result and isinstance(source, TensorType)
    if result.expressed is not source.element:  # C2
        raise Invalid(f"expects a result that expresses {source.element}, found {result}")


def _read_float_format(cursor: Cursor) -> tuple[IntegerAttr, ...]:
    start = cursor.offset
    found = re.fullmatch(r"e(\d{1,10})m(\d{1,10})", cursor.keyword())
    if not found or max(map(int, found.groups())) >= 2**31:
        raise cursor.error("expected the bits of an exponent and a mantissa, such as e8m7", start)
    return tuple(IntegerAttr(int(bits), I32) for bits in found.groups())


_FLOAT_FORMAT = Custom(
    _read_float_format, lambda p, op, exponent, mantissa: f"e{exponent.value}m{mantissa.value}"
)
_UNQUANTIZED = tensor(f"boolean {NUMBERS}")
_QUANTIZED = tensor("quantized per-axis")
_GIVEN = always(holding(UNKNOWN))

CONVERT = _elementwise("convert", _UNARY, {"operand": _UNQUANTIZED}, _UNQUANTIZED, types=_GIVEN)
UNIFORM_QUANTIZE = _elementwise(
    "uniform_quantize",
    _UNARY,
    {"operand": tensor("float quantized per-axis")},
    _QUANTIZED,
    types=_GIVEN,
    verify=[_verify_quantize],
)
UNIFORM_DEQUANTIZE = _elementwise(
    "uniform_dequantize", _UNARY, {"operand": _QUANTIZED}, tensor("float"), types=_expressed
)
REDUCE_PRECISION = _elementwise(
    "reduce_precision",
    VersionedFormat(
        f"$operand `,` `format` `=` custom<Bits>($exponent_bits, $mantissa_bits) {ONE_TYPE}",
        Bits=_FLOAT_FORMAT,
    ),
    {"operand": _FLOATS},
    _FLOATS,
    {
        "exponent_bits": I32_ATTR.where("a positive i32 integer", lambda attr: attr.value > 0),
        "mantissa_bits": I32_ATTR.where("an i32 integer that is not negative", lambda attr: attr.value >= 0),
    },
)


# Tests and choices.

IS_FINITE = _elementwise("is_finite", f"$x {SIGNATURE}", {"x": _FLOATS}, BOOLEANS, types=always(holding(I1)))
COMPARE = _elementwise(
    "compare",
    f"$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)? {SIGNATURE}",
    {"lhs": TENSOR, "rhs": TENSOR},
    BOOLEANS,
    {
        "comparison_direction": COMPARISON_DIRECTION.constraint,
        "compare_type": COMPARISON_TYPE.constraint.optional(),
    },
    types=always(holding(I1)),
)


def _require_scalar_or(op: Op, name: str, shape: Shape | None) -> None:
    if own := op.operand(name).shape:
        require_shape(f"a scalar '{name}', or one", own, shape)


def _select_shape(op: Op) -> Shape | None:
    shape = one_shape("choices", op.operands[1:])  # C2
    _require_scalar_or(op, "pred", shape)  # C1
    return shape


def _clamp_shape(op: Op) -> Shape | None:
    for name in "min", "max":  # C1, C2
        _require_scalar_or(op, name, operand_shape(op, 1))
    return operand_shape(op, 1)


def _expand_select(cursor: Cursor, condition: Type) -> Signature:
    cursor.expect(",")
    type = cursor.type()
    return [condition, type, type], [type]


def _abbreviate_select(op: Op) -> list[Type]:
    condition, on_true, on_false = op.operand_types
    return [condition, on_true] if on_true is on_false is op.result.type else []


SELECT = _elementwise(
    "select",
    VersionedFormat(
        f"$pred `,` $on_true `,` $on_false {TYPES}",
        Types=abbreviated_types(_expand_select, _abbreviate_select),
    ),
    {"pred": BOOLEANS, "on_true": TENSOR, "on_false": TENSOR},
    TENSOR,
    types=like(1),
    shapes=[_select_shape],
    verify=[lambda op: one_element("choices", op.operands[1:], exactly=True)],
)
CLAMP = _elementwise(
    "clamp",
    f"$min `,` $operand `,` $max {ONE_TYPE}",
    {"min": TENSOR, "operand": TENSOR, "max": TENSOR},
    TENSOR,
    types=like(1),
    shapes=[_clamp_shape],
)
