"""What each elementwise op computes of one element, for floats and for integers."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from ....ir.definitions import OpDefinition
from ....ir.ops import Value
from ....ir.types import I1, I8, I16, I32, I64, FloatType, IntegerType, IntegralType
from ..constraints import storage_of
from ..ops import elementwise as tosa
from .building import Builder, sign_of, signless, width
from .scaling import apply_scale

Body = Callable[..., Value]
"""Takes the builder and an element of each operand. Parameters that are constants are left out."""


def _op(name: str) -> Body:
    """`{sign}` in the name is `si` or `ui`."""
    return lambda b, *operands: b.by_name(name.format(sign=b.sign), *operands)


def _cmpf(predicate: str) -> Body:
    return lambda b, x, y: b.cmpf(predicate, x, y)


def _cmpi(predicate: str) -> Body:
    return lambda b, x, y: b.cmpi(predicate.format(s=b.sign[0]), x, y)


def _extremum(name: str) -> Body:
    def body(b: Builder, x: Value, y: Value) -> Value:
        result = b.by_name(name, x, y)
        if not b.ignores_nan:
            return result
        x_is_nan, y_is_nan = b.cmpf("uno", x, x), b.cmpf("uno", y, y)
        return b.select(y_is_nan, x, b.select(x_is_nan, y, result))

    return body


def _sigmoid(b: Builder, x: Value) -> Value:
    one = b.constant(1, x.type)
    return b.divf(one, b.addf(b.exp(b.negf(x)), one))


def _clamp(b: Builder, x: Value) -> Value:
    low, high = (b.constant(b.attrs.number(name), x.type) for name in ("min_val", "max_val"))
    result = b.clamp(x, low, high, b.sign)
    return b.select(b.cmpf("uno", x, x), low, result) if b.ignores_nan else result


def _abs(b: Builder, x: Value) -> Value:
    return b.maxsi(x, b.subi(0, x)) if b.sign == "si" else x


def _multiply(b: Builder, x: Value, y: Value, shift: Value | None = None) -> Value:
    if not shift and not (amount := b.numbers("shift")[0]):
        return b.muli(b.fit(x, b.target, b.sign), b.fit(y, b.target, b.sign))
    b.require(width(x.type) <= 32 and width(b.target) <= 32, "only a product of 32 bits can be shifted")
    shift = shift or b.constant(amount, I8)
    return b.fit(apply_scale(b, b.fit(x, I32, b.sign), b.fit(y, I32, b.sign), shift), b.target)


def _negate(b: Builder, x: Value, *zero_points: Value) -> Value:
    """input_zp + output_zp - x, in a type that is wide enough, and then saturated."""
    type = b.source
    assert isinstance(type, IntegralType)
    if zero_points:
        wide = I64
        offset = b.addi(*(b.fit(point, wide, b.sign) for point in zero_points))
    else:
        total = b.numbers("input1_zp")[0] + b.numbers("output_zp")[0]
        most = type.limits()[1] + abs(total) + 1
        wide = next((wide for wide in (I16, I32) if most <= wide.limits()[1]), I64)
        offset = b.constant(total, wide)
    return b.saturate(b.subi(offset, b.fit(x, wide, b.sign)), type)


def _shift_right(b: Builder, x: Value, amount: Value) -> Value:
    """Rounding adds the last bit that was shifted out."""
    shift = _op("shr{sign}")
    result = shift(b, x, amount)
    if not b.attrs.flag("round"):
        return result
    one, zero, false, true = (b.constant(*each) for each in ((1, x.type), (0, x.type), (0, I1), (1, I1)))
    shifts = b.cmpi("sgt", amount, zero)
    last_out = b.andi(b.fit(shift(b, x, b.subi(amount, one)), I1), true)
    return b.addi(result, b.fit(b.select(shifts, last_out, false), x.type, "ui"))


def _cast_integer(b: Builder, x: Value) -> Value:
    sign = "ui" if b.attrs.flag("input_unsigned") else b.sign
    if isinstance(b.target, FloatType):
        if signless(b.source) is not b.source:  # mlir-opt has this cast, which changes nothing.
            x = b.relabel(x, x.type)
        return b.by_name(f"{sign}tofp", x, b.target)
    return b.cmpi("ne", x, 0) if b.target is I1 and x.type is not I1 else b.fit(x, b.target, sign)


def _cast_float(b: Builder, x: Value) -> Value:
    target = storage_of(b.op.result.element)
    if not isinstance(target, IntegerType):
        return b.fit(x, target)
    return b.cmpf("une", x, 0) if target is I1 else _to_integer(b, b.roundeven(x), target)


def _to_integer(b: Builder, x: Value, target: IntegerType) -> Value:
    """Saturates a whole number. How depends on which of the integer's limits the float type holds."""
    source, result, (low, high) = x.type, signless(target), target.limits()
    assert isinstance(source, FloatType)
    format = source.format

    def convert(x: Value) -> Value:
        return b.by_name(f"fpto{sign_of(target)}", x, result)

    if high < 2**format.precision and high <= format.to_float(format.largest()):
        return convert(b.clamp(x, b.constant(low, source), b.constant(high, source)))
    if high < format.to_float(format.largest()):
        lowest, beyond, highest = (
            b.constant(low, source),
            b.constant(high + 1, source),
            b.constant(high, result),
        )
        converted = convert(b.maximumf(x, lowest))
        return b.select(b.cmpf("uge", x, beyond), highest, converted)
    converted = convert(x if low else b.maximumf(x, 0))
    if not format.has_infinity:
        return converted
    infinities = b.constant(inf, source), b.constant(-inf, source)
    overflows, underflows = (b.cmpf("ueq", x, infinity) for infinity in infinities)
    lowest, highest = b.constant(low, result), b.constant(high, result)
    return b.select(underflows, lowest, b.select(overflows, highest, converted))


BODIES: dict[OpDefinition, tuple[Body | None, Body | None]] = {
    tosa.ABS: (_op("absf"), _abs),
    tosa.ADD: (_op("addf"), _op("addi")),
    tosa.ARITHMETIC_RIGHT_SHIFT: (None, _shift_right),
    tosa.BITWISE_AND: (None, _op("andi")),
    tosa.BITWISE_NOT: (None, lambda b, x: b.xori(x, -1)),
    tosa.BITWISE_OR: (None, _op("ori")),
    tosa.BITWISE_XOR: (None, _op("xori")),
    tosa.CAST: (_cast_float, _cast_integer),
    tosa.CEIL: (_op("ceil"), None),
    tosa.CLAMP: (_clamp, _clamp),
    tosa.CLZ: (None, _op("ctlz")),
    tosa.COS: (_op("cos"), None),
    tosa.EQUAL: (_cmpf("oeq"), _cmpi("eq")),
    tosa.ERF: (_op("erf"), None),
    tosa.EXP: (_op("exp"), None),
    tosa.FLOOR: (_op("floor"), None),
    tosa.GREATER: (_cmpf("ogt"), _cmpi("{s}gt")),
    tosa.GREATER_EQUAL: (_cmpf("oge"), _cmpi("{s}ge")),
    tosa.INTDIV: (None, _op("div{sign}")),
    tosa.LOG: (_op("log"), None),
    tosa.LOGICAL_AND: (None, _op("andi")),
    tosa.LOGICAL_LEFT_SHIFT: (None, _op("shli")),
    tosa.LOGICAL_NOT: (None, lambda b, x: b.xori(x, 1)),
    tosa.LOGICAL_OR: (None, _op("ori")),
    tosa.LOGICAL_RIGHT_SHIFT: (None, _op("shrui")),
    tosa.LOGICAL_XOR: (None, _op("xori")),
    tosa.MAXIMUM: (_extremum("maximumf"), _op("max{sign}")),
    tosa.MINIMUM: (_extremum("minimumf"), _op("min{sign}")),
    tosa.MUL: (lambda b, x, y, *shift: b.mulf(x, y), _multiply),
    tosa.NEGATE: (lambda b, x, *zero_points: b.negf(x), _negate),
    tosa.POW: (_op("powf"), None),
    tosa.RECIPROCAL: (lambda b, x: b.divf(1, x), None),
    tosa.RSQRT: (_op("rsqrt"), None),
    tosa.SELECT: (None, _op("select")),
    tosa.SIGMOID: (_sigmoid, None),
    tosa.SIN: (_op("sin"), None),
    tosa.SUB: (_op("subf"), _op("subi")),
    tosa.TANH: (_op("tanh"), None),
}
"""By whether the first operand holds floats or integers."""

PARAMETERS = {tosa.MUL: 1, tosa.NEGATE: 2}
"""How many of an op's last operands hold one number for all its elements."""
