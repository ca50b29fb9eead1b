"""Simplifications of affine expressions that cost too much to make on construction."""

from __future__ import annotations

from functools import lru_cache
from math import gcd, inf

from .affine import Add, AffineExpr, Binary, CeilDiv, Constant, Dim, FloorDiv, Mod, Mul, Symbol

Sum = dict[AffineExpr, int]
"""The coefficient of each term of a linear combination. The constant part is that of the term `ONE`."""

ZERO, ONE = Constant(0), Constant(1)


@lru_cache(maxsize=1024)
def simplify(expr: AffineExpr) -> AffineExpr:
    """Multiplies out, cancels common factors, and collects like terms in MLIR's order."""
    if not _is_pure(expr):
        expr = _cancel_symbols(expr)
    flattener = _Flattener()
    try:
        total = flattener.flatten(expr)
    except ZeroDivisionError:
        return expr
    terms = flattener.terms_of(total)
    rebuilt = _add_up(total, terms)
    if _is_pure(expr) or rebuilt is expr:
        return rebuilt
    return _add_up(total, sorted(terms, key=flattener.rank_by_input))


def simplify_by_range(expr: AffineExpr) -> AffineExpr:
    """Drops what is too small to change a quotient or a remainder."""
    if not isinstance(expr, Binary):
        return expr
    expr = expr.of(simplify_by_range(expr.lhs), simplify_by_range(expr.rhs))
    match expr:
        case FloorDiv(x, Constant(c)) if _maximum(x) < c:
            return ZERO
        case Mod(x, Constant(c)) if _maximum(x) < c:
            return x
        case FloorDiv(Add(x, Constant(r)), Constant(c)) if c > 0 <= r < x.known_divisor:
            return expr if c % x.known_divisor else x // c
    return expr


def _maximum(expr: AffineExpr) -> float:
    """The largest value of `expr` if it is known never to be negative, otherwise infinity."""
    match expr:
        case Mod(_, Constant(c)) if c > 0:
            return c - 1
        case FloorDiv(x, Constant(c)) | CeilDiv(x, Constant(c)) if c > 0 and (most := _maximum(x)) < inf:
            return expr.compute(int(most), c)
    return inf


def _is_pure(expr: AffineExpr) -> bool:
    """Whether every factor and divisor is a constant."""
    operations = (part for part in expr.walk() if isinstance(part, Binary))
    return all(isinstance(part, Add) or isinstance(part.rhs, Constant) for part in operations)


def _add_up(total: Sum, terms: list[AffineExpr]) -> AffineExpr:
    return sum((term * total[term] for term in terms), start=ZERO)


class _Flattener:
    """Rewrites an expression as a `Sum` whose terms are inputs, or products and quotients of sums."""

    def __init__(self) -> None:
        self.found: dict[AffineExpr, int] = {}
        """Numbers the products and quotients in order of appearance."""

    def flatten(self, expr: AffineExpr) -> Sum:
        if not isinstance(expr, Binary):
            return {ONE: expr.value} if isinstance(expr, Constant) else {expr: 1}
        lhs, rhs = self.flatten(expr.lhs), self.flatten(expr.rhs)
        if isinstance(expr, Add):
            return _plus(lhs, rhs)
        if not isinstance(expr.rhs, Constant):
            return {self._term(expr.of(self._rebuild(lhs), self._rebuild(rhs))): 1}
        constant = expr.rhs.value
        if isinstance(expr, Mul):
            return _times(lhs, constant)
        if constant < 1:
            raise ZeroDivisionError("the divisor must be positive")
        if isinstance(expr, Mod):
            return _plus(lhs, _times(self._divide(FloorDiv, lhs, constant), -constant))
        return self._divide(type(expr), lhs, constant)

    def terms_of(self, total: Sum) -> list[AffineExpr]:
        """Dimensions, symbols, products and quotients, then the constant."""

        def rank(term: AffineExpr) -> tuple[int, float]:
            if isinstance(term, Dim | Symbol):
                return isinstance(term, Symbol), term.position
            return 2, inf if term is ONE else self.found[term]

        return sorted((term for term in total if total[term]), key=rank)

    def rank_by_input(self, term: AffineExpr) -> tuple[float, ...]:
        """Sorts the terms of a semi-affine sum as in `d0 + d0 * s0 + s0 + d1 * s1 + s1`."""
        match term:
            case Dim(position):
                return position, 0
            case Binary(Dim(position), Constant()):
                return position, 1, -self.found[term]
            case Binary(Dim(position), Symbol(other)):
                return position, 2, other
            case Symbol(position) | Binary(Symbol(position), Symbol() | Constant()):
                return position, 3
        return (inf,)

    def _divide(self, division: type[Binary], dividend: Sum, divisor: int) -> Sum:
        common = gcd(divisor, *dividend.values())
        reduced = {term: count // common for term, count in dividend.items()}
        if common == divisor:
            return reduced
        return {self._term(division.of(self._rebuild(reduced), Constant(divisor // common))): 1}

    def _term(self, expr: AffineExpr) -> AffineExpr:
        self.found.setdefault(expr, len(self.found))
        return expr

    def _rebuild(self, total: Sum) -> AffineExpr:
        return _add_up(total, self.terms_of(total))


def _plus(lhs: Sum, rhs: Sum) -> Sum:
    return lhs | {term: lhs.get(term, 0) + count for term, count in rhs.items()}


def _times(total: Sum, factor: int) -> Sum:
    return {term: count * factor for term, count in total.items()}


def _cancel_symbols(expr: AffineExpr) -> AffineExpr:
    """Carries out divisions whose dividend is evidently a multiple of a symbolic divisor."""
    if not isinstance(expr, Binary):
        return expr
    lhs, rhs = _cancel_symbols(expr.lhs), _cancel_symbols(expr.rhs)
    if isinstance(expr, Mod) and _is_rounded_down(lhs, rhs):
        return ZERO
    if isinstance(rhs, Symbol):
        if isinstance(expr, Mod) and _quotient(lhs, rhs):
            return ZERO
        if isinstance(expr, FloorDiv | CeilDiv) and (quotient := _rounded_quotient(type(expr), lhs, rhs)):
            return quotient
    return expr.of(lhs, rhs)


def _quotient(expr: AffineExpr, symbol: Symbol) -> AffineExpr | None:
    """`expr / symbol`, if that evidently leaves no remainder."""
    match expr:
        case Constant(0):
            return ZERO
        case Add(x, y) | Mod(x, y) if (lhs := _quotient(x, symbol)) and (rhs := _quotient(y, symbol)):
            return expr.of(lhs, rhs)
        case Mul(x, y) if lhs := _quotient(x, symbol):
            return lhs * y
        case Mul(x, y) if rhs := _quotient(y, symbol):
            return x * rhs
    return ONE if expr is symbol else None


def _rounded_quotient(division: type[Binary], expr: AffineExpr, symbol: Symbol) -> AffineExpr | None:
    """As `_quotient`, and looks through divisions that round the same way, since those commute."""
    if not isinstance(expr, division):
        return _quotient(expr, symbol)
    inner = _rounded_quotient(division, expr.lhs, symbol)
    return inner and division.of(inner, expr.rhs)


def _is_rounded_down(expr: AffineExpr, step: AffineExpr) -> bool:
    """Whether `expr` is `x - x mod step` for some x."""
    summands = _summands(expr)
    for index, summand in enumerate(summands):
        match summand:
            case Mul(Mod(x, modulus), Constant(-1)) if modulus is step:
                if simplify(sum(summands[:index] + summands[index + 1 :], start=ZERO) - x) is ZERO:
                    return True
    return False


def _summands(expr: AffineExpr) -> list[AffineExpr]:
    return _summands(expr.lhs) + _summands(expr.rhs) if isinstance(expr, Add) else [expr]
