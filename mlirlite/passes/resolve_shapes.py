"""`--resolve-shapes`: fixes the shapes of a model's inputs, and carries every size as far as it is known.

A value that gets a narrower type is cast back for its users, so the program is valid after each rule.
A user that has a shape rule then drops the cast, and narrows its own results in turn.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from ..dialects.func.shapes import narrow_inputs, narrow_results
from ..dialects.tensor.casts import cast_to, narrow, narrowest
from ..dialects.tensor.ops.basic import CAST
from ..errors import clipped
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.symbols import signature, symbol_name, visibility
from ..ir.types import TensorType, shape_of
from ..rewrite.applying import load_rules
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import AnyOp, Update
from ..simplifier.interfaces import SIZES
from ..simplifier.shapes import (
    SWEPT,
    Casts,
    is_static,
    narrowest_operands,
    resolve,
    types_given,
    warn_of_stopped_sizes,
)
from ..verify.checks import Invalid
from ..verify.inference import infer, shape_rules
from ..verify.verifier import verify
from .calls import functions_under, names_referred_to

_CASTS = Casts(CAST, narrowest)


@define_pass("resolve-shapes", rules=[SIZES, SWEPT])
def resolve_shapes(
    root: Op, rewriter: Rewriter, *, input_shapes: Sequence[str] = (), disable_patterns: Sequence[str] = ()
) -> None:
    """Fix the inputs' shapes, as in input-shapes=arg0:1x49x10x1, and work out every size that follows."""
    rewriter.choice = rewriter.choice._replace(exact=True, as_mlir_opt=False)
    referred = cache(lambda: names_referred_to(rewriter.program.root.walk()))
    with fixed_inputs(root, rewriter, input_shapes):
        for function in functions_under(root):
            edits, rewriter.root = rewriter.edits, function
            resolve(function, rewriter, _CASTS)
            if (
                not all(map(is_static, signature(function).results))
                and symbol_name(function) not in referred()
            ):
                narrow_results(function, rewriter)
            if rewriter.edits != edits:
                verify(rewriter.program, function)


@contextmanager
def fixed_inputs(root: Op, rewriter: Rewriter, input_shapes: Sequence[str]) -> Iterator[None]:
    """Narrows the entry function's arguments, and says afterwards where their sizes stopped."""
    if not input_shapes:
        yield
        return
    edits, rewriter.root = rewriter.edits, (entry := _entry(root, functions_under(root), rewriter))
    load_rules(root, SIZES)
    narrow_inputs(entry, rewriter, input_shapes)
    if rewriter.edits != edits and symbol_name(entry) in names_referred_to(rewriter.program.root.walk()):
        raise rewriter.program.error(entry, "is called, so its input shapes cannot be changed")
    yield
    warn_of_stopped_sizes(root, rewriter, _CASTS)


def _entry(root: Op, functions: Sequence[Op], rewriter: Rewriter) -> Op:
    public = [function for function in functions if visibility(function) == "public"] or functions
    entries = [function for function in functions if symbol_name(function) == "main"] or public
    if len(entries) != 1:
        names = clipped(", ".join(f"@{symbol_name(function)}" for function in entries)) or "none"
        raise rewriter.program.error(
            root, f"needs a @main or one public function for input shapes, found {names}"
        )
    return entries[0]


@SIZES.pattern(
    AnyOp(lambda d: (d.shapes is not None or d.elementwise or d.same_shape) and d is not CAST), benefit=2
)
def narrow_by_shape_rule(op: Op, rewriter: Rewriter) -> bool | None:
    """op(cast(x)) -> cast(op(x)), with the result type that the op's shape rule gives"""
    operands = narrowest_operands(op, _CASTS)
    has_casts = tuple(operands) != op.operands
    if (not has_casts and all(map(is_static, op.result_types))) or shape_rules(op) is None:
        return None
    try:
        types = types_given(op, operands)
    except Invalid:
        return None
    if op.definition.shapes is None:  # Such an op is written with one shape for all.
        if types == op.result_types:
            return None
        operands = [_with_shape_of(types[0], operand, rewriter) for operand in operands]
    elif not has_casts and types == op.result_types:
        return None
    rewriter.update(op, Update(operands))
    for result, type in zip(op.results, types):
        narrow(rewriter, result, type)
    return True


@SWEPT.pattern(CAST)
def narrow_cast(op: Op, rewriter: Rewriter) -> Value | bool:
    """cast(x : 2x?) to ?x3 -> cast(cast(x) to 2x3), so that its users get the sizes of both types"""
    source = narrowest(op.operands[0])
    if source.type is op.result.type:
        return source
    try:
        [type] = types_given(op, [source])
    except Invalid:
        return False
    edits = rewriter.edits
    if source is not op.operands[0]:
        rewriter.update(op, Update([source]))
    is_wanted = any(user.definition.terminator or shape_rules(user) is not None for user in op.result.users)
    if is_wanted and type is not source.type:
        narrow(rewriter, op.result, type)
    return rewriter.edits != edits


def _with_shape_of(type: Type, value: Value, rewriter: Rewriter) -> Value:
    if not isinstance(value.type, TensorType):
        return value
    return cast_to(rewriter, value, value.type.with_shape(shape_of(type)))


@SWEPT.pattern(AnyOp(lambda definition: definition.links))
def narrow_through_regions(op: Op, rewriter: Rewriter) -> bool:
    """loop(cast(x)) -> cast(loop(x)), with the sizes that every iteration keeps, and likewise for branches"""
    assert op.definition.links
    links, edits = op.definition.links(op), rewriter.edits
    sources = [user.operands[at] for link in links for user, at in link.sources]
    casts = [cast for source in sources if (cast := source.defined_by(CAST)) and not cast.is_inside(op)]
    is_settled = all(is_static(value.type) for link in links for value in link.values)
    known = {} if is_settled else infer([*casts, op])
    for link in links:
        for value in link.values:
            narrow(rewriter, value, known.get(value, value.type))
        type, is_narrower = link.values[0].type, any(value in known for value in link.values)
        for user, at in link.sources:
            operands, source = list(user.operands), narrowest(user.operands[at])
            if operands[at].type is not type and (is_narrower or source.type is type):
                with rewriter.before(user):
                    operands[at] = cast_to(rewriter, source, type)
                rewriter.update(user, Update(operands))
    return rewriter.edits != edits
