"""A structured op taken apart, for the rewrites that put a `linalg.generic` together from the pieces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ....ir.affine import AffineExpr, AffineMap, Dim
from ....ir.attributes import ArrayAttr
from ....ir.interned import Attribute
from ....ir.ops import Argument, Block, Op, Region, Value
from ....ir.types import MemRefType, Shape
from ....rewrite.rewriter import Rewriter
from ..attributes import ITERATORS
from ..loops import covering_loops, indexed_element, indexed_shape, indexing_maps, input_count, loop_sizes
from ..ops import GENERIC, INDEX

PARALLEL, REDUCTION = ITERATORS.attr("parallel"), ITERATORS.attr("reduction")


class Access(NamedTuple):
    """An operand, which of its elements each iteration sees, and the argument as which the body sees it."""

    value: Value
    map: AffineMap
    argument: Argument

    @property
    def shape(self) -> Shape:
        return indexed_shape(self.value.type)


class Nest(NamedTuple):
    inputs: Sequence[Access]
    outputs: Sequence[Access]
    iterators: Sequence[Attribute]
    body: Block

    @classmethod
    def of(cls, op: Op) -> Nest:
        maps, count, arguments = indexing_maps(op), input_count(op), op.body.arguments
        if len(arguments) < len(maps):  # The body of an old `linalg.map` does not take the output.
            arguments = [*arguments, Argument(indexed_element(op.operands[-1].type), op.body)]
        accesses = list(map(Access, op.operands, maps, arguments))
        if op.definition.family is GENERIC:
            iterators = op.attrs.array("iterator_types", Attribute)
        else:
            iterators = tuple([PARALLEL if dim in maps[-1].results else REDUCTION for dim in maps[-1].inputs])
        return cls(accesses[:count], accesses[count:], iterators, op.body)

    @property
    def accesses(self) -> list[Access]:
        return [*self.inputs, *self.outputs]

    @property
    def is_parallel(self) -> bool:
        return REDUCTION not in self.iterators

    @property
    def is_on_tensors(self) -> bool:
        return not any(isinstance(access.value.type, MemRefType) for access in self.accesses)

    @property
    def is_sized(self) -> bool:
        return tell_sizes(self.accesses, len(self.iterators))

    @property
    def sizes(self) -> dict[int, int]:
        accesses = self.accesses
        return loop_sizes(tuple([access.map for access in accesses]), (access.shape for access in accesses))

    @property
    def indices(self) -> list[Op]:
        return [op for op in self.body if op.definition is INDEX]

    def repeats(self, output: Access) -> list[int] | None:
        """The sizes of the loops that write the same element again; None if some element is never written."""
        if (loops := covering_loops(output.map, output.shape)) is None:
            return None
        return [size for loop, size in self.sizes.items() if loop not in loops]

    def with_accesses(self, accesses: Sequence[Access]) -> Nest:
        return self._replace(inputs=accesses[: len(self.inputs)], outputs=accesses[len(self.inputs) :])

    def create(self, rewriter: Rewriter, attrs: Mapping[str, Attribute] = {}) -> Op:
        """A generic that takes over the body."""
        accesses = self.accesses
        form = GENERIC if self.is_on_tensors else GENERIC.other_forms[0][1]
        own = {
            "indexing_maps": ArrayAttr([access.map for access in accesses]),
            "iterator_types": ArrayAttr(self.iterators),
        }
        groups = [[access.value for access in group] for group in (self.inputs, self.outputs)]
        op = rewriter.create(form, groups, None, {**attrs, **own}, [Region()])
        rewriter.move_blocks([self.body], op.regions[0])
        with rewriter.modifying(op):
            self.body.arguments = [access.argument for access in accesses]
            for argument in self.body.arguments:
                argument.owner, argument.offset = self.body, argument.offset or op.offset
        return op


def tell_sizes(accesses: Iterable[Access], count: int) -> bool:
    """Whether each of so many loops indexes a dimension alone, which gives it its size."""
    return {expr for access in accesses for expr in access.map.results}.issuperset(map(Dim, range(count)))


def reindexed(map: AffineMap, loops: Mapping[AffineExpr, AffineExpr], count: int) -> AffineMap:
    """The map from `count` new loops, given what each old loop is in their terms."""
    return AffineMap(count, 0, tuple([expr.substitute(loops) for expr in map.results]))


def has_one_use(op: Op) -> bool:
    return sum(uses for result in op.results for uses in islice(result.users.values(), 2)) == 1
