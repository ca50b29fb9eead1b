"""Index arithmetic as one `affine.apply`, merged with those that compute its operands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ...ir.affine import Add, AffineExpr, AffineMap, Binary, Constant, Dim, Symbol
from ...ir.affine_simplify import simplify
from ...ir.attributes import IntegerAttr
from ...ir.ops import Op, Value
from ...ir.types import INDEX
from ...rewrite.rewriter import Rewriter
from .ops import APPLY
from .scopes import is_symbol, varies_with_affine_loop

MAX_COMPOSED_SIZE = 256
"""The most operands and operations in a merged expression. A chain can double it at each step."""


def index_sum(a: int | Value, b: int | Value) -> int | Value | Application:
    """`a + b` as a number, an existing value, or an application that the caller may create."""
    inputs: dict[AffineExpr, int | Value] = {Dim(0): a, Dim(1): b}
    numbers = {input: Constant(operand) for input, operand in inputs.items() if isinstance(operand, int)}
    values = {input: operand for input, operand in inputs.items() if isinstance(operand, Value)}
    application = Application((Dim(0) + Dim(1)).substitute(numbers), values).composed()
    if isinstance(application.expr, Constant):
        return application.expr.value
    return application.inputs.get(application.expr, application)


class Application(NamedTuple):
    """An expression, and the value of each of its dimensions and symbols."""

    expr: AffineExpr
    inputs: Mapping[AffineExpr, Value]

    @classmethod
    def of(cls, apply: Op) -> Application:
        map = apply.attrs["map"]
        return cls(map.results[0], dict(zip(map.inputs, apply.operands)))

    def create(self, rewriter: Rewriter) -> Op:
        """The op for an application whose inputs are numbered without gaps."""
        map = AffineMap(len(self._all(Dim)), len(self._all(Symbol)), (self.expr,))
        return rewriter.create(APPLY, [self.inputs[input] for input in map.inputs], INDEX, {"map": map})

    def composed(self) -> Application:
        """In canonical and simplified form, with the applies among its inputs merged in."""
        expr, inputs = self._fully_merged().canonical()
        return Application(simplify(expr), inputs)

    def canonical(self) -> Application:
        """With a symbol for whatever can be one, and no input that is unused, repeated or constant."""
        dims, symbols = self._all(Dim), self._all(Symbol)
        promoted = [dim for dim in dims if is_symbol(self.inputs[dim])]
        demoted = [symbol for symbol in symbols if varies_with_affine_loop(self.inputs[symbol])]
        dims = [dim for dim in dims if dim not in promoted] + demoted
        symbols = [symbol for symbol in symbols if symbol not in demoted] + promoted
        return self._renamed(_numbered(Dim, dims) | _numbered(Symbol, symbols))._pruned()

    def _pruned(self) -> Application:
        used = set(self.expr.walk())
        names: dict[AffineExpr, AffineExpr] = {}
        for kind in Dim, Symbol:
            positions: dict[Value, int] = {}
            for input in filter(used.__contains__, self._all(kind)):
                value = self.inputs[input]
                if isinstance(value.constant, IntegerAttr):
                    names[input] = Constant(value.constant.value)
                else:
                    names[input] = kind(positions.setdefault(value, len(positions)))
        return self._renamed(names)

    def _fully_merged(self) -> Application:
        current = self
        for _ in range(MAX_COMPOSED_SIZE):
            steps = map(current._merged, current._all(Dim) + current._all(Symbol))
            if not (step := next(filter(None, steps), None)):
                return current
            current = step
        return self  # In a graph region, the applies may form a cycle.

    def _merged(self, input: AffineExpr) -> Application | None:
        """With `input` written out, if an apply computes it and the result is a modest affine expression."""
        if not (apply := self.inputs[input].defined_by(APPLY)):
            return None
        inner = Application.of(apply)
        if self.expr.size + self.expr.walk().count(input) * (inner.expr.size - 1) > MAX_COMPOSED_SIZE:
            return None
        inner = inner.canonical()
        inner = inner._renamed(
            _numbered(Dim, inner._all(Dim), _count(Dim, *self.inputs))
            | _numbered(Symbol, inner._all(Symbol), _count(Symbol, *self.inputs))
        )
        others = {other: value for other, value in self.inputs.items() if other is not input}
        merged = Application(self.expr.substitute({input: inner.expr}), {**others, **inner.inputs})
        return merged if all(map(_is_affine, merged.canonical().expr.walk())) else None

    def _all(self, kind: type[Dim | Symbol]) -> list[AffineExpr]:
        """The dimensions or the symbols, in order."""
        return [input for input in self.inputs if isinstance(input, kind)]

    def _renamed(self, names: Mapping[AffineExpr, AffineExpr]) -> Application:
        inputs = {new: self.inputs[old] for old, new in names.items() if not isinstance(new, Constant)}
        return Application(self.expr.substitute(names), inputs)


def _numbered(
    kind: type[Dim | Symbol], inputs: list[AffineExpr], start: int = 0
) -> dict[AffineExpr, AffineExpr]:
    return {input: kind(position) for position, input in enumerate(inputs, start)}


def _count(kind: type[Dim | Symbol], *exprs: AffineExpr) -> int:
    """How many dimensions or symbols a map of these expressions needs."""
    parts = (part for expr in exprs for part in expr.walk())
    return max((part.position + 1 for part in parts if isinstance(part, kind)), default=0)


def _is_affine(part: AffineExpr) -> bool:
    """No dimension may be a divisor, or multiply another."""
    return not isinstance(part, Binary) or isinstance(part, Add) or part.rhs.is_symbolic
