"""`--linalg-fold-unit-extent-dims`: ops lose their loops and dimensions of size 1, between reshapes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ....ir.affine import AffineExpr, AffineMap, Constant, Dim
from ....ir.ops import Argument, Op, Value
from ....ir.types import TensorType
from ....rewrite.applying import apply_in_order
from ....rewrite.conversion import ConversionRewriter, TypeConverter
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet
from ....rewrite.selections import apply_with_folds, borrowed
from ...tensor.canonicalize.dims import dim_of_empty
from ...tensor.canonicalize.regions import uniform_value
from ...tensor.canonicalize.sizes import cast_of_empty, make_sizes_static
from ...tensor.indices import as_value, known_list
from ...tensor.ops.basic import EMPTY
from ...tensor.ops.indexing import EXTRACT_SLICE, INSERT_SLICE, PARALLEL_INSERT_SLICE
from ...tensor.ops.layout import PAD
from ...tensor.reassociation import Reassociation
from ...tensor.windows import SliceWindow
from .. import DIALECT
from ..building import empty, empty_like, loop_index, sizes_of
from ..canonicalize import fills, packing
from ..ops import GENERIC
from . import result_sizes
from .nests import Access, Nest, reindexed
from .reshapes import MERGE_RESHAPES, collapsed, expanded, is_plain, padded_like

RESHAPING = RuleSet("linalg-fold-unit-extent-dims").of(DIALECT)
SLICING = RuleSet("linalg-fold-unit-extent-dims=use-rank-reducing-slices").of(DIALECT)
SLICES = RuleSet("linalg-fold-unit-extent-dims (slices)").of(DIALECT)
OUTPUTS = RuleSet("linalg-fold-unit-extent-dims (outputs)").of(DIALECT)

_FILLS_AND_EMPTIES = borrowed(
    fills.concat_of_fills,
    fills.copy_of_fill,
    fills.copy_over_fill,
    fills.extract_from_fill,
    packing.pack_of_fill,
    fills.pad_of_fill,
    fills.reshape_of_fill,
    fills.insert_pad_into_fill,
    cast_of_empty,
    dim_of_empty,
    make_sizes_static,
    only={make_sizes_static: EMPTY},
)


@define_pass(RESHAPING.name, rules=[RESHAPING, SLICING, SLICES, OUTPUTS, result_sizes.RULES])
def fold_unit_extent_dims(root: Op, rewriter: Rewriter, *, use_rank_reducing_slices: bool = False) -> None:
    """Drop the loops and dimensions of size 1 from generics, pads and slices."""
    folding = ConversionRewriter(rewriter, RESHAPING.name, TypeConverter())
    apply_in_order(root, folding, SLICING if use_rank_reducing_slices else RESHAPING)
    reshapes = [] if use_rank_reducing_slices else [SLICES, MERGE_RESHAPES]
    apply_with_folds(root, rewriter, OUTPUTS, *reshapes, _FILLS_AND_EMPTIES, result_sizes.RULES)


class _Squeeze(NamedTuple):
    """Takes a tensor down to some of its dimensions and back, by reshapes or else by slices."""

    rank: int
    kept: Sequence[int]
    by_slices: bool = False

    @property
    def groups(self) -> Reassociation:
        """A dropped dimension joins the one before it."""
        bounds = [0, *self.kept[1:], self.rank] if self.kept else []
        return [list(range(start, stop)) for start, stop in pairwise(bounds)]

    def down(self, tensor: Value, rewriter: ConversionRewriter) -> Value:
        if len(self.kept) == self.rank:
            return tensor
        if not self.by_slices:
            return collapsed(rewriter, tensor, self.groups)
        type = tensor.shaped.with_shape(tensor.shape[dim] for dim in self.kept)
        return rewriter.folded(
            self._whole(tensor, rewriter).create(rewriter, EXTRACT_SLICE, [tensor], type).result
        )

    def up(self, small: Value, destination: Value | None, rewriter: ConversionRewriter) -> Value:
        if len(self.kept) == self.rank:
            return small
        if not (self.by_slices and destination):
            sizes = dict(zip(self.kept, sizes_of(rewriter, small)))
            shape = [sizes.get(dim, 1) for dim in range(self.rank)]
            if not self.by_slices:
                return expanded(rewriter, small, self.groups, shape)
            destination = empty(rewriter, shape, small.element)
        window = self._whole(destination, rewriter)
        return window.create(rewriter, INSERT_SLICE, [small, destination], destination.type).result

    def _whole(self, tensor: Value, rewriter: ConversionRewriter) -> SliceWindow:
        return SliceWindow([0] * self.rank, sizes_of(rewriter, tensor), [1] * self.rank)


@RESHAPING.pattern(GENERIC, PAD)
def collapse_unit_dims(op: Op, rewriter: ConversionRewriter) -> Sequence[Value] | None:
    """generic(x : 1xN) -> expand_shape(generic(collapse_shape(x))), and likewise a pad with one value"""
    return (_squeezed_pad if op.definition is PAD else _squeezed_generic)(op, rewriter, False)


@SLICING.pattern(GENERIC, PAD)
def slice_unit_dims(op: Op, rewriter: ConversionRewriter) -> Sequence[Value] | None:
    """generic(x : 1xN) -> insert_slice(generic(extract_slice(x))), and likewise a pad with one value"""
    return (_squeezed_pad if op.definition is PAD else _squeezed_generic)(op, rewriter, True)


def _squeezed_generic(op: Op, rewriter: ConversionRewriter, by_slices: bool) -> Sequence[Value] | None:
    nest = Nest.of(op)
    staying = sorted(loop for loop, size in nest.sizes.items() if size != 1)
    loops: dict[AffineExpr, AffineExpr] = dict.fromkeys(map(Dim, nest.sizes), Constant(0))
    loops |= {Dim(loop): Dim(new) for new, loop in enumerate(staying)}
    squeezes, accesses = [], []
    for access in nest.accesses:
        exprs = reindexed(access.map, loops, len(staying)).results
        kept = [dim for dim, size in enumerate(access.shape) if size != 1 or exprs[dim] is not Constant(0)]
        if len(kept) < len(exprs) and not (
            isinstance(access.value.type, TensorType) and is_plain(access.value)
        ):
            return None
        squeezes.append(_Squeeze(len(exprs), kept, by_slices))
        accesses.append(access._replace(map=AffineMap(len(staying), 0, tuple([exprs[dim] for dim in kept]))))
    if accesses == nest.accesses:
        return None

    for index in nest.indices:
        if (new := loops[old := Dim(index.attrs.integer("dim"))]) is not old:
            with rewriter.before(index):
                value = loop_index(rewriter, new.position) if isinstance(new, Dim) else as_value(rewriter, 0)
            rewriter.replace(index, [value])
    accesses = [x._replace(value=squeeze.down(x.value, rewriter)) for x, squeeze in zip(accesses, squeezes)]
    small = nest.with_accesses(accesses)._replace(iterators=[nest.iterators[loop] for loop in staying])
    outputs = [*zip(nest.outputs, squeezes[len(nest.inputs) :])]
    outputs = [pair for pair in outputs if isinstance(pair[0].value.type, TensorType)]
    results = small.create(rewriter).results
    return [squeeze.up(result, output.value, rewriter) for result, (output, squeeze) in zip(results, outputs)]


def _squeezed_pad(op: Op, rewriter: ConversionRewriter, by_slices: bool) -> Sequence[Value] | None:
    source, low, high = op.operands[0], known_list(op, "low"), known_list(op, "high")
    sides = zip(source.shape, op.result.shape, low, high)
    kept = [dim for dim, side in enumerate(sides) if side != (1, 1, 0, 0)]
    if len(kept) == len(low) or not uniform_value(op) or not is_plain(source, op.result):
        return None
    squeeze, shape = _Squeeze(len(low), kept, by_slices), [op.result.shape[dim] for dim in kept]
    low, high = ([amounts[dim] for dim in kept] for amounts in (low, high))
    small = padded_like(rewriter, op, squeeze.down(source, rewriter), low, high, shape)
    return [squeeze.up(small, None, rewriter)]


def _slice_groups(part: Value) -> Reassociation | None:
    """Here a dimension of size 1 joins the one after it. None if there is none."""
    stops = [dim + 1 for dim, size in enumerate(part.shape) if size != 1]
    if len(stops) == len(part.shape) or not is_plain(part):
        return None
    bounds = [0, *stops[:-1], len(part.shape)] if stops else []
    return [list(range(start, stop)) for start, stop in pairwise(bounds)]


@SLICES.pattern(EXTRACT_SLICE)
def reduce_rank_of_extract(op: Op, rewriter: Rewriter) -> Value | None:
    """extract_slice(x) : 1xN -> expand_shape(extract_slice(x) : N)"""
    if (groups := _slice_groups(op.result)) is None:
        return None
    type = op.result.shaped.with_shape(size for size in op.result.shape if size != 1)
    small = SliceWindow.of(op).create(rewriter, EXTRACT_SLICE, op.operands[:1], type).result
    sizes = iter(sizes_of(rewriter, small))
    return expanded(rewriter, small, groups, [1 if size == 1 else next(sizes) for size in op.result.shape])


@SLICES.pattern(INSERT_SLICE, PARALLEL_INSERT_SLICE)
def reduce_rank_of_insert(op: Op, rewriter: Rewriter) -> Op | None:
    """insert_slice(x : 1xN into y) -> insert_slice(collapse_shape(x) into y)"""
    source, destination = op.operands[:2]
    if (groups := _slice_groups(source)) is None:
        return None
    with rewriter.before(op if op.results else op.parent or op):
        source = collapsed(rewriter, source, groups)
    return SliceWindow.of(op).create(rewriter, op.definition, [source, destination], *op.result_types)


@OUTPUTS.pattern(GENERIC)
def read_outputs_as_inputs(op: Op, rewriter: Rewriter) -> Op | None:
    """generic(x) outs(y) -> generic(x, y) outs(empty()), if the body reads y, and writes each element once"""
    nest = Nest.of(op)
    read = [
        x
        for x in nest.outputs
        if x.argument.users and (sizes := nest.repeats(x)) is not None and {*sizes} <= {1}
    ]
    if not (read and nest.is_parallel and nest.is_on_tensors):
        return None

    def fresh(output: Access) -> Access:
        with rewriter.after_definition(output.value):
            return Access(
                empty_like(rewriter, output.value), output.map, Argument(output.argument.type, op.body)
            )

    outputs = [fresh(output) if output in read else output for output in nest.outputs]
    return nest._replace(inputs=[*nest.inputs, *read], outputs=outputs).create(rewriter, op.discardable_attrs)
