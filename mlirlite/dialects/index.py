"""The index dialect: arithmetic on an integer that is as wide as the target's addresses.

It runs with 64 bits. A fold must give what a target of 32 bits would, too.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from ..ir.attributes import IntegerAttr, OpaqueAttr
from ..ir.definitions import OpDefinition
from ..ir.dialect import Dialect
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from ..ir.plain import arguments_of
from ..ir.types import I1, I32, I64, INDEX, IntegerType, IntegralType
from ..rewrite.rules import CANONICALIZE, AnyOp
from ..syntax.formats import Format
from ..verify.checks import require
from ..verify.constraints import BOOL_ATTR, INDEX_TYPE, enum_attr, exactly, instance_of, integer_attr

DIALECT = Dialect("index", complete=True)
rules = CANONICALIZE.of(DIALECT)

Formula = Callable[..., int]
"""Of the integer type that an index is, and the op's operands and attributes."""

_ARITH_KERNELS = f"{__package__}.arith.kernels.casts"
_FORMULAS: dict[str, Formula] = {}


def _op(name: str, format: str, formula: Formula, *parts: Any, **traits: Any) -> None:
    def compute(*arguments: Any) -> int:
        return I64.wrap(formula(I64, *arguments))

    _FORMULAS[f"index.{name}"] = formula
    DIALECT.op(f"index.{name}", Format(format), *parts, compute=compute, pure=True, **traits)


def _on(function: Callable[[int, int], int], is_signed: bool) -> Formula:
    return lambda type, *numbers: function(
        *((type.signed if is_signed else type.unsigned)(int(n)) for n in numbers)
    )


def _division(rounded: Callable[[int, int], int], is_signed: bool) -> Formula:
    def formula(type: IntegerType, a: int, b: int) -> int:
        if is_signed and _on(operator.floordiv, True)(type, a, b) == 2 ** (type.width - 1):
            raise OverflowError("it divides the lowest integer by -1")
        return _on(rounded, is_signed)(type, a, b)

    return formula


def _shift(function: Callable[[int, int], int], is_signed: bool) -> Formula:
    def formula(type: IntegerType, a: int, b: int) -> int:
        if type.unsigned(int(b)) >= type.width:
            raise OverflowError("it shifts by the whole width or more")
        return _on(function, is_signed)(type, a, b)

    return formula


def _toward_zero(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else -(-a // b)


_SIGNS = {"s": True, "u": False}
_DIVISIONS: dict[str, Callable[[int, int], int]] = {
    "div": _toward_zero,
    "ceildiv": lambda a, b: -(-a // b),
    "rem": lambda a, b: a - b * _toward_zero(a, b),
}
_COMMUTATIVE = {
    **{name.rstrip("_"): _on(getattr(operator, name), True) for name in ("add", "mul", "and_", "or_", "xor")},
    **{pick.__name__ + sign: _on(pick, _SIGNS[sign]) for pick in (max, min) for sign in _SIGNS},
}
_BINARY = {
    **_COMMUTATIVE,
    **{
        name + sign: _division(rounded, _SIGNS[sign])
        for name, rounded in _DIVISIONS.items()
        for sign in _SIGNS
    },
    "floordivs": _division(operator.floordiv, True),
    "sub": _on(operator.sub, True),
    "shl": _shift(operator.lshift, True),
    **{f"shr{sign}": _shift(operator.rshift, _SIGNS[sign]) for sign in _SIGNS},
}
_PREDICATES = {
    **{name: _on(getattr(operator, name), True) for name in ("eq", "ne")},
    **{
        s + name: _on(getattr(operator, name), _SIGNS[s]) for s in _SIGNS for name in ("lt", "le", "gt", "ge")
    },
}

_TWO, _RESULT, _BOOLEAN = (
    {"lhs": INDEX_TYPE, "rhs": INDEX_TYPE},
    {"result": INDEX_TYPE},
    {"result": exactly(I1)},
)

for _name, _formula in _BINARY.items():
    _traits = {"speculation": lambda op: "never"} if "div" in _name or "rem" in _name else {}
    _op(
        _name,
        "$lhs `,` $rhs attr-dict",
        _formula,
        _TWO,
        _RESULT,
        commutative=_name in _COMMUTATIVE,
        **_traits,
    )
_op(
    "cmp",
    "$pred `(` $lhs `,` $rhs `)` attr-dict",
    lambda type, a, b, predicate: _PREDICATES[predicate](type, a, b),
    _TWO,
    _BOOLEAN,
    {"pred": enum_attr({word: OpaqueAttr(f"#index<cmp_predicate {word}>") for word in _PREDICATES})},
)
DIALECT.op("index.sizeof", Format("attr-dict"), {}, _RESULT, compute=lambda: I64.width, pure=True)

for _sign in _SIGNS:
    DIALECT.op(
        f"index.cast{_sign}",
        Format("$input attr-dict `:` type($input) `to` type($output)"),
        {"input": instance_of(IntegralType, "an integer or an index")},
        {"output": instance_of(IntegralType, "an integer or an index")},
        verify=[
            lambda op: require(
                (op.operands[0].type is INDEX) != (op.result.type is INDEX), "casts to or from an index"
            )
        ],
        kernel="arith.index_cast" if _SIGNS[_sign] else "arith.index_castui",
        kernel_module=_ARITH_KERNELS,
        pure=True,
    )

_constant = partial(
    DIALECT.op,
    syntax=Format("attr-dict $value"),
    constant="value",
    kernel="arith.constant",
    kernel_module=_ARITH_KERNELS,
    pure=True,
)
_CONSTANTS: dict[Type, OpDefinition] = {
    INDEX: _constant(
        "index.constant",
        results=_RESULT,
        attributes={"value": integer_attr(INDEX)},
        result_names=lambda op: [f"idx{op.attrs.integer('value')}"],
    ),
    I1: _constant(
        "index.bool.constant",
        results=_BOOLEAN,
        attributes={"value": BOOL_ATTR},
        result_names=lambda op: [str(op.attrs["value"])],
    ),
}


def _materialize(value: Attribute, type: Type, release: int) -> Op | None:
    is_ours = isinstance(value, IntegerAttr) and value.type is type and type in _CONSTANTS
    return _CONSTANTS[type].create((), type, {"value": value}) if is_ours else None


DIALECT.materialize = _materialize


def _number(value: Value) -> int | None:
    return constant.value if isinstance(constant := value.constant, IntegerAttr) else None


@rules.fold(AnyOp(lambda definition: definition.name in _FORMULAS))
def constants(op: Op) -> Attribute | None:
    """op(c0, c1) -> c, if that is defined, and the same with 32 bits"""
    numbers, type = list(map(_number, op.operands)), op.result.type
    if None in numbers or not isinstance(type, IntegralType):
        return None
    try:
        wide, narrow = (_FORMULAS[op.name](width, *arguments_of(op, numbers)) for width in (I64, I32))
    except ArithmeticError:
        return None
    return IntegerAttr(int(wide), type) if I32.wrap(wide) == I32.wrap(narrow) else None


@rules.fold("index.casts", "index.castu")
def cast_constant(op: Op) -> Attribute | None:
    """casts(c) -> c, and likewise castu, to an index or a boolean"""
    constant, type = op.operands[0].constant, op.result.type
    if not isinstance(constant, IntegerAttr) or not isinstance(type, IntegralType):
        return None
    return IntegerAttr(constant.signed if op.name == "index.casts" else constant.unsigned, type)


@rules.fold("index.add", "index.sub", "index.mul")
def identities(op: Op) -> Value | None:
    """add(x, 0) -> x; sub(x, 0) -> x; mul(x, 1) -> x; mul(x, 0) -> 0"""
    x, other = op.operands
    if op.name == "index.mul":
        return other if _number(other) == 0 else x if _number(other) == 1 else None
    return x if _number(other) == 0 else None


@rules.fold("index.cmp")
def cmp_self(op: Op) -> Attribute | None:
    """cmp(x, x) -> true or false"""
    x, y = op.operands
    return IntegerAttr(int(_FORMULAS[op.name](I64, *arguments_of(op, [0, 0]))), I1) if x is y else None
