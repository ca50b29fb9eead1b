"""Builders for `affine_maps.lark`."""

from __future__ import annotations

from typing import Any

from ....errors import clipped
from ....ir.affine import AffineExpr, AffineMap, Constant, Dim, IntegerSet, Symbol
from ...grammar import Grammar
from ..reader import Reader
from .common import integer

GRAMMAR = Grammar("affine_maps")

MAX_LENGTH = 10_000
"""The most characters in one expression. Simplifying a sum takes time quadratic in its length."""

Constraint = tuple[AffineExpr, bool]


def _check_length(reader: Reader) -> None:
    if reader.position - reader.start > MAX_LENGTH:
        raise reader.error(f"this affine expression is longer than {MAX_LENGTH} characters")


@GRAMMAR.rule
def inputs(reader: Reader, dims: list[str], symbols: list[str] | None) -> tuple[int, int]:
    symbols = symbols or []
    reader.affine_inputs = {name: Dim(position) for position, name in enumerate(dims)}
    reader.affine_inputs |= {name: Symbol(position) for position, name in enumerate(symbols)}
    if len(reader.affine_inputs) < len(dims) + len(symbols):
        raise reader.error("two dimensions or symbols have the same name")
    return len(dims), len(symbols)


@GRAMMAR.rule
def affine_map(reader: Reader, counts: tuple[int, int], *results: AffineExpr) -> AffineMap:
    return AffineMap(*counts, results)


@GRAMMAR.rule
def integer_set(reader: Reader, counts: tuple[int, int], *constraints: Constraint) -> IntegerSet:
    return IntegerSet(*counts, constraints or ((Constant(0), True),))


@GRAMMAR.rule
def at_least(reader: Reader, lhs: AffineExpr, rhs: AffineExpr) -> Constraint:
    return lhs - rhs, False


@GRAMMAR.rule
def at_most(reader: Reader, lhs: AffineExpr, rhs: AffineExpr) -> Constraint:
    return rhs - lhs, False


@GRAMMAR.rule
def equal(reader: Reader, lhs: AffineExpr, rhs: AffineExpr) -> Constraint:
    return lhs - rhs, True


@GRAMMAR.rule
def add(reader: Reader, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    _check_length(reader)
    return lhs + rhs


@GRAMMAR.rule
def subtract(reader: Reader, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    _check_length(reader)
    return lhs - rhs


@GRAMMAR.rule
def scale(reader: Reader, lhs: AffineExpr, operator: str, rhs: AffineExpr) -> AffineExpr:
    _check_length(reader)
    if not (rhs.is_symbolic or (operator == "*" and lhs.is_symbolic)):
        raise reader.error(f"not affine: '{operator}' needs an operand made of constants and symbols")
    match operator:
        case "*":
            return lhs * rhs
        case "floordiv":
            return lhs // rhs
        case "ceildiv":
            return lhs.ceildiv(rhs)
    return lhs % rhs


@GRAMMAR.rule
def negate(reader: Reader, operand: AffineExpr) -> AffineExpr:
    return -operand


@GRAMMAR.rule
def literal(reader: Reader, text: str) -> AffineExpr:
    return Constant(integer(reader, text))


@GRAMMAR.rule
def input_named(reader: Reader, name: str) -> Any:
    if name not in reader.affine_inputs:
        raise reader.error(f"'{clipped(name)}' is no dimension or symbol of this map")
    return reader.affine_inputs[name]
