"""Rewrites that move reshapes out of the way of fusion, by giving the op beside them the higher rank.

A collapse moves down past its user, and an expand up past its producer, until they meet and cancel.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from ....ir.affine import Dim, Symbol
from ....ir.attributes import DenseArrayAttr
from ....ir.ops import Op, Value
from ....ir.shapes import inverse, product
from ....ir.types import DYNAMIC, Shape
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from ...affine.compose import applied
from ...tensor.canonicalize.regions import uniform_value
from ...tensor.indices import Index, as_value, dynamic_half, index_list, known_list, static_half
from ...tensor.ops.layout import COLLAPSE_SHAPE, EXPAND_SHAPE, PAD
from ...tensor.reassociation import Reassociation, groups_of
from .. import DIALECT
from ..building import build, loop_index, size_of, sizes_of
from ..loops import input_count, picked, picking
from ..ops import COPY, FILL, STRUCTURED, TRANSPOSE
from ..verify import is_structured
from .nests import Access, Nest, has_one_use
from .reshapes import collapsed, expanded, is_plain, padded_like

RULES = RuleSet("linalg-fuse-elementwise-ops (reshapes)").of(DIALECT)

_OUTPUT_SHAPE_SINCE = 19
"""Before that release, an expand cannot say how it splits an open size."""


@RULES.pattern(*STRUCTURED, since=_OUTPUT_SHAPE_SINCE)
def sink_collapse(op: Op, rewriter: Rewriter) -> list[Value] | None:
    """op(collapse_shape(x), y) -> collapse_shape(op(x, expand_shape(y))), if the collapse has no other use"""
    for place, value in enumerate(op.operands[: input_count(op)]):
        if (collapse := value.defined_by(COLLAPSE_SHAPE)) and value.has_one_use:
            nest, source, groups = Nest.of(op), collapse.operands[0], groups_of(collapse)
            read = nest.inputs[place]
            if is_plain(source) and _can_split(nest, read, groups, source.shape):
                splits = _splits(read, groups, sizes_of(rewriter, source))
                new = _split_loops(op, nest, splits, {read: source}, rewriter)
                return _collapsed_results(new, nest, splits, rewriter)
    return None


@RULES.pattern(EXPAND_SHAPE)
def hoist_expand(op: Op, rewriter: Rewriter) -> bool:
    """expand_shape(op(x) outs(y)) -> op(expand_shape(x)) outs(expand_shape(y)), if op has no other use"""
    producer, groups, sizes = op.operands[0].op, groups_of(op), _output_shape(op)
    if not (producer and is_structured(producer) and has_one_use(producer)):
        return False
    nest, number = Nest.of(producer), producer.results.index(op.operands[0])
    if not _can_split(nest, nest.outputs[number], groups, op.result.shape) or not is_plain(op.result):
        return False
    if (late := _defined_between(producer, op, dynamic_half(sizes))) is None:
        return False
    with rewriter.before(producer):
        for definition in late:
            rewriter.move(definition)
        new = _split_loops(producer, nest, _splits(nest.outputs[number], groups, sizes), {}, rewriter)
    rewriter.replace(op, [new.results[number]])
    rewriter.erase(producer)
    return True


def _output_shape(expand: Op) -> list[Index]:
    """An op may have an operand for a size that its type knows."""
    sizes = zip(index_list(expand, "output_shape"), expand.result.shape)
    return [size if static == DYNAMIC else static for size, static in sizes]


def _defined_between(first: Op, last: Op, values: Sequence[Value]) -> list[Op] | None:
    """The ops that must move before `first` for it to see these operands of `last`; None if they cannot."""
    if not values:
        return []
    needed, late, op = set(values), [], last.previous
    while op and op is not first:
        if not needed.isdisjoint(op.results):
            if op.regions or not op.is_pure:
                return None
            needed.update(op.operands)
            late.append(op)
        op = op.previous
    return late[::-1] if op and needed.isdisjoint(first.results) else None


def _consecutive(lengths: Sequence[int]) -> Reassociation:
    return [list(range(start, stop)) for start, stop in pairwise([0, *accumulate(lengths)])]


def _loops(access: Access) -> list[int]:
    return picked(access.map) or []


def _splits(access: Access, groups: Reassociation, sizes: Sequence[Index]) -> dict[int, list[Index]]:
    """For each loop over a reshaped operand, the sizes of the loops that take its place."""
    return {loop: [sizes[dim] for dim in group] for loop, group in zip(_loops(access), groups)}


def _can_split(nest: Nest, reshaped: Access, groups: Reassociation, shape: Shape) -> bool:
    accesses = nest.accesses
    if not (groups and nest.is_on_tensors) or any(picked(access.map) is None for access in accesses):
        return False
    sizes = nest.sizes | {
        loop: product(static_half(part)) for loop, part in _splits(reshaped, groups, shape).items()
    }
    return all(is_plain(x.value) and x.shape == tuple([sizes[loop] for loop in _loops(x)]) for x in accesses)


def _split_loops(
    op: Op, nest: Nest, splits: Mapping[int, list[Index]], given: Mapping[Access, Value], rewriter: Rewriter
) -> Op:
    """The op with some loops split, on its operands expanded to match, unless they are `given` so."""
    sizes = dict(splits)
    for access in nest.accesses:
        for dim, loop in enumerate(_loops(access)):
            if loop not in sizes:
                sizes[loop] = [size_of(rewriter, access.value, dim)]
    parts = _consecutive([len(sizes[loop]) for loop in range(len(sizes))])

    def split(access: Access) -> Access:
        loops, value = _loops(access), given.get(access, access.value)
        shape = [size for loop in loops for size in sizes[loop]]
        if access not in given and len(shape) > len(loops):
            value = expanded(rewriter, value, _consecutive([len(parts[loop]) for loop in loops]), shape)
        map = picking(parts[-1][-1] + 1, (part for loop in loops for part in parts[loop]))
        return Access(value, map, access.argument)

    new = nest.with_accesses([split(access) for access in nest.accesses])
    if op.definition in (FILL, COPY, TRANSPOSE):
        source, output = new.accesses
        permutation = DenseArrayAttr(inverse(_loops(source))) if op.definition is TRANSPOSE else None
        attrs = op.attrs | {"permutation": permutation}
        return build(rewriter, op.definition, [source.value], output.value, attrs.entries)
    for index in nest.indices:
        loop = index.attrs.integer("dim")
        if parts[loop] != [loop]:
            with rewriter.after(index):
                flat = _flat_index(parts[loop], sizes[loop], rewriter)
            rewriter.replace(index, [flat])
    iterators = [iterator for iterator, part in zip(nest.iterators, parts) for _ in part]
    return new._replace(iterators=iterators).create(rewriter)


def _flat_index(loops: Sequence[int], sizes: Sequence[Index], rewriter: Rewriter) -> Value:
    inner = [loop_index(rewriter, loop) for loop in loops[1:]]
    flat: Index = loop_index(rewriter, loops[0])
    for index, size in zip(inner, sizes[1:]):
        flat = applied(rewriter, Dim(0) + Dim(1) * Symbol(0), [index, flat], [size])
    return as_value(rewriter, flat)


def _collapsed_results(
    new: Op, old: Nest, splits: Mapping[int, list[Index]], rewriter: Rewriter
) -> list[Value]:
    return [
        result
        if result.type is output.value.type
        else collapsed(
            rewriter, result, _consecutive([len(splits.get(loop, [1])) for loop in _loops(output)])
        )
        for result, output in zip(new.results, old.outputs)
    ]


@RULES.pattern(PAD)
def sink_collapse_past_pad(op: Op, rewriter: Rewriter) -> Value | None:
    """pad(collapse_shape(x)) -> collapse_shape(pad(x)), if no dimension is both merged and padded"""
    collapse = op.operands[0].defined_by(COLLAPSE_SHAPE)
    if not (collapse and collapse.result.has_one_use and _can_split_pad(op, groups := groups_of(collapse))):
        return None
    return collapsed(rewriter, _split_pad(op, groups, collapse.operands[0], rewriter), groups)


@RULES.pattern(EXPAND_SHAPE)
def hoist_expand_past_pad(op: Op, rewriter: Rewriter) -> Value | None:
    """expand_shape(pad(x)) -> pad(expand_shape(x)), if no dimension is both padded and split"""
    pad, groups, sizes = op.operands[0].defined_by(PAD), groups_of(op), _output_shape(op)
    if not (pad and pad.result.has_one_use and _can_split_pad(pad, groups)):
        return None
    source = pad.operands[0]
    # The sizes that stay are known only here, where mlir-opt does not mind that.
    is_late = any(dynamic_half(sizes[dim] for dim in group) for group in groups if len(group) > 1)
    with rewriter.before(op) if is_late else rewriter.after_definition(source):
        for group, size in zip(groups, sizes_of(rewriter, source)):
            if len(group) == 1:
                sizes[group[0]] = size
        source = expanded(rewriter, source, groups, sizes)
    return _split_pad(pad, groups, source, rewriter)


def _can_split_pad(pad: Op, groups: Reassociation) -> bool:
    source, result = pad.operands[0], pad.result
    sides = zip(groups, index_list(pad, "low"), index_list(pad, "high"), source.shape, result.shape)
    is_apart = all(
        len(group) == 1 or (low == high == 0 and old == new) for group, low, high, old, new in sides
    )
    return is_apart and bool(groups and uniform_value(pad)) and is_plain(source, result)


def _split_pad(pad: Op, groups: Reassociation, source: Value, rewriter: Rewriter) -> Value:
    low, high = (
        [n for n, group in zip(known_list(pad, side), groups) for _ in group] for side in ("low", "high")
    )
    shape = [
        size if len(group) == 1 else source.shape[dim]
        for size, group in zip(pad.result.shape, groups)
        for dim in group
    ]
    return padded_like(rewriter, pad, source, low, high, shape)


@RULES.pattern(EXPAND_SHAPE)
def hoist_expand_past_collapse(op: Op, rewriter: Rewriter) -> Value | None:
    """expand_shape(collapse_shape(x)) -> collapse_shape(expand_shape(x)), if they change other dimensions"""
    collapse = op.operands[0].defined_by(COLLAPSE_SHAPE)
    if not collapse or not (pairs := [*zip(groups_of(collapse), groups_of(op))]):
        return None
    source, wanted = collapse.operands[0], _output_shape(op)
    for merged, split in pairs:
        before, after = [source.shape[dim] for dim in merged], [op.result.shape[dim] for dim in split]
        is_undone = before == after and before.count(DYNAMIC) < 2
        if not (is_undone if len(merged) == len(split) else 1 in (len(merged), len(split))):
            return None
    if not is_plain(source, op.result):
        return None
    own, sizes, expands, collapses = sizes_of(rewriter, source), [], [], []
    for merged, split in pairs:
        sizes += [own[dim] for dim in merged] if len(merged) > len(split) else [wanted[dim] for dim in split]
        expands += [len(split)] if len(merged) == 1 else [1] * len(merged)
        collapses += [len(merged)] if len(split) == 1 else [1] * len(split)
    if len(expands) < len(sizes):
        source = expanded(rewriter, source, _consecutive(expands), sizes)
    return collapsed(rewriter, source, _consecutive(collapses)) if len(collapses) < len(sizes) else source
