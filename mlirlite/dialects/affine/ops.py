"""The definitions, syntax and verifiers of the ops that apply an affine map."""

from __future__ import annotations

from ...errors import clipped
from ...ir.affine import AffineMap, CeilDiv, Constant, FloorDiv, Mod
from ...ir.attributes import DictAttr
from ...ir.definitions import OpDefinition, Speculation, Traits
from ...ir.dialect import loads_only_read
from ...ir.interned import Attribute
from ...ir.ops import Op
from ...ir.types import INDEX
from ...syntax.grammar import Grammar
from ...syntax.printing.printer import Printer
from ...syntax.reading.reader import Reader
from ...syntax.statement import Name, Statement
from ...verify.checks import Check, Invalid
from ...verify.constraints import INDEX_TYPE, instance_of
from . import DIALECT
from .scopes import varies_with_affine_loop


def _fallback(name: str, statement: Statement) -> Traits:
    """What is a symbol at the top of a function may be none inside another op."""
    loop: Traits = {"loop": _surely_runs} if name in ("affine.for", "affine.parallel") else {}
    return loads_only_read(name, statement) | {"bound_to_scope": True} | loop


def _surely_runs(loop: Op) -> bool:
    """Its bounds are only text."""
    return False


DIALECT.fallback = _fallback
GRAMMAR = Grammar("affine")


@GRAMMAR.rule
def apply_op(
    reader: Reader, map: Attribute, dims: list[Name], symbols: list[Name] | None, dictionary: DictAttr | None
) -> Statement:
    symbols = symbols or []
    if not isinstance(map, AffineMap):
        raise reader.error(f"expected an affine map, found {clipped(map)}")
    operands = dims + symbols
    # Only affine.apply minds which brackets an operand stands in.
    if len(operands) != map.dims + map.symbols or (reader.definition is APPLY and len(dims) != map.dims):
        wanted = f"{map.dims} dimensions and {map.symbols} symbols"
        raise reader.error(f"the map takes {wanted}, but is given {len(dims)} and {len(symbols)}")
    return Statement(operands, [INDEX] * len(operands), [INDEX], {"map": map}, dictionary)


@GRAMMAR.syntax("apply_op")
def apply_syntax(op: Op, p: Printer) -> str:
    map = op.attrs.of("map", AffineMap)
    symbols = f"[{p.names(op.operands[map.dims :])}]" if map.symbols else ""
    return f" {p.text(map)}({p.names(op.operands[: map.dims])}){symbols}{p.dictionary(op, 'map')}"


def _verify_inputs(op: Op) -> None:
    map = op.attrs.of("map", AffineMap)
    if len(op.operands) != map.dims + map.symbols:
        raise Invalid(f"needs {map.dims + map.symbols} operands for its map, but has {len(op.operands)}")
    if not map.results:
        raise Invalid("needs a map with a result, but its map has none")


def _verify_apply(op: Op) -> None:
    map = op.attrs.of("map", AffineMap)
    if len(map.results) != 1:
        raise Invalid(f"needs a map with one result, but its map has {len(map.results)}")
    for position, operand in enumerate(op.operands[map.dims :]):
        if varies_with_affine_loop(operand):
            raise Invalid(f"symbol #{position} varies with an affine loop, so it must be a dimension")


def _by_divisors(op: Op) -> Speculation:
    parts = (part for expr in op.attrs.of("map", AffineMap).results for part in expr.walk())
    divisors = (part.rhs for part in parts if isinstance(part, FloorDiv | CeilDiv | Mod))
    return "safe" if all(isinstance(by, Constant) and by.value > 0 for by in divisors) else "unsafe"


def _op(name: str, *checks: Check) -> OpDefinition:
    return DIALECT.op(
        name,
        apply_syntax,
        {"inputs*": INDEX_TYPE},
        {"result": INDEX_TYPE},
        {"map": instance_of(AffineMap, "an affine map")},
        verify=[_verify_inputs, *checks],
        contextual=bool(checks),
        speculation=_by_divisors,
        pure=True,
    )


APPLY = _op("affine.apply", _verify_apply)
MIN = _op("affine.min")
MAX = _op("affine.max")
