"""Affine maps and sets, which are stored as text up to LLVM 22."""

from __future__ import annotations

from ...ir.affine import (
    Add,
    AffineExpr,
    AffineMap,
    CeilDiv,
    Constant,
    Dim,
    FloorDiv,
    IntegerSet,
    Mod,
    Mul,
    Symbol,
)
from .entries import Fields

MAX_INPUTS = 1000
"""The most dimensions or symbols. A map has them without spending a byte on each."""
MAX_TERMS = 2500
"""In one expression. Simplifying a sum takes time quadratic in its length."""

_IDENTITY, _PERMUTATION, _PROJECTION, _GENERAL = range(4)
_DIM, _SYMBOL, _CONSTANT = range(3)
_OPERATORS = Add, Mul, Mod, FloorDiv, CeilDiv


def affine_map(fields: Fields) -> AffineMap:
    dims, form = divmod(fields.number(), 4)
    symbols = fields.number() if form == _GENERAL else 0
    _check_inputs(fields, dims, symbols)
    results: list[AffineExpr]
    if form == _IDENTITY:
        results = [*map(Dim, range(dims))]
    elif form == _GENERAL:
        results = fields.many(lambda: _expression(fields, dims, symbols))
    else:
        count = fields.number() if form == _PROJECTION else dims
        results = [Dim(fields.pick(range(dims), "dimension")) for _ in fields.times(count)]
    return AffineMap(dims, symbols, tuple(results))


def integer_set(fields: Fields) -> IntegerSet:
    dims, symbols = fields.number(), fields.number()
    _check_inputs(fields, dims, symbols)
    sides = fields.many(lambda: _expression(fields, dims, symbols))
    return IntegerSet(dims, symbols, tuple([(side, bool(fields.byte())) for side in sides]))


def _check_inputs(fields: Fields, dims: int, symbols: int) -> None:
    if max(dims, symbols) > MAX_INPUTS:
        raise fields.damaged(f"an affine map or set has over {MAX_INPUTS} dimensions or symbols")
    fields.referred += dims + symbols


def _expression(fields: Fields, dims: int, symbols: int) -> AffineExpr:
    """Each operator stands before its operands."""
    waiting: list[tuple[int, AffineExpr | None]] = []
    for _ in range(MAX_TERMS):
        term: AffineExpr
        if (code := fields.number()) > _CONSTANT:
            waiting.append((code - _CONSTANT - 1, None))
            continue
        if code == _CONSTANT:
            term = Constant(fields.signed())
        elif code == _SYMBOL:
            term = Symbol(fields.pick(range(symbols), "symbol"))
        else:
            term = Dim(fields.pick(range(dims), "dimension"))
        while waiting and (lhs := waiting[-1][1]):
            operator = fields.pick(_OPERATORS, "affine operator", waiting.pop()[0])
            if not (operator is Add or term.is_symbolic or (operator is Mul and lhs.is_symbolic)):
                raise fields.damaged("an expression is not affine")
            term = operator.of(lhs, term)
        if not waiting:
            return term
        waiting[-1] = waiting[-1][0], term
    raise fields.damaged(f"an affine expression has over {MAX_TERMS} terms")
