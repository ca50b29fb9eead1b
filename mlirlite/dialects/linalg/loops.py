"""A structured op as a nest of loops: which element of each operand its body sees at each point."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...ir.affine import Add, AffineExpr, AffineMap, Constant, Dim, Mul
from ...ir.attributes import ArrayAttr
from ...ir.definitions import SEGMENTS
from ...ir.dense import DenseAttr
from ...ir.interned import Attribute, Type
from ...ir.ops import Op, Value
from ...ir.shapes import inverse
from ...ir.types import MemRefType, Shape, TensorType
from .named import NAMED, Named

Maps = tuple[AffineMap, ...]

MEMOIZED = "linalg.memoized_indexing_maps"


def input_count(op: Op) -> int:
    if op.definition.has_segments:
        return op.attrs.integers(SEGMENTS)[0]
    return len(op.operands) // 2 if op.name == "linalg.reduce" else len(op.operands) - 1


def inputs(op: Op) -> tuple[Value, ...]:
    return op.operands[: input_count(op)]


def outputs(op: Op) -> tuple[Value, ...]:
    return op.operands[input_count(op) :]


def tensor_outputs(op: Op) -> list[Value]:
    """Those that have a result."""
    return [output for output in outputs(op) if isinstance(output.type, TensorType)]


def indexed_shape(type: Type) -> Shape:
    """The dimensions that a map indexes. A vector, like a scalar, is one element."""
    return type.shape or () if isinstance(type, (TensorType, MemRefType)) else ()


def indexed_element(type: Type) -> Type:
    return type.element if isinstance(type, (TensorType, MemRefType)) else type


def indexing_maps(op: Op) -> Maps:
    """One for each operand."""
    attrs, name = op.attrs.entries, op.name
    is_written = "indexing_maps" in attrs and "indexing_maps" in op.definition.attributes
    if is_written and (maps := op.attrs.array("indexing_maps", AffineMap)):
        return maps
    if (row := NAMED.get(name)) and row.loops:
        if name == "linalg.conv_2d_ngchw_fgchw" and _has_groups_first(op):
            row = NAMED["linalg.conv_2d_ngchw_gfchw"]
        is_strided = "strides" in op.definition.attributes
        return (
            named_maps(row, attrs.get("strides"), attrs.get("dilations")) if is_strided else named_maps(row)
        )
    ranks = [len(indexed_shape(value.type)) for value in op.operands]
    rank = ranks[0 if name == "linalg.reduce" else -1]
    whole = picking(rank, range(rank))
    if name == "linalg.transpose":
        return picking(rank, inverse(op.attrs.integers("permutation"))), whole
    if name in ("linalg.reduce", "linalg.broadcast"):
        part = picking(rank, other_dims(rank, op.attrs.integers("dimensions")))
        half = len(ranks) // 2
        return (whole,) * half + (part,) * half if name == "linalg.reduce" else (part, whole)
    return tuple([whole if own else picking(rank, ()) for own in ranks])


def _has_groups_first(op: Op) -> bool:
    """In LLVM 17 this op read its filter as `gfchw`, whatever its name said. Only the sizes can tell."""
    filter, output = (indexed_shape(value.type) for value in op.operands[1:])
    return filter[:2] == output[1:3] != filter[1::-1] and min(filter[:2], default=0) > 0


@lru_cache(maxsize=256)
def named_maps(row: Named, strides: DenseAttr | None = None, dilations: DenseAttr | None = None) -> Maps:
    dims: dict[str, AffineExpr] = {letter: Dim(position) for position, letter in enumerate(row.loops)}
    sliding = dims.copy()
    for axis, letter in enumerate(row.windows):
        stride, dilation = (attr.element_at(axis) if attr else 1 for attr in (strides, dilations))
        sliding[letter] = dims[letter] * stride + dims[letter.upper()] * dilation
    return tuple(
        AffineMap(len(dims), 0, tuple((dims if place else sliding)[letter] for letter in letters))
        for place, letters in enumerate(row.maps.replace("->", ",").split(","))
    )


def memoized_maps(op: Op) -> dict[str, Attribute]:
    """mlir-opt leaves a named op's maps on it, where its generic form shows them."""
    return {MEMOIZED: op.attrs.get(MEMOIZED) or ArrayAttr(indexing_maps(op))}


def picking(count: int, loops: Iterable[int | None]) -> AffineMap:
    """The map from `count` loops to some of them. None stands for the index 0."""
    return _picking(count, tuple(loops))


@lru_cache(maxsize=256)
def _picking(count: int, loops: tuple[int | None, ...]) -> AffineMap:
    return AffineMap(count, 0, tuple(Constant(0) if loop is None else Dim(loop) for loop in loops))


def picked(map: AffineMap) -> list[int] | None:
    """The loops that a map picks, if it does nothing else and picks none twice."""
    loops = [expr.position for expr in map.results if isinstance(expr, Dim)]
    return loops if len(set(loops)) == len(map.results) else None


def covering_loops(map: AffineMap, shape: Shape) -> list[int] | None:
    """The loops that a map picks, if it reaches each element of the shape in that way, unlike a diagonal."""
    exprs = tuple([expr for expr, size in zip(map.results, shape) if size != 1 or expr is not Constant(0)])
    return picked(AffineMap(map.dims, 0, exprs))


def is_linear(expr: AffineExpr) -> bool:
    return all(isinstance(part, Add | Mul | Dim | Constant) for part in expr.walk())


def other_dims(rank: int, dims: Sequence[int]) -> list[int]:
    return [dim for dim in range(rank) if dim not in dims]


def loop_sizes(maps: Maps, shapes: Iterable[Shape]) -> dict[int, int]:
    """By loop: the size of the first dimension that it indexes alone."""
    sizes: dict[int, int] = {}
    for map, shape in zip(maps, shapes):
        for expr, size in zip(map.results, shape):
            if isinstance(expr, Dim):
                sizes.setdefault(expr.position, size)
    return sizes
