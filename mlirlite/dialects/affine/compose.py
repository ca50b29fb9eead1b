"""Index arithmetic as one `affine.apply`, merged with those that compute its operands."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import add
from typing import NamedTuple

from ...ir.affine import Add, AffineExpr, AffineMap, Binary, Constant, Dim, Symbol
from ...ir.affine_simplify import simplify
from ...ir.attributes import IntegerAttr
from ...ir.definitions import OpDefinition
from ...ir.ops import Op, Value
from ...ir.types import INDEX
from ...rewrite.rewriter import Rewriter
from .ops import APPLY
from .scopes import is_symbol, varies_with_affine_loop

MAX_COMPOSED_SIZE = 256
"""The most operands and operations in a merged expression. A chain can double it at each step."""


def index_sum(*terms: int | Value, kind: type[Dim | Symbol] = Dim) -> "int | Value | Application":
    """Their sum as a number, an existing value, or an application that the caller may create."""
    inputs: dict[AffineExpr, int | Value] = {kind(position): term for position, term in enumerate(terms)}
    return _folded(reduce(add, inputs), inputs)


def applied(
    rewriter: Rewriter, expr: AffineExpr, dims: Sequence[int | Value], symbols: Sequence[int | Value] = ()
) -> int | Value:
    """The value of an expression, through a new apply unless it is a number or one of its inputs."""
    inputs = dict(zip(AffineMap(len(dims), len(symbols), ()).inputs, [*dims, *symbols]))
    result = _folded(expr, inputs)
    return result.create(rewriter).result if isinstance(result, Application) else result


def _folded(expr: AffineExpr, inputs: Mapping[AffineExpr, int | Value]) -> "int | Value | Application":
    numbers = {input: Constant(operand) for input, operand in inputs.items() if isinstance(operand, int)}
    values = {input: operand for input, operand in inputs.items() if isinstance(operand, Value)}
    application = Application((expr.substitute(numbers),), values).composed()
    (expr,) = application.exprs
    return expr.value if isinstance(expr, Constant) else application.inputs.get(expr, application)


class Application(NamedTuple):
    """The results of a map, and the value of each of its dimensions and symbols."""

    exprs: tuple[AffineExpr, ...]
    inputs: Mapping[AffineExpr, Value]

    @classmethod
    def of(cls, apply: Op) -> "Application":
        map = apply.attrs.of("map", AffineMap)
        return cls(map.results, dict(zip(map.inputs, apply.operands)))

    @property
    def map(self) -> AffineMap:
        return AffineMap(len(self._all(Dim)), len(self._all(Symbol)), self.exprs)

    def create(self, rewriter: Rewriter, definition: OpDefinition = APPLY) -> Op:
        """The op for an application whose inputs are numbered without gaps."""
        map = self.map
        return rewriter.create(definition, [self.inputs[input] for input in map.inputs], INDEX, {"map": map})

    def changed(self, change: Callable[[AffineExpr], AffineExpr]) -> "Application":
        return self._replace(exprs=tuple(map(change, self.exprs)))

    def after(self, other: "Application") -> "Application":
        """With its inputs numbered on from the other's."""
        return self._renamed(
            _numbered(Dim, self._all(Dim), _count(Dim, *other.inputs))
            | _numbered(Symbol, self._all(Symbol), _count(Symbol, *other.inputs))
        )

    def composed(self) -> "Application":
        """In canonical and simplified form, with the applies among its inputs merged in."""
        return self._fully_merged().canonical().changed(simplify)

    def canonical(self) -> "Application":
        """With a symbol for whatever can be one, and no input that is unused, repeated or constant."""
        dims, symbols = self._all(Dim), self._all(Symbol)
        promoted = [dim for dim in dims if is_symbol(self.inputs[dim])]
        demoted = [symbol for symbol in symbols if varies_with_affine_loop(self.inputs[symbol])]
        dims = [dim for dim in dims if dim not in promoted] + demoted
        symbols = [symbol for symbol in symbols if symbol not in demoted] + promoted
        return self._renamed(_numbered(Dim, dims) | _numbered(Symbol, symbols))._pruned()

    def _pruned(self) -> "Application":
        used = set(self._parts())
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

    def _fully_merged(self) -> "Application":
        current = self
        for _ in range(MAX_COMPOSED_SIZE):
            steps = map(current._merged, current._all(Dim) + current._all(Symbol))
            if not (step := next(filter(None, steps), None)):
                return current
            current = step
        return self  # In a graph region, the applies may form a cycle.

    def _merged(self, input: AffineExpr) -> "Application | None":
        """With `input` written out, if an apply computes it and the result is a modest affine expression."""
        if not (apply := self.inputs[input].defined_by(APPLY)):
            return None
        inner = Application.of(apply)
        growth = inner.exprs[0].size - 1
        if any(expr.size + expr.walk().count(input) * growth > MAX_COMPOSED_SIZE for expr in self.exprs):
            return None
        inner = inner.canonical().after(self)
        others = {other: value for other, value in self.inputs.items() if other is not input}
        merged = Application(self._substituted({input: inner.exprs[0]}), {**others, **inner.inputs})
        return merged if all(map(_is_affine, merged.canonical()._parts())) else None

    def _parts(self) -> list[AffineExpr]:
        return [part for expr in self.exprs for part in expr.walk()]

    def _substituted(self, replacements: Mapping[AffineExpr, AffineExpr]) -> tuple[AffineExpr, ...]:
        return tuple(expr.substitute(replacements) for expr in self.exprs)

    def _all(self, kind: type[Dim | Symbol]) -> list[AffineExpr]:
        """The dimensions or the symbols, in order."""
        return [input for input in self.inputs if isinstance(input, kind)]

    def _renamed(self, names: Mapping[AffineExpr, AffineExpr]) -> "Application":
        inputs = {new: self.inputs[old] for old, new in names.items() if not isinstance(new, Constant)}
        return Application(self._substituted(names), inputs)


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
