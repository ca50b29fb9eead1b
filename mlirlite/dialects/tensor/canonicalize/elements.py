"""Rewrites of `tensor.extract` and `tensor.insert`."""

from __future__ import annotations

from ....ir.ops import Op, Value
from ....ir.types import flat_position
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE
from ...arith.ops import INDEX_CAST
from .. import DIALECT
from ..casts import cast_to, uncast
from ..indices import dynamic_half, known
from ..ops.basic import CAST, FROM_ELEMENTS, GENERATE
from ..ops.indexing import EXTRACT, INSERT

rules = CANONICALIZE.of(DIALECT, "elements")

MAX_INLINED_OPS = 256
"""The largest body of a `tensor.generate` that is copied. A chain of them can double it at each step."""


@rules.fold(EXTRACT)
def extract_from_elements(op: Op) -> Value | None:
    """extract(from_elements(a, b))[1] -> b"""
    source, *indices = op.operands
    elements = source.defined_by(FROM_ELEMENTS)
    if not elements or (position := flat_position(map(known, indices), source.shape)) is None:
        return None
    return elements.operands[position]


@rules.fold(EXTRACT)
def extract_of_insert(op: Op) -> Value | None:
    """extract(insert(v into x[constants]))[the same constants] -> v"""
    if not (insert := op.operands[0].defined_by(INSERT)):
        return None
    read, written = list(map(known, op.operands[1:])), list(map(known, insert.operands[2:]))
    return insert.operands[0] if read == written and not dynamic_half(read) else None


@rules.pattern(EXTRACT)
def extract_of_cast(op: Op, rewriter: Rewriter) -> Op | None:
    """extract(cast(x))[i] -> extract(x)[i], if x is ranked"""
    cast = op.operands[0].defined_by(CAST)
    if not cast or cast.operands[0].shaped.shape is None:
        return None
    return _extract_from(cast.operands[0], op, rewriter)


@rules.pattern(EXTRACT)
def extract_of_index_cast(op: Op, rewriter: Rewriter) -> Op | None:
    """extract(index_cast(x))[i] -> index_cast(extract(x)[i])"""
    cast = op.operands[0].defined_by(INDEX_CAST)
    if not cast or cast.operands[0].shaped.shape is None:
        return None
    return rewriter.create(INDEX_CAST, _extract_from(cast.operands[0], op, rewriter).results, op.result.type)


@rules.pattern(EXTRACT)
def extract_of_generate(op: Op, rewriter: Rewriter) -> Value | None:
    """extract(generate(f))[i] -> f(i), if f is pure, and made of ops that are registered"""
    if not (generate := op.operands[0].defined_by(GENERATE)):
        return None
    inside = generate.walk()
    if len(inside) > MAX_INLINED_OPS or not generate.is_pure or not all(x.definition.dialect for x in inside):
        return None
    copies: dict[Value, Value] = dict(zip(generate.body.arguments, op.operands[1:]))
    *steps, last = generate.body
    for step in steps:
        rewriter.insert(step.clone(copies))
    return copies.get(last.operands[0], last.operands[0])


@rules.pattern(INSERT)
def absorb_cast_into_insert(op: Op, rewriter: Rewriter) -> Value | None:
    """insert(v into cast(x)) -> cast(insert(v into x)), if the cast only forgets sizes"""
    scalar, dest, *indices = op.operands
    if (precise := uncast(dest)) is dest:
        return None
    insert = rewriter.create(INSERT, [scalar, precise, indices], precise.type, op.attrs)
    return cast_to(rewriter, insert.result, dest.type)


def _extract_from(source: Value, extract: Op, rewriter: Rewriter) -> Op:
    return rewriter.create(EXTRACT, [source, extract.operands[1:]], source.element)
