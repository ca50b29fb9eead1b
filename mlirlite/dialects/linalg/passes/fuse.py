"""`--linalg-fuse-elementwise-ops`: a generic computes its inputs itself, element by element."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import partial
from itertools import islice

from ....ir.affine import AffineExpr, AffineMap, Dim
from ....ir.attributes import FloatAttr, IntegerAttr
from ....ir.dense import DenseAttr
from ....ir.ops import Op
from ....ir.types import INDEX, FloatType, IntegerType, TensorType
from ....rewrite.greedy import Settings, apply_greedily
from ....rewrite.passes import define_pass
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import RuleSet, Update
from ....rewrite.selections import FOLDS, Selection, borrowed
from ...affine.canonicalize import compose_applies
from ...affine.ops import APPLY
from ...arith.ops import CONSTANT, materialize
from ...tensor.ops.basic import EMPTY
from .. import DIALECT
from ..building import empty_like, filling, loop_index
from ..canonicalize import copies, packing, sizes
from ..loops import input_count, picked
from ..ops import GENERIC, STRUCTURED
from . import expansion, unused
from .nests import Access, Nest, has_one_use, reindexed
from .reshapes import MERGE_RESHAPES

RULES = RuleSet("linalg-fuse-elementwise-ops").of(DIALECT)

_LARGE_BODY = 256
"""A larger producer waits until its consumer has grown too. Adding one op at a time takes quadratic time."""

_CLEANUP = borrowed(
    compose_applies,
    copies.identity,
    sizes.erase_on_empty_buffer,
    sizes.cast_of_structured_op,
    packing.absorb_casts_into_packing,
    sizes.share_loop_sizes,
    only={compose_applies: APPLY, copies.identity: GENERIC},
)


@define_pass(RULES.name, rules=[RULES, unused.RULES, expansion.RULES], title="LinalgElementwiseOpFusionPass")
def fuse_elementwise_ops(root: Op, rewriter: Rewriter) -> None:
    """Fuse each elementwise linalg.generic into its one user, also across reshapes."""
    sets = [FOLDS, RULES, unused.RULES, expansion.RULES, MERGE_RESHAPES, _CLEANUP]
    settings = Settings(region_simplify="aggressive")
    apply_greedily(root, rewriter, sets, settings)
    if any(_size(op) > _LARGE_BODY for op in root.walk(GENERIC.name)):
        apply_greedily(root, rewriter, [_final_rules(), *sets], settings)


def _size(op: Op, limit: int | None = None) -> int:
    return len(op.operands) + len([*islice(op.body, limit)])


@RULES.pattern(GENERIC)
def fuse_producer(op: Op, rewriter: Rewriter, limit: int = _LARGE_BODY) -> bool:
    """generic(generic(x) { f }) { g } -> generic(x) { g(f) }, if f is elementwise and has no other use"""
    grown = fused = _fuse_any(op, range(limit + 1), rewriter)
    while grown:
        grown = _fuse_any(grown, range(limit + 1, 4 * _size(grown)), rewriter)
    return bool(fused)


def _fuse_any(consumer: Op, sizes: range, rewriter: Rewriter) -> Op | None:
    """Fuses the first producer that can be, among those of these sizes."""
    rewriter.root = consumer
    for place, value in enumerate(consumer.operands[: input_count(consumer)] if sizes else ()):
        producer = value.defined_by(GENERIC)
        is_fit = producer and has_one_use(producer) and _size(producer, sizes.stop) in sizes
        if producer and is_fit and (fused := _fuse(producer, consumer, place, rewriter)):
            return fused
    return None


def _final_rules() -> RuleSet:
    """`fuse_producer` for the large ones that are still waiting."""
    final = Selection(RULES, lambda rule: True)
    final.rules = {
        key: rule._replace(function=partial(fuse_producer, limit=sys.maxsize - 1))
        for key, rule in RULES.rules.items()
        if rule.function is fuse_producer
    }
    return final


def _fuse(producer: Op, consumer: Op, place: int, rewriter: Rewriter) -> Op | None:
    """The producer's body runs in the consumer's loops, wherever the consumer reads the input at `place`."""
    first, second = Nest.of(producer), Nest.of(consumer)
    read, count = second.inputs[place], len(second.iterators)
    number = producer.results.index(read.value)
    if not (first.is_on_tensors and first.is_parallel and _is_permutation(first.outputs[number].map)):
        return None
    # An output that the body reads stays, and must then be written as often as before: once.
    kept = [at for at, output in enumerate(first.outputs) if output.argument.users]
    if kept and not _is_permutation(read.map):
        return None
    loops = dict(zip(first.outputs[number].map.results, read.map.results))
    first = first.with_accesses([x._replace(map=reindexed(x.map, loops, count)) for x in first.accesses])
    inputs = [*second.inputs[:place], *first.inputs, *second.inputs[place + 1 :]]
    fused = Nest(inputs, [*(first.outputs[at] for at in kept), *second.outputs], second.iterators, first.body)
    if not fused._replace(outputs=second.outputs).is_sized:
        return None
    if not producer.is_pure:
        definitions = (op.definition for op in producer.walk())
        if not all(known.pure or known.pure_if_body_is or known.asserts for known in definitions):
            return None
        with rewriter.before(producer):  # Its assertions still hold for the elements that are not read.
            rewriter.clone(producer)

    _reindex_body(first, loops, count, rewriter)
    end, last = first.body.terminator, second.body.terminator
    rewriter.replace_uses(read.argument, end.operands[number])
    rewriter.update(last, Update([*(end.operands[at] for at in kept), *last.operands]))
    rewriter.erase(end)
    with rewriter.at_end(first.body):
        for op in second.body:
            rewriter.move(op)
    new = fused.create(rewriter)
    rewriter.replace(consumer, new.results[len(kept) :])
    rewriter.erase(producer)
    return new


def _reindex_body(nest: Nest, loops: Mapping[AffineExpr, AffineExpr], count: int, rewriter: Rewriter) -> None:
    """Computes what each `linalg.index` gave from the `count` new loops."""
    indices = nest.indices
    with rewriter.at_start(nest.body):
        point = [loop_index(rewriter, loop) for loop in range(count if indices else 0)]
        maps = [AffineMap(count, 0, (loops[Dim(index.attrs.integer("dim"))],)) for index in indices]
        applies = [rewriter.create(APPLY, point, INDEX, {"map": map}) for map in maps]
    for index, apply in zip(indices, applies):
        rewriter.replace(index, apply.results)


def _is_permutation(map: AffineMap) -> bool:
    return len(map.results) == map.dims and picked(map) is not None


@RULES.pattern(GENERIC)
def fuse_fill(op: Op, rewriter: Rewriter) -> bool:
    """generic(fill(v)) { f(element) } -> generic(fill(v)) { f(v) }"""
    inputs = zip(op.operands[: input_count(op)], op.body.arguments)
    scalars = {argument: scalar for x, argument in inputs if argument.users and (scalar := filling(x))}
    if not scalars or not Nest.of(op).is_on_tensors:
        return False
    for argument, scalar in scalars.items():
        rewriter.replace_uses(argument, scalar)
    return True


@RULES.pattern(GENERIC)
def fuse_splat(op: Op, rewriter: Rewriter) -> Op | None:
    """generic(splat c, x) { f(element) } -> generic(x) { f(c) }, and likewise a constant scalar"""
    for place, value in enumerate(op.operands[: input_count(op)]):
        number = value.constant
        if isinstance(number, DenseAttr) and number.is_splat:
            number = number.splat_attr if isinstance(number.type.element, IntegerType | FloatType) else None
        if not isinstance(number, IntegerAttr | FloatAttr):
            continue
        nest, argument = Nest.of(op), op.body.arguments[place]
        nest = nest._replace(inputs=[*nest.inputs[:place], *nest.inputs[place + 1 :]])
        if not (nest.is_on_tensors and nest.is_sized):
            return None
        if constant := materialize(number, argument.type, rewriter.release):
            rewriter.replace_uses(argument, rewriter.insert(constant).result)
            return nest.create(rewriter)
    return None


@RULES.pattern(GENERIC)
def overwrite_empty(op: Op, rewriter: Rewriter) -> Update | None:
    """generic(x) outs(y) -> generic(x) outs(empty()), if all of y is overwritten unread"""
    count = input_count(op)
    if all(value.defined_by(EMPTY) for value in op.operands[count:]):
        return None
    nest = Nest.of(op)

    def is_unneeded(output: Access) -> bool:
        type, repeats = output.value.type, nest.repeats(output)
        is_dense = isinstance(type, TensorType) and "sparse_tensor" not in str(type.encoding)
        is_overwritten = repeats is not None and all(size > 0 for size in repeats)
        return (
            is_dense and is_overwritten and not output.argument.users and not output.value.defined_by(EMPTY)
        )

    outputs = [empty_like(rewriter, x.value) if is_unneeded(x) else x.value for x in nest.outputs]
    return None if tuple(outputs) == op.operands[count:] else Update([op.operands[:count], outputs])


@RULES.pattern(*STRUCTURED, benefit=0)
def transpose_constant(op: Op, rewriter: Rewriter) -> Op | None:
    """transpose(constant) -> constant, and likewise any op that only permutes one, if it has no other use"""
    source = op.operands[0] if len(op.operands) == 2 and len(op.results) == 1 else None
    if not (source and source.has_one_use and isinstance(constant := source.constant, DenseAttr)):
        return None
    nest, type = Nest.of(op), op.result.shaped
    if not (nest.inputs and type.is_static and isinstance(type.element, IntegerType | FloatType)):
        return None
    read, written = nest.accesses
    if op.body.first is not op.body.last or op.body.terminator.operands[0] is not read.argument:
        return None
    if (
        not (_is_permutation(read.map) and _is_permutation(written.map))
        or constant.type.element is not type.element
    ):
        return None
    permuted = constant.transposed([read.map.results.index(dim) for dim in written.map.results])
    return rewriter.create(CONSTANT, (), type, {"value": permuted.reshaped(type)})
