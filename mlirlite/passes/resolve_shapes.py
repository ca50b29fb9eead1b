"""`--resolve-shapes`: fixes the shapes of a model's inputs, and carries every size as far as it is known.

A value that gets a narrower type is cast back for its users, so the program is valid after each rule.
A user that has a shape rule then drops the cast, and narrows its own results in turn.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from ..dialects.func.shapes import narrow_inputs, narrow_results
from ..dialects.tensor.casts import cast_to, narrow, narrowest
from ..dialects.tensor.ops import CAST
from ..errors import clipped
from ..ir.interned import Type
from ..ir.ops import Op, Value
from ..ir.symbols import signature, symbol_name, visibility
from ..ir.types import INDEX, TensorType, shape_of
from ..rewrite.applying import Applier
from ..rewrite.greedy import apply_greedily
from ..rewrite.passes import define_pass
from ..rewrite.rewriter import Rewriter
from ..rewrite.rules import CANONICALIZE, AnyOp, RuleSet, Update
from ..simplifier.interfaces import SIZES
from ..verify.checks import Invalid
from ..verify.inference import infer, inferred_types, shape_rules
from ..verify.invariants import check_invariants
from ..verify.verifier import verify
from .calls import functions_under, names_referred_to

_MOST_ROUNDS = 10

SWEPT = RuleSet("sizes-in-order")
"""Not for the greedy driver: it would undo one, and try the other again after each edit inside a region."""


@define_pass("resolve-shapes", rules=[SIZES, SWEPT])
def resolve_shapes(
    root: Op, rewriter: Rewriter, *, input_shapes: Sequence[str] = (), disable_patterns: Sequence[str] = ()
) -> None:
    """Fix the inputs' shapes, as in input-shapes=arg0:1x49x10x1, and work out every size that follows."""
    rewriter.choice = rewriter.choice._replace(exact=True)
    functions = functions_under(root)
    entry = _entry(root, functions, rewriter) if input_shapes else None
    referred = cache(lambda: names_referred_to(rewriter.program.root.walk()))
    for function in functions:
        edits, rewriter.root = rewriter.edits, function
        if function is entry:
            narrow_inputs(function, rewriter, input_shapes)
            if rewriter.edits != edits and symbol_name(function) in referred():
                raise rewriter.program.error(function, "is called, so its input shapes cannot be changed")
        _resolve(function, rewriter)
        if not all(map(_is_static, signature(function).results)) and symbol_name(function) not in referred():
            narrow_results(function, rewriter)
        if rewriter.edits != edits:
            verify(rewriter.program, function)


def _entry(root: Op, functions: Sequence[Op], rewriter: Rewriter) -> Op:
    public = [function for function in functions if visibility(function) == "public"] or functions
    entries = [function for function in functions if symbol_name(function) == "main"] or public
    if len(entries) != 1:
        names = clipped(", ".join(f"@{symbol_name(function)}" for function in entries)) or "none"
        raise rewriter.program.error(
            root, f"needs a @main or one public function for input shapes, found {names}"
        )
    return entries[0]


def _resolve(function: Op, rewriter: Rewriter) -> None:
    rules = Applier(rewriter, SIZES, SWEPT)
    if _is_resolved(function, rules):
        return
    _sweep(function, rules, rewriter)
    # An op in a region may be in a branch that these shapes turn out not to take.
    _refuse_contradictions(function.children(), rewriter)
    unchecked = [inner for op in function.children() for inner in op.walk()[1:]]
    for _ in range(_MOST_ROUNDS):
        if not any(map(_needs_canonicalizing, function.walk())):
            break
        apply_greedily(function, rewriter, [SIZES, CANONICALIZE])
        changed = _sweep(function, rules, rewriter)
        unchecked = function.walk()
        if not changed:
            break
    _refuse_contradictions(unchecked, rewriter)


def _is_resolved(function: Op, rules: Applier) -> bool:
    """Where every tensor is static, only the ops around other values, such as shapes, can have work left."""
    ops = function.walk()
    values = [value for op in ops for value in op.results]
    values += [argument for op in ops if op.regions for argument in op.region_arguments()]
    if not all(map(_is_static, {value.type for value in values})) or any(op.definition is CAST for op in ops):
        return False
    others = [value for value in values if not isinstance(value.type, TensorType)]
    return not any(op and rules.apply(op) for value in others for op in [value.op, *value.users])


def _sweep(function: Op, rules: Applier, rewriter: Rewriter) -> bool:
    """Visits each op after those that it uses, and tells whether that changed anything."""

    def visit(op: Op) -> None:
        while op.block and rules.apply(op):
            pass
        if op.regions:
            for inner in list(op.children()):
                visit(inner)
            if op.definition.links and rules.apply(op):
                visit(op)

    edits = rewriter.edits
    for op in list(function.children()):
        visit(op)
    for op in reversed(function.walk()):
        if op.block and op.is_dead:
            rewriter.discard(op)
    return rewriter.edits != edits


def _is_static(type: Type) -> bool:
    return not isinstance(type, TensorType) or type.is_static


def _needs_canonicalizing(op: Op) -> bool:
    """The canonicalizer computes with indices, and takes casts into the ops that have no shape rule."""
    if op.definition is CAST:
        return not all(user.definition.terminator for user in op.result.users)
    return not op.definition.constant and any(result.type is INDEX for result in op.results)


def _narrowest_operands(op: Op) -> list[Value]:
    """But for those that pass into or out of a region, which must all have one type."""
    owner = op.parent if op.definition.terminator else op
    links = owner.definition.links(owner) if owner and owner.definition.links else ()
    linked = {at for link in links for user, at in link.sources if user is op}
    return [operand if at in linked else narrowest(operand) for at, operand in enumerate(op.operands)]


def _types_given(op: Op, operands: Sequence[Value]) -> list[Type]:
    """The result types that it would have with these operands. Raises `Invalid` if it cannot take them."""
    old_operands, old_types = op.operands, op.result_types
    op.operands = tuple(operands)
    try:
        types = inferred_types(op)
        if op.definition.shapes is not None and (op.operands, types) != (old_operands, old_types):
            for result, type in zip(op.results, types):
                result.type = type
            check_invariants(op)
        return types
    finally:
        op.operands = old_operands
        for result, type in zip(op.results, old_types):
            result.type = type


def _refuse_contradictions(ops: Iterable[Op], rewriter: Rewriter) -> None:
    for op in ops:
        if shape_rules(op) is not None:
            operands = _narrowest_operands(op)
            try:
                _types_given(op, operands)
            except Invalid as fault:
                types = clipped(", ".join(str(operand.type) for operand in operands), 300)
                raise rewriter.program.error(op, f"{clipped(fault, 300)}; its operands are {types}") from None


@SIZES.pattern(AnyOp(lambda d: (d.shapes is not None or d.elementwise) and d is not CAST), benefit=2)
def narrow_by_shape_rule(op: Op, rewriter: Rewriter) -> bool | None:
    """op(cast(x)) -> cast(op(x)), with the result type that the op's shape rule gives"""
    operands = _narrowest_operands(op)
    has_casts = tuple(operands) != op.operands
    if (not has_casts and all(map(_is_static, op.result_types))) or shape_rules(op) is None:
        return None
    try:
        types = _types_given(op, operands)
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
        [type] = _types_given(op, [source])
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
    """loop(cast(x)) -> cast(loop(x)), with the sizes that every turn keeps, and likewise for branches"""
    assert op.definition.links
    links, edits = op.definition.links(op), rewriter.edits
    sources = [user.operands[at] for link in links for user, at in link.sources]
    casts = [cast for source in sources if (cast := source.defined_by(CAST)) and not cast.is_inside(op)]
    is_static = all(_is_static(value.type) for link in links for value in link.values)
    known = {} if is_static else infer([*casts, op])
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
