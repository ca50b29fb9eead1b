"""The ops of the arith dialect."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Unpack

from ...ir.attributes import FloatAttr, IntegerAttr
from ...ir.definitions import Constraint, OpDefinition, Speculation, Traits
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op
from ...ir.types import I1, UNKNOWN, IntegerType, IntegralType, with_element
from ...verify.checks import Check, same_types
from ...verify.constraints import ANY, UNIT_ATTR, instance_of
from .. import NEWEST_RELEASE, OLDEST_RELEASE
from ..ub.ops import POISON, POISON_ATTR
from . import DIALECT, syntax, verify
from .attributes import FLOAT_PREDICATES, INTEGER_PREDICATES, ROUNDING_MODES, FastMathAttr, OverflowAttr
from .opaque_types import accept_opaque_types
from .verify import BITCASTABLE, BOOLEAN, FIXED_WIDTH, FLOAT, INDEX_CASTABLE, INTEGER

DIALECT.grammar = syntax.GRAMMAR


_FASTMATH_ATTR = instance_of(FastMathAttr, "an #arith.fastmath")
FASTMATH = {"fastmath": _FASTMATH_ATTR.optional(FastMathAttr())}
_CAST_FASTMATH = {"fastmath": _FASTMATH_ATTR.optional()}
_EXACT = {"isExact": UNIT_ATTR.optional()}
_NON_NEGATIVE = {"nonNeg": UNIT_ATTR.optional(since=NEWEST_RELEASE)}
ROUNDING = {"roundingmode": ROUNDING_MODES.constraint.optional(since=NEWEST_RELEASE)}
_CAST_ROUNDING = {"roundingmode": ROUNDING_MODES.constraint.optional()}

_OVERFLOW_SINCE, _SHIFT_OVERFLOW_SINCE, _CAST_OVERFLOW_SINCE = 18, 19, 21
_OVERFLOW_ATTR = instance_of(OverflowAttr, "an #arith.overflow")
_OVERFLOW = {"overflowFlags": _OVERFLOW_ATTR.optional(OverflowAttr(), _OVERFLOW_SINCE)}
_SHIFT_OVERFLOW = {"overflowFlags": _OVERFLOW_ATTR.optional(OverflowAttr(), _SHIFT_OVERFLOW_SINCE)}
_CAST_OVERFLOW = {"overflowFlags": _OVERFLOW_ATTR.optional(OverflowAttr(), _CAST_OVERFLOW_SINCE)}

ONE_TYPE = [same_types, verify.elementwise, verify.same_encodings, verify.result_like_first_operand]


def like_operands(op: Op) -> list[Type]:
    """The types of results that are like the first operand that is no condition, or are masks for it."""
    type, kinds = op.operands[op.definition is SELECT].type, op.definition.results.values()
    return [with_element(type, I1) if kind is BOOLEAN else type for kind in kinds]


def _cast_type(op: Op) -> list[Type]:
    return [with_element(op.operands[0].type, UNKNOWN)]


def by_divisor(otherwise: Speculation, *faulty: int) -> Callable[[Op], Speculation]:
    """A division is safe if its divisor is a constant, and none of these."""

    def speculation(op: Op) -> Speculation:
        divisor = op.operands[1].constant
        if isinstance(divisor, IntegerAttr):
            return otherwise if divisor.signed in faulty else "safe"
        if isinstance(divisor, DenseAttr) and isinstance(element := divisor.type.element, IntegralType):
            numbers = [divisor.splat] if divisor.is_splat else divisor.values
            return otherwise if any(element.signed(number) in faulty for number in numbers) else "safe"
        return otherwise

    return speculation


def _unary(name: str, **traits: Unpack[Traits]) -> OpDefinition:
    traits |= {"verify": ONE_TYPE, "types": like_operands, "pure": True, "elementwise": True}
    operands, results = {"operand": FLOAT}, {"result": FLOAT}
    return DIALECT.op(f"arith.{name}", syntax.unary_syntax, operands, results, FASTMATH, **traits)


def _binary(
    name: str, type: Constraint, attributes: Mapping[str, Constraint] = {}, **traits: Unpack[Traits]
) -> OpDefinition:
    traits |= {"verify": ONE_TYPE, "types": like_operands, "pure": True, "elementwise": True}
    operands = {"lhs": type, "rhs": type}
    return DIALECT.op(f"arith.{name}", syntax.binary_syntax, operands, {"result": type}, attributes, **traits)


def _extended(name: str, results: Mapping[str, Constraint], **traits: Unpack[Traits]) -> OpDefinition:
    """An op whose second result holds what does not fit in the first."""
    form = syntax.carry_syntax if BOOLEAN in results.values() else syntax.binary_syntax
    traits |= {
        "verify": [verify.extended, verify.elementwise],
        "types": like_operands,
        "result_names": list(results),
        "pure": True,
        "elementwise": True,
    }
    return DIALECT.op(f"arith.{name}", form, {"lhs": INTEGER, "rhs": INTEGER}, results, **traits)


def _comparison(name: str, type: Constraint, attributes: Mapping[str, Constraint]) -> OpDefinition:
    operands, results = {"lhs": type, "rhs": type}, {"result": BOOLEAN}
    return DIALECT.op(
        f"arith.{name}",
        syntax.compare_syntax,
        operands,
        results,
        attributes,
        verify=[verify.comparison],
        types=like_operands,
        pure=True,
        elementwise=True,
    )


def _cast(
    name: str,
    source: Constraint,
    target: Constraint,
    checks: Sequence[Check] = (),
    attributes: Mapping[str, Constraint] = {},
    **traits: Unpack[Traits],
) -> OpDefinition:
    traits |= {
        "verify": [verify.keeps_shape, *checks],
        "types": _cast_type,
        "pure": True,
        "elementwise": True,
    }
    return DIALECT.op(
        f"arith.{name}", syntax.cast_syntax, {"in": source}, {"out": target}, attributes, **traits
    )


def _scaling_cast(name: str, check: Check, attributes: Mapping[str, Constraint]) -> OpDefinition:
    operands, checks = {"in": FLOAT, "scale": FLOAT}, [verify.keeps_shape, verify.elementwise, check]
    return DIALECT.op(
        f"arith.{name}",
        syntax.scaling_syntax,
        operands,
        {"out": FLOAT},
        attributes,
        verify=checks,
        types=_cast_type,
        pure=True,
        elementwise=True,
    )


CONSTANT = DIALECT.op(
    "arith.constant",
    syntax.constant_syntax,
    results={"result": ANY},
    attributes={"value": verify.CONSTANT_VALUE},
    verify=[verify.constant],
    types=lambda op: [op.attrs.type_of("value")],
    result_names=syntax.constant_names,
    constant="value",
    pure=True,
)

ADDI = _binary("addi", INTEGER, _OVERFLOW, commutative=True)
SUBI = _binary("subi", INTEGER, _OVERFLOW)
MULI = _binary("muli", INTEGER, _OVERFLOW, commutative=True, result_names=syntax.product_names)
DIVUI = _binary("divui", INTEGER, _EXACT, speculation=by_divisor("never", 0))
DIVSI = _binary("divsi", INTEGER, _EXACT, speculation=by_divisor("never", 0, -1))
CEILDIVUI = _binary("ceildivui", INTEGER, speculation=by_divisor("never", 0))
CEILDIVSI = _binary("ceildivsi", INTEGER, speculation=by_divisor("never", 0, -1))
FLOORDIVSI = _binary("floordivsi", INTEGER, speculation=by_divisor("unsafe", 0, -1))
REMUI = _binary("remui", INTEGER, speculation=by_divisor("unsafe", 0))
REMSI = _binary("remsi", INTEGER, speculation=by_divisor("unsafe", 0, -1))
ANDI = _binary("andi", INTEGER, commutative=True)
ORI = _binary("ori", INTEGER, commutative=True)
XORI = _binary("xori", INTEGER, commutative=True)
SHLI = _binary("shli", INTEGER, _SHIFT_OVERFLOW)
SHRUI = _binary("shrui", INTEGER, _EXACT)
SHRSI = _binary("shrsi", INTEGER, _EXACT)
MAXSI = _binary("maxsi", INTEGER, commutative=True)
MAXUI = _binary("maxui", INTEGER, commutative=True)
MINSI = _binary("minsi", INTEGER, commutative=True)
MINUI = _binary("minui", INTEGER, commutative=True)

ADDUI_EXTENDED = _extended("addui_extended", {"sum": INTEGER, "overflow": BOOLEAN}, commutative=True)
MULSI_EXTENDED = _extended("mulsi_extended", {"low": INTEGER, "high": INTEGER}, commutative=True)
MULUI_EXTENDED = _extended("mului_extended", {"low": INTEGER, "high": INTEGER}, commutative=True)

NEGF = _unary("negf")
ADDF = _binary("addf", FLOAT, ROUNDING | FASTMATH, commutative=True)
SUBF = _binary("subf", FLOAT, ROUNDING | FASTMATH)
MULF = _binary("mulf", FLOAT, ROUNDING | FASTMATH, commutative=True)
DIVF = _binary("divf", FLOAT, ROUNDING | FASTMATH)
REMF = _binary("remf", FLOAT, FASTMATH)
MAXIMUMF = _binary("maximumf", FLOAT, FASTMATH, commutative=True)
MINIMUMF = _binary("minimumf", FLOAT, FASTMATH, commutative=True)
MAXNUMF = _binary("maxnumf", FLOAT, FASTMATH, commutative=True)
MINNUMF = _binary("minnumf", FLOAT, FASTMATH, commutative=True)

CMPI = _comparison("cmpi", INTEGER, {"predicate": INTEGER_PREDICATES.constraint})
CMPF = _comparison("cmpf", FLOAT, {"predicate": FLOAT_PREDICATES.constraint, **FASTMATH})
SELECT = DIALECT.op(
    "arith.select",
    syntax.select_syntax,
    {"condition": BOOLEAN, "true_value": ANY, "false_value": ANY},
    {"result": ANY},
    verify=[verify.select, verify.elementwise],
    types=like_operands,
    pure=True,
    elementwise=True,
)

EXTUI = _cast("extui", FIXED_WIDTH, FIXED_WIDTH, [verify.widens], _NON_NEGATIVE)
EXTSI = _cast("extsi", FIXED_WIDTH, FIXED_WIDTH, [verify.widens])
TRUNCI = _cast("trunci", FIXED_WIDTH, FIXED_WIDTH, [verify.narrows], _CAST_OVERFLOW)
EXTF = _cast("extf", FLOAT, FLOAT, [verify.widens], _CAST_FASTMATH)
TRUNCF = _cast("truncf", FLOAT, FLOAT, [verify.narrows], _CAST_ROUNDING | _CAST_FASTMATH)
UITOFP = _cast("uitofp", FIXED_WIDTH, FLOAT, [], _NON_NEGATIVE)
SITOFP = _cast("sitofp", FIXED_WIDTH, FLOAT)
FPTOUI = _cast("fptoui", FLOAT, FIXED_WIDTH)
FPTOSI = _cast("fptosi", FLOAT, FIXED_WIDTH)
INDEX_CAST = _cast("index_cast", INDEX_CASTABLE, INDEX_CASTABLE, [verify.involves_index])
INDEX_CASTUI = _cast("index_castui", INDEX_CASTABLE, INDEX_CASTABLE, [verify.involves_index], _NON_NEGATIVE)
BITCAST = _cast("bitcast", BITCASTABLE, BITCASTABLE, [verify.keeps_width])
SCALING_EXTF = _scaling_cast("scaling_extf", verify.widens, _CAST_FASTMATH)
SCALING_TRUNCF = _scaling_cast("scaling_truncf", verify.narrows, _CAST_ROUNDING | _CAST_FASTMATH)

# LLVM 17's names for maximumf and minimumf.
MAXF = _binary("maxf", FLOAT, FASTMATH, commutative=True, until=OLDEST_RELEASE)
MINF = _binary("minf", FLOAT, FASTMATH, commutative=True, until=OLDEST_RELEASE)

_extended("subui_extended", {"diff": INTEGER, "borrow": BOOLEAN}, since=NEWEST_RELEASE)
_binary("maximumnumf", FLOAT, FASTMATH, commutative=True, since=NEWEST_RELEASE)
_binary("minimumnumf", FLOAT, FASTMATH, commutative=True, since=NEWEST_RELEASE)
_unary("flush_denormals", since=NEWEST_RELEASE)
_cast(
    "convertf",
    FLOAT,
    FLOAT,
    [verify.keeps_width, verify.changes_type],
    _CAST_ROUNDING | _CAST_FASTMATH,
    since=NEWEST_RELEASE,
)


def scalar_number(constant: Attribute | None) -> int | None:
    """The integer, or the float's bits, in a scalar constant."""
    if isinstance(constant, FloatAttr):
        return constant.bits
    return constant.value if isinstance(constant, IntegerAttr) else None


def materialize(value: Attribute, type: Type, release: int) -> Op | None:
    """The `arith.constant` or `ub.poison` for a value, if there can be one of that type."""
    if value is POISON_ATTR:
        return POISON.create((), type)
    if not verify.CONSTANT_VALUE.test(value) or getattr(value, "type", None) is not type:
        return None
    if isinstance(type, IntegerType) and type.signedness:
        return None
    return CONSTANT.create((), type, {"value": value})


DIALECT.materialize = materialize
accept_opaque_types(op for op in DIALECT.ops.values() if op.operands)
