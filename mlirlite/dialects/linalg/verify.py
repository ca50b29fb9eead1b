"""The checks that the structured ops are held to.

What some release from 17 to 24 accepts passes, though LLVM 22 refuses it: a fill that converts its value,
a map whose body does not take the output, and tensors mixed with memrefs.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ...errors import clipped
from ...ir.affine import AffineExpr, AffineMap, Dim
from ...ir.interned import Attribute
from ...ir.ops import Op, Value
from ...ir.types import DYNAMIC, MemRefType, Shape, TensorType
from ...verify.checks import Invalid, require, single_block
from . import loops
from .bodies import check_operand_counts
from .loops import Maps, indexed_element, indexed_shape, indexing_maps, input_count
from .named import CONTRACTIONS, FUNCTIONS, NAMED

_PRODUCTS = dict(zip(FUNCTIONS["add"][1:], FUNCTIONS["mul"][1:]))
"""The op that goes with each kind of sum."""


def results_like_outputs(op: Op) -> None:
    wanted = [output.type for output in loops.tensor_outputs(op)]
    if wanted != op.result_types:
        texts = (clipped(", ".join(map(str, types)) or "none") for types in (wanted, op.result_types))
        raise Invalid("expected results like the tensors in 'outs', {}, found {}".format(*texts))


def operand_counts(op: Op) -> None:
    count = input_count(op)
    check_operand_counts(op.name, op.attrs.entries, count, len(op.operands) - count)


def maps_fit_operands(op: Op) -> None:
    if op.name == "linalg.generic":
        maps = op.attrs.array("indexing_maps", AffineMap)
        count = len(op.attrs.array("iterator_types", Attribute))
    else:
        maps = indexing_maps(op)
        count = len(NAMED[op.name].loops) if op.name in NAMED and NAMED[op.name].loops else maps[-1].dims
    if misfit := _static_misfit(maps, count, tuple([indexed_shape(value.type) for value in op.operands])):
        raise Invalid(misfit)


@lru_cache(maxsize=1024)
def _static_misfit(maps: Maps, count: int, shapes: tuple[Shape, ...]) -> str | None:
    if len(maps) != len(shapes):
        return f"expected {len(shapes)} indexing maps, one for each operand, found {len(maps)}"
    for number, (map, shape) in enumerate(zip(maps, shapes)):
        if map.symbols or map.dims != count:
            return f"expected indexing map #{number} to take {count} loops and no symbols, found {map}"
        if len(map.results) != len(shape):
            return f"operand #{number} has rank {len(shape)}, but its map has {len(map.results)} results"
    sizes = loops.loop_sizes(maps, shapes)
    for loop in range(count):
        if loop not in sizes:
            return f"has no size for loop d{loop}, as no indexing map has it as a result"
    return None if DYNAMIC in sizes.values() else find_misfit(maps, shapes, sizes)


def find_misfit(maps: Maps, shapes: Sequence[Shape], sizes: dict[int, int]) -> str | None:
    """Why loops of these sizes do not fit the operands, judged by their first and last point."""
    first: dict[AffineExpr, int] = {Dim(loop): 0 for loop in sizes}
    last: dict[AffineExpr, int] = {Dim(loop): size - 1 for loop, size in sizes.items()}
    for number, (map, shape) in enumerate(zip(maps, shapes)):
        for dim, (expr, size) in enumerate(zip(map.results, shape)):
            where = f"dimension #{dim} of operand #{number}"
            if size in (DYNAMIC, 0):
                continue
            if isinstance(expr, Dim):
                if size != sizes[expr.position]:
                    return f"expected {where} to be {sizes[expr.position]}, like loop {expr}, found {size}"
            elif all(sizes.values()):
                try:
                    low, high = sorted((expr.evaluate(first), expr.evaluate(last)))
                except ZeroDivisionError:
                    return f"indexes {where} with {expr}, which divides by a number that is not positive"
                if low < 0 or high >= size:
                    return f"indexes {where}, of size {size}, at {low if low < 0 else high}"
    return None


def body(op: Op) -> None:
    single_block(op)
    wanted = [indexed_element(value.type) for value in op.operands]
    found = [argument.type for argument in op.body.arguments]
    if found != wanted and not (op.name == "linalg.map" and found == wanted[:-1]):
        texts = (clipped(", ".join(map(str, types))) for types in (wanted, found))
        raise Invalid("expected a body that takes each operand's element, ({}), found ({})".format(*texts))
    if (last := op.body.last) and last.name != "linalg.yield":
        raise Invalid(f"expects its body to end with 'linalg.yield', found '{last.name}'")
    if last and op.name in CONTRACTIONS and not _adds_a_product(last):
        raise Invalid("expects its body to add a product to the output")


def _adds_a_product(end: Op) -> bool:
    sums = [op for value in end.operands if (op := _past_casts(value).defined_by(*_PRODUCTS))]
    return any(_past_casts(term).defined_by(_PRODUCTS[sum.name]) for sum in sums for term in sum.operands)


def _past_casts(value: Value) -> Value:
    seen = set()
    while value.op and len(value.op.operands) == 1 and value not in seen:
        seen.add(value)
        value = value.op.operands[0]
    return value


def is_structured(op: Op) -> bool:
    return body in op.definition.verify


def _structured_parent(op: Op) -> Op | None:
    """None inside an op that is not registered, which may be structured for all we know."""
    parent = op.parent
    if parent and not parent.definition.dialect:
        return None
    if not parent or not is_structured(parent):
        raise Invalid(f"expects a structured linalg op as its parent, found '{parent and parent.name}'")
    return parent


def yielded(op: Op) -> None:
    if parent := _structured_parent(op):
        wanted = [indexed_element(output.type) for output in loops.outputs(parent)]
        if wanted != op.operand_types:
            texts = (clipped(", ".join(map(str, types))) for types in (wanted, op.operand_types))
            raise Invalid("expected an element for each of the 'outs', ({}), found ({})".format(*texts))


def index(op: Op) -> None:
    dim, parent = op.attrs.integer("dim"), _structured_parent(op)
    require(dim >= 0, f"expected a loop's number, found {dim}")
    if parent and dim >= (count := indexing_maps(parent)[0].dims if parent.operands else 0):
        raise Invalid(f"asks for loop {dim}, but its parent has {count} loops")


def scalar_input(op: Op) -> None:
    if isinstance(type := op.operands[0].type, TensorType | MemRefType):
        raise Invalid(f"expected a scalar to fill with, found {clipped(type)}")


def paired_operands(op: Op) -> None:
    require(op.operands and len(op.operands) % 2 == 0, "expected as many 'outs' as 'ins', and at least one")


def dimensions(op: Op) -> None:
    """Of a reduce or a broadcast."""
    dims = op.attrs.integers("dimensions")
    rank = len(op.operands[0 if op.name == "linalg.reduce" else -1].shape)
    if len(set(dims) & set(range(rank))) != len(dims):
        raise Invalid(f"expected distinct dimensions below {rank}, found {list(dims)}")
    if op.name == "linalg.reduce" and list(dims) != sorted(dims):
        raise Invalid(f"expected its dimensions in increasing order, found {list(dims)}")


def permutation(op: Op) -> None:
    order, rank = list(op.attrs.integers("permutation")), len(op.operands[1].shape)
    require(sorted(order) == list(range(rank)), f"expected a permutation of {rank} dimensions, found {order}")


def equal_sizes(op: Op) -> None:
    """These ops do not let a dynamic size stand for a static one."""
    maps, shapes = indexing_maps(op), [value.shape for value in op.operands]
    if op.name == "linalg.map":
        maps = maps[-1:] * len(maps)
    sizes = loops.loop_sizes(maps, shapes)
    for number, (map, value) in enumerate(zip(maps, op.operands)):
        wanted = tuple([sizes.get(loop, DYNAMIC) for loop in loops.picked(map) or ()])
        if wanted != value.shape:
            raise Invalid(
                f"expected operand #{number} to be {value.shaped.with_shape(wanted)}, found {value.type}"
            )


def matmul_maps(op: Op) -> None:
    """An input may be transposed, or lack any dimension but the one that is summed over."""
    maps, usual = indexing_maps(op), loops.named_maps(NAMED[op.name])
    summed, is_batched = Dim(usual[0].dims - 1), op.name != "linalg.matmul"
    for number, (map, default) in enumerate(zip(maps[:2], usual)):
        dims, kept = map.results, tuple(dim for dim in default.results if dim in map.results)
        is_in_order = (
            dims == kept if len(dims) < len(default.results) else dims[0] is Dim(0) or not is_batched
        )
        if len(kept) != len(dims) or summed not in dims or not is_in_order:
            raise Invalid(f"expected indexing map #{number} to transpose or broadcast {default}, found {map}")
    if is_batched and maps[2] is not usual[2]:
        raise Invalid(f"expected {usual[2]} as the output's indexing map, found {maps[2]}")


def contraction_maps(op: Op) -> None:
    a, b, out = picks = [loops.picked(map) for map in indexing_maps(op)]
    if a is None or b is None or out is None:
        raise Invalid(f"expected indexing map #{picks.index(None)} to pick distinct loops")
    for loop, count in Counter(a + b).items():
        require(count == 2 or loop in out, f"has loop d{loop} in one input alone, and not in the output")
    require(set(a) & set(b) - set(out), "has no loop to sum over")
