"""Rewrites of `tensor.expand_shape` and `tensor.collapse_shape`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.definitions import OpDefinition
from ....ir.ops import Op, Value
from ....ir.shapes import is_valid, product
from ....ir.types import DYNAMIC, INDEX, Shape, ShapedType, compatible_shapes
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...arith.ops import MULI
from .. import DIALECT
from ..casts import cast_to, uncast
from ..indices import Index, as_value, dynamic_half, index_list, known, split, static_half
from ..ops.basic import CAST, FROM_ELEMENTS, SPLAT
from ..ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, OLD_EXPAND_SHAPE
from ..reassociation import (
    Reassociation,
    collapsed_shape,
    composed,
    groups_attr,
    groups_of,
    inferred,
    remainder,
)

rules = CANONICALIZE.of(DIALECT, "reassociation")

_EXPANDS = (EXPAND_SHAPE, OLD_EXPAND_SHAPE)


@rules.fold(*_EXPANDS, COLLAPSE_SHAPE)
def regroup_to_same_type(op: Op) -> Value | None:
    """expand_shape(x) -> x, and likewise collapse_shape, if the type stays"""
    return op.operands[0] if op.operands[0].type is op.result.type else None


@rules.fold(*_EXPANDS, COLLAPSE_SHAPE)
def cancel_regroupings(op: Op) -> Value | None:
    """expand_shape(collapse_shape(x)) -> x, and likewise in reverse, unless dynamic sizes may be regrouped"""
    collapses = op.definition is COLLAPSE_SHAPE
    inner = op.operands[0].defined_by(EXPAND_SHAPE.name if collapses else COLLAPSE_SHAPE)
    if not inner or (source := inner.operands[0]).type is not op.result.type:
        return None
    if _is_told_by_product(source.shape):
        return source
    if (groups := groups_of(op)) != groups_of(inner):
        return None
    return source if collapses or _is_determined(source.shape, groups) else None


@rules.pattern(*_EXPANDS)
def merge_expands(op: Op, rewriter: Rewriter) -> Op | None:
    """expand_shape(expand_shape(x)) -> expand_shape(x)"""
    inner = op.operands[0].defined_by(*_EXPANDS)
    if not inner or len(groups_of(inner)) == len(groups_of(op)):
        return None
    return _expand_like(op, rewriter, inner.operands[0], composed(groups_of(op), groups_of(inner)))


@rules.pattern(COLLAPSE_SHAPE)
def merge_collapses(op: Op, rewriter: Rewriter) -> Op | None:
    """collapse_shape(collapse_shape(x)) -> collapse_shape(x)"""
    inner = op.operands[0].defined_by(COLLAPSE_SHAPE)
    if not inner or len(groups_of(inner)) == len(groups_of(op)):
        return None
    return _collapse(rewriter, inner.operands[0], composed(groups_of(inner), groups_of(op)), op.result.shaped)


@rules.pattern(*_EXPANDS)
def expand_of_collapse(op: Op, rewriter: Rewriter) -> Op | None:
    """expand_shape(collapse_shape(x)) -> expand_shape(x) or collapse_shape(x), if one can do it"""
    if not (collapse := op.operands[0].defined_by(COLLAPSE_SHAPE)):
        return None
    source, result = collapse.operands[0], op.result
    if len(source.shape) > len(result.shape):
        groups = _shortcut(source.shape, groups_of(collapse), result.shape, groups_of(op))
        return None if groups is None else _collapse(rewriter, source, groups, result.shaped)
    if len(source.shape) < len(result.shape):
        groups = _shortcut(result.shape, groups_of(op), source.shape, groups_of(collapse))
        return None if groups is None else _expand_like(op, rewriter, source, groups)
    return None


@rules.pattern(COLLAPSE_SHAPE)
def collapse_of_expand(op: Op, rewriter: Rewriter) -> Op | None:
    """collapse_shape(expand_shape(x)) -> collapse_shape(x), expand_shape(x) or cast(x), if one can do it"""
    expand = op.operands[0].defined_by(*_EXPANDS)
    if not expand or (source := expand.operands[0]).type is op.result.type:
        return None
    type, undone, done = op.result.shaped, groups_of(expand), groups_of(op)
    if len(undone) > len(done):
        groups = remainder(undone, done)
        return None if groups is None else _collapse(rewriter, source, groups, type)
    if (groups := remainder(done, undone)) is None or not _reassociates(type.dims, groups, source.shape):
        return None
    if len(undone) == len(done):
        return rewriter.create(CAST, [source], type)
    sizes = _output_shape(expand)
    merged = [_product(rewriter, [sizes[dim] for dim in group]) for group in done]
    return create_expand(rewriter, expand.definition, source, groups, type, merged)


@rules.pattern(EXPAND_SHAPE)
def make_expand_static(op: Op, rewriter: Rewriter) -> Value | None:
    """expand_shape(cast(x)) to constant sizes -> cast(expand_shape(cast(x))), if that makes a size static"""
    source, result = op.operands[0], op.result.shaped
    if (precise := uncast(source)) is source:
        return None
    groups, sizes = groups_of(op), _output_shape(op)
    for size, group in zip(precise.shape, groups):
        for dim in group:
            if result.dims[dim] != DYNAMIC:
                sizes[dim] = result.dims[dim]
            elif size != DYNAMIC:
                sizes[dim] = known(sizes[dim], minimum=0)
    type = result.with_shape(static_half(sizes))
    shape = collapsed_shape(type.dims, groups)
    if len(dynamic_half(sizes)) == len(op.operands) - 1 or not is_valid(type.dims + shape):
        return None
    source = rewriter.create(CAST, [source], source.shaped.with_shape(shape)).result
    return cast_to(
        rewriter, create_expand(rewriter, EXPAND_SHAPE, source, groups, type, sizes).result, result
    )


@rules.pattern(*_EXPANDS, COLLAPSE_SHAPE)
def regroup_scalars(op: Op, rewriter: Rewriter) -> Op | None:
    """expand_shape(splat(v)) -> splat(v), and likewise collapse_shape and from_elements, if all is static"""
    producer = op.operands[0].defined_by(SPLAT, FROM_ELEMENTS)
    if not producer or not producer.result.shaped.is_static or not op.result.shaped.is_static:
        return None
    return rewriter.create(producer.definition, producer.operands, op.result.type)


@rules.pattern(COLLAPSE_SHAPE)
def absorb_cast_into_collapse(op: Op, rewriter: Rewriter) -> Update | Value | None:
    """collapse_shape(cast(x)) -> cast(collapse_shape(x)), if the cast only forgets sizes"""
    if (source := uncast(op.operands[0])) is op.operands[0]:
        return None
    groups = groups_of(op)
    type = op.result.shaped.with_shape(collapsed_shape(source.shape, groups))
    if not _reassociates(source.shape, groups, type.dims):
        return None
    if type is op.result.type:
        return Update([source])
    return cast_to(
        rewriter, rewriter.create(COLLAPSE_SHAPE, [source], type, groups_attr(groups)).result, op.result.type
    )


def create_expand(
    rewriter: Rewriter,
    form: OpDefinition,
    source: Value,
    groups: Reassociation,
    type: ShapedType,
    sizes: Sequence[Index],
) -> Op:
    """An `expand_shape` in its present form, or in the old one, which has no place for `sizes`."""
    operands, attrs = split(output_shape=sizes) if form is EXPAND_SHAPE else ([], {})
    return rewriter.create(form, [source, *operands], type, attrs | groups_attr(groups))


def _expand_like(expand: Op, rewriter: Rewriter, source: Value, groups: Reassociation) -> Op | None:
    """The result of `expand` from another source, if that makes a valid op."""
    type = expand.result.shaped
    if not _reassociates(type.dims, groups, source.shape):
        return None
    if expand.definition is OLD_EXPAND_SHAPE and not _is_determined(type.dims, groups):
        return None
    return create_expand(rewriter, expand.definition, source, groups, type, _output_shape(expand))


def _collapse(rewriter: Rewriter, source: Value, groups: Reassociation, type: ShapedType) -> Op | None:
    if not _reassociates(source.shape, groups, type.dims):
        return None
    return rewriter.create(COLLAPSE_SHAPE, [source], type, groups_attr(groups))


def _reassociates(expanded: Shape, groups: Reassociation, collapsed: Shape) -> bool:
    """Whether a verifier would agree. A detour through rank 0 hides sizes from it."""
    if not groups:
        return compatible_shapes(expanded, [1] * len(expanded))
    return is_valid(collapsed) and collapsed_shape(expanded, groups) == collapsed


def _is_determined(expanded: Shape, groups: Reassociation) -> bool:
    """Whether the collapsed sizes tell the expanded ones."""
    return all(_is_told_by_product([expanded[dim] for dim in group]) for group in groups)


def _is_told_by_product(sizes: Sequence[int]) -> bool:
    return DYNAMIC not in sizes or (sizes.count(DYNAMIC) == 1 and 0 not in sizes)


def _shortcut(
    long: Shape, long_groups: Reassociation, short: Shape, short_groups: Reassociation
) -> Reassociation | None:
    """The collapse of one shape into another, given how each collapses into a third."""
    if not long_groups:
        return inferred(long, short)
    groups = []
    for long_group, short_group in zip(long_groups, short_groups):
        have, want = tuple(long[dim] for dim in long_group), tuple(short[dim] for dim in short_group)
        part = [[dim] for dim in range(len(have))] if have == want else inferred(have, want)
        if part is None or not _is_told_by_product(want):
            return None
        groups += [[long_group[dim] for dim in group] for group in part]
    return groups


def _output_shape(expand: Op) -> list[Index]:
    if expand.definition is OLD_EXPAND_SHAPE:
        return list(expand.result.shape)
    return index_list(expand, "output_shape")


def _product(rewriter: Rewriter, sizes: Sequence[Index]) -> Index:
    factors = list(map(known, sizes))
    number, values = (
        product([size for size in factors if isinstance(size, int)]),
        dynamic_half(factors),
    )
    if not values:
        return number
    result = values[0]
    for value in values[1:]:
        result = rewriter.create(MULI, [result, value], INDEX).result
    if number != 1:
        result = rewriter.create(MULI, [result, as_value(rewriter, number)], INDEX).result
    return result
