"""Softmax and the Winograd transforms, which have an output as structured ops do, but no loops or body."""

from __future__ import annotations

from ...ir.definitions import Constraint, OpDefinition
from ...ir.ops import Op
from ...ir.types import DYNAMIC, Shape, ShapedType, compatible_shapes
from ...verify.checks import Invalid, require, same_elements
from ...verify.constraints import I32_ATTR, I64_ATTR, RANKED_TENSOR, instance_of
from . import syntax, verify
from .attributes import WINOGRAD_SIZES
from .ops import define

_SHAPED = instance_of(ShapedType, "a tensor, a memref or a vector")


def _verify_softmax(op: Op) -> None:
    source, dest = (value.shaped for value in op.operands)
    if not compatible_shapes(source.shape, dest.shape):
        raise Invalid(f"expected an output of the input's shape, found {source} and {dest}")
    dimension = op.attrs.integer("dimension")
    if dimension < 0 or (source.shape is not None and dimension >= source.rank):
        raise Invalid(f"{source} has no dimension {dimension}")


SOFTMAX = define(
    "linalg.softmax",
    syntax.transform_syntax,
    {"input": _SHAPED, "output": _SHAPED},
    {"dimension": I64_ATTR},
    verify=[same_elements, verify.results_like_outputs, _verify_softmax],
)


_LAST_WITHOUT_FMR = 20


def winograd_sizes(op: Op) -> tuple[int, int]:
    """The side of an output tile, and that of the filter."""
    if "fmr" in op.attrs:
        return list(WINOGRAD_SIZES.values())[op.attrs.integer("fmr")]
    return op.attrs.integer("m"), op.attrs.integer("r")


def _verify_winograd(op: Op) -> None:
    source, dest = (value.shape for value in op.operands)
    wanted = winograd_shape(op, source, dest)
    if not compatible_shapes(wanted, dest):
        raise Invalid(f"expected the output {op.result.shaped.with_shape(wanted)}, found {op.result.type}")


def winograd_shape(op: Op, source: Shape, dest: Shape) -> Shape:
    """That of the output. An axis along which a tile has size 1 is not transformed."""
    m, r = winograd_sizes(op)
    tile = m + r - 1
    if "filter" in op.name:
        filters, *sides, channels = source
        require(r in sides and set(sides) <= {1, r}, f"expected a filter of {r}x{r}, 1x{r} or {r}x1")
        return (*(tile if side == r else 1 for side in sides), channels, filters)
    if "input" in op.name:
        batch, *sides, channels = source
        tiles = [1 if found == 1 and side != DYNAMIC else tile for side, found in zip(sides, dest)]
        counts = (n if n == DYNAMIC or size == 1 else (n - r + 1) // m for n, size in zip(sides, tiles))
        return (*tiles, *counts, batch, channels)
    pairs = [(DYNAMIC, DYNAMIC) if DYNAMIC in pair else pair for pair in zip(source[:2], source[2:4])]
    require(all(size in (1, tile, DYNAMIC) for size, _ in pairs), f"expected tiles of side {tile} or 1")
    return (source[4], *(count * m if size == tile else count for size, count in pairs), source[5])


def _tensor_of_rank(rank: int) -> Constraint:
    return RANKED_TENSOR.where(f"a {rank}D tensor", lambda type: type.rank == rank)


def _winograd(part: str, source_rank: int, output_rank: int) -> OpDefinition:
    shared = [same_elements, verify.results_like_outputs]
    present = define(
        f"linalg.winograd_{part}_transform",
        syntax.transform_syntax,
        {"input": _tensor_of_rank(source_rank), "output": _tensor_of_rank(output_rank)},
        {"fmr": I32_ATTR.where("0, 1 or 2", lambda attr: 0 <= attr.value < len(WINOGRAD_SIZES))},
        verify=[*shared, _verify_winograd],
    )
    old = present.variant(attributes={"m": I64_ATTR, "r": I64_ATTR}, verify=shared, until=_LAST_WITHOUT_FMR)
    present.other_forms = [(lambda statement: "m" in statement.attrs and "fmr" not in statement.attrs, old)]
    return present


WINOGRAD = [_winograd("filter", 4, 4), _winograd("input", 4, 6), _winograd("output", 6, 4)]
