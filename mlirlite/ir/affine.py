"""Affine expressions, maps and sets.

Build expressions with the operators, never with `Add(...)` and its siblings: the operators
simplify as MLIR's do, and the printed text depends on that.
"""

from __future__ import annotations

from collections.abc import Mapping
from math import gcd
from typing import ClassVar

from .interned import Attribute, Interned, Texts

_LEAST = -(2**63)


def wrap_index(value: int) -> int:
    """`value` as a signed 64-bit integer."""
    return (value + 2**63) % 2**64 - 2**63


class AffineExpr(Interned):
    __slots__ = ()
    size = 1
    """How many operands and operations it has."""
    is_symbolic = True
    """Whether no dimension occurs in it."""
    known_divisor = 1
    """The largest number that evidently divides each of its values."""

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return Add.of(self, _lift(other))

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return Mul.of(self, _lift(other))

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -other

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return FloorDiv.of(self, _lift(other))

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        return CeilDiv.of(self, _lift(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return Mod.of(self, _lift(other))

    def walk(self) -> list[AffineExpr]:
        """Every subexpression, outermost first."""
        parts: list[AffineExpr] = [self]
        for part in parts:
            if isinstance(part, Binary):
                parts += part.lhs, part.rhs
        return parts

    def substitute(self, replacements: Mapping[AffineExpr, AffineExpr]) -> AffineExpr:
        """Replaces dimensions and symbols, all at once."""
        return replacements.get(self, self)

    def evaluate(self, inputs: Mapping[AffineExpr, int]) -> int:
        """The 64-bit value. Raises ZeroDivisionError if it is undefined, KeyError if an input is missing."""
        return inputs[self]


class Constant(AffineExpr):
    __slots__ = ("known_divisor", "value")
    __match_args__ = ("value",)

    def __init__(self, value: int) -> None:
        self.value = wrap_index(value)
        self.known_divisor = abs(self.value)

    def evaluate(self, inputs: Mapping[AffineExpr, int]) -> int:
        return self.value

    def print(self, texts: Texts) -> str:
        """The syntax has no negative literals, and the least index has no opposite."""
        return f"({_LEAST + 1} - 1)" if self.value == _LEAST else str(self.value)


class Dim(AffineExpr):
    __slots__ = __match_args__ = ("position",)
    is_symbolic = False

    def __init__(self, position: int) -> None:
        self.position = position

    def print(self, texts: Texts) -> str:
        return f"d{self.position}"


class Symbol(AffineExpr):
    __slots__ = __match_args__ = ("position",)

    def __init__(self, position: int) -> None:
        self.position = position

    def print(self, texts: Texts) -> str:
        return f"s{self.position}"


class Binary(AffineExpr):
    __slots__: tuple[str, ...] = ("is_symbolic", "known_divisor", "lhs", "rhs", "size")
    __match_args__ = ("lhs", "rhs")

    operator: ClassVar[str]

    def __init__(self, lhs: AffineExpr, rhs: AffineExpr) -> None:
        self.lhs, self.rhs = lhs, rhs
        self.size = lhs.size + 1 + rhs.size
        self.is_symbolic = lhs.is_symbolic and rhs.is_symbolic
        self.known_divisor = _known_divisor(self)

    def key(self) -> list[object]:
        return [self.lhs, self.rhs]

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        raise NotImplementedError

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        """A simpler form of the operation, if there is one. At most one operand is a constant."""
        raise NotImplementedError

    @classmethod
    def of(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        if not (isinstance(lhs, Constant) and isinstance(rhs, Constant)):
            return cls.simplified(lhs, rhs) or cls(lhs, rhs)
        try:
            value = cls.compute(lhs.value, rhs.value)
        except ZeroDivisionError:
            return cls(lhs, rhs)
        return Constant(value) if value == wrap_index(value) else cls(lhs, rhs)

    def substitute(self, replacements: Mapping[AffineExpr, AffineExpr]) -> AffineExpr:
        lhs, rhs = self.lhs.substitute(replacements), self.rhs.substitute(replacements)
        return self if lhs is self.lhs and rhs is self.rhs else self.of(lhs, rhs)

    def evaluate(self, inputs: Mapping[AffineExpr, int]) -> int:
        return wrap_index(self.compute(self.lhs.evaluate(inputs), self.rhs.evaluate(inputs)))

    def print(self, texts: Texts) -> str:
        return f"{_grouped(self.lhs, texts)} {self.operator} {_grouped(self.rhs, texts)}"


class Add(Binary):
    __slots__ = ()

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs + rhs

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if _belongs_right(lhs, rhs):
            return rhs + lhs
        (term, count), (other_term, other_count) = _as_multiple(lhs), _as_multiple(rhs)
        match lhs, rhs:
            case _, Constant(0):
                return lhs
            case Add(x, Constant(a)), Constant(b):
                return x + (a + b)
            case _ if term is other_term:
                return term * (count + other_count)
            case Add(x, Constant(a)), _:
                return x + rhs + a
            case _, Mul(Mul(FloorDiv(x, q), factor), Constant(-1)) if x is lhs and factor is q:
                return x % q
            case _, Mul(FloorDiv(x, Constant(q)), Constant(c)) if x is lhs and q == -c > 0:
                return x % q
            case Add(x, last), Mul(FloorDiv(), _) if tail := cls.simplified(last, rhs):
                return x + tail
        return None

    def print(self, texts: Texts) -> str:
        lhs = texts[self.lhs]
        match self.rhs:
            case Mul(Add() as x, Constant(-1)):
                return f"{lhs} - ({texts[x]})"
            case Mul(x, Constant(-1)):
                return f"{lhs} - {texts[x]}"
            case Mul(x, Constant(c)) if _LEAST < c < 0:
                return f"{lhs} - {_grouped(x, texts)} * {Constant(-c)}"
            case Constant(c) if _LEAST < c < 0:
                return f"{lhs} - {Constant(-c)}"
        return f"{lhs} + {texts[self.rhs]}"


class Mul(Binary):
    __slots__ = ()
    operator = "*"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs * rhs

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if _belongs_right(lhs, rhs):
            return rhs * lhs
        match lhs, rhs:
            case _, Constant(1):
                return lhs
            case _, Constant(0):
                return rhs
            case Mul(x, Constant(a)), Constant(b):
                return x * (a * b)
            case Mul(x, Constant(a)), _ if rhs.is_symbolic:
                return x * rhs * a
        return None

    def print(self, texts: Texts) -> str:
        return f"-{_grouped(self.lhs, texts)}" if self.rhs is Constant(-1) else super().print(texts)


class FloorDiv(Binary):
    __slots__ = ()
    operator = "floordiv"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs // rhs

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        match lhs, rhs:
            case Add(x, y), Constant(c) if c not in (0, 1) and (_divides(c, x) or _divides(c, y)):
                return x // c + y // c
        return _exact_quotient(lhs, rhs)


class CeilDiv(Binary):
    __slots__ = ()
    operator = "ceildiv"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return -(-lhs // rhs)

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        return _exact_quotient(lhs, rhs)


class Mod(Binary):
    __slots__ = ()
    operator = "mod"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        if rhs < 1:
            raise ZeroDivisionError("the modulus must be positive")
        return lhs % rhs

    @classmethod
    def simplified(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if not isinstance(rhs, Constant) or (modulus := rhs.value) < 1:
            return None
        match lhs:
            case _ if _divides(modulus, lhs):
                return Constant(0)
            case Add(x, y) if _divides(modulus, x):
                return y % modulus
            case Add(x, y) if _divides(modulus, y):
                return x % modulus
            case Mod(x, Constant(inner)) if inner > 0 and inner % modulus == 0:
                return x % modulus
        return None


def _lift(value: AffineExpr | int) -> AffineExpr:
    return Constant(value) if isinstance(value, int) else value


def _grouped(expr: AffineExpr, texts: Texts) -> str:
    return f"({texts[expr]})" if isinstance(expr, Binary) else texts[expr]


def _belongs_right(lhs: AffineExpr, rhs: AffineExpr) -> bool:
    """Whether to swap commutative operands: dimensions come first, then symbols, then a constant."""
    match lhs, rhs:
        case (Dim(a), Dim(b)) | (Symbol(a), Symbol(b)):
            return a > b
    return isinstance(lhs, Constant) or (not rhs.is_symbolic and lhs.is_symbolic)


def _as_multiple(expr: AffineExpr) -> tuple[AffineExpr, int]:
    match expr:
        case Mul(term, Constant(count)):
            return term, count
    return expr, 1


def _exact_quotient(dividend: AffineExpr, divisor: AffineExpr) -> AffineExpr | None:
    match dividend, divisor:
        case _, Constant(1):
            return dividend
        case Mul(x, Constant(a)), Constant(b) if b and a % b == 0:
            return x * (a // b)
    return None


def _divides(divisor: int, expr: AffineExpr) -> bool:
    return expr.known_divisor % divisor == 0


def _known_divisor(expr: Binary) -> int:
    match expr:
        case Mul(x, y):
            return wrap_index(x.known_divisor * y.known_divisor)
        case Add(x, y) | Mod(x, y):
            return gcd(x.known_divisor, y.known_divisor)
        case FloorDiv(x, Constant(c)) | CeilDiv(x, Constant(c)) if c:
            quotient, remainder = divmod(x.known_divisor, abs(c))
            return 1 if remainder else quotient
    return 1


class AffineMap(Attribute):
    __slots__ = ("dims", "results", "symbols")

    def __init__(self, dims: int, symbols: int, results: tuple[AffineExpr, ...]) -> None:
        self.dims, self.symbols, self.results = dims, symbols, results

    def alias(self) -> str | None:
        return "#map"

    @property
    def inputs(self) -> list[AffineExpr]:
        """The dimensions, then the symbols: the order of an op's operands."""
        return [*map(Dim, range(self.dims)), *map(Symbol, range(self.symbols))]

    @property
    def is_identity(self) -> bool:
        return self.results == tuple(map(Dim, range(self.dims)))

    def print(self, texts: Texts) -> str:
        return f"affine_map<{_signature(self.dims, self.symbols)} -> ({texts.joined(self.results)})>"


class IntegerSet(Attribute):
    """Each constraint is `(expr, True)` for `expr == 0` or `(expr, False)` for `expr >= 0`."""

    __slots__ = ("constraints", "dims", "symbols")

    def __init__(self, dims: int, symbols: int, constraints: tuple[tuple[AffineExpr, bool], ...]) -> None:
        self.dims, self.symbols = dims, symbols
        self.constraints = constraints or ((Constant(0), True),)

    def alias(self) -> str | None:
        return "#set"

    def print(self, texts: Texts) -> str:
        constraints = ", ".join(
            f"{texts[expr]} {'==' if equal else '>='} 0" for expr, equal in self.constraints
        )
        return f"affine_set<{_signature(self.dims, self.symbols)} : ({constraints})>"


def _signature(dims: int, symbols: int) -> str:
    text = f"({', '.join(f'd{i}' for i in range(dims))})"
    return f"{text}[{', '.join(f's{i}' for i in range(symbols))}]" if symbols else text
