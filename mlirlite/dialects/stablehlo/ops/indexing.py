"""Gathers and scatters, which read or write slices at the places that a tensor of indices gives."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Op
from ....ir.shapes import permuted, show
from ....ir.types import DYNAMIC, IntegralType, Shape, TensorType, compatible_shapes
from ....verify.checks import Invalid
from ....verify.constraints import I64_ATTR, RANKED_TENSOR
from ..attributes import GatherDimensions, ScatterDimensions
from ..checks import (
    agree,
    keeps_element,
    known_integers,
    one_shape,
    require_axes,
    require_count,
    require_shape,
    require_some,
    require_within,
)
from ..constraints import ARRAY, FLAG, INTEGERS, TENSOR, of_rank, static
from ..defining import define, like, operand_shape
from ..reducers import accumulated_types, verify_reducer

Numbers = GatherDimensions | ScatterDimensions


def _verify_numbers(numbers: Numbers, shape: Shape, indices: Shape) -> None:
    """The constraints of the two ops on their dimension numbers differ only in the names."""
    windows, dropped, batching, index_batching, index_map, vector_axis = numbers.contents
    names = [f"'{name}'" for name in numbers.FIELDS]
    if not 0 <= vector_axis <= len(indices):
        raise Invalid(f"expects {names[5]} within [0, {len(indices)}], found {vector_axis}")
    require_count(
        f"entries in {names[0]}, {names[1]} and {names[2]}", windows + dropped + batching, len(shape)
    )
    require_axes(
        names[0], windows, len(windows) + len(indices) - (vector_axis < len(indices)), ascending=True
    )
    require_axes(names[1], dropped, len(shape), ascending=True)
    require_axes(names[2], batching, len(shape), ascending=True)
    require_axes(f"{names[1]} and {names[2]}", dropped + batching, len(shape))
    require_axes(f"{names[4]} and {names[2]}", index_map + batching, len(shape))
    require_axes(names[3], index_batching, len(indices))
    if vector_axis in index_batching:
        raise Invalid(f"expects {names[3]} without {names[5]}, {vector_axis}")
    batches = permuted(shape, batching), permuted(indices, index_batching)
    if not compatible_shapes(*batches):
        raise Invalid(
            f"expects the same sizes at {names[2]} and {names[3]}, found {' and '.join(map(show, batches))}"
        )
    if not agree(length := (*indices, 1)[vector_axis], len(index_map)):
        raise Invalid(f"expects {length} entries in {names[4]}, as each index has, found {len(index_map)}")


def slices_shape(numbers: Numbers, indices: Shape, sizes: Sequence[int]) -> Shape:
    """The shape of all the slices of these sizes: of a gather's result, or at most of a scatter's updates."""
    windows, dropped, batching, _, _, vector_axis = numbers.contents
    shape = [size for axis, size in enumerate(indices) if axis != vector_axis]
    kept = [size for axis, size in enumerate(sizes) if axis not in dropped and axis not in batching]
    for axis, size in zip(windows, kept):
        shape.insert(axis, size)
    return tuple(shape)


def _gathered_shape(op: Op) -> Shape:
    shape, indices = op.operands[0].shape, op.operands[1].shape
    _verify_numbers(numbers := op.attrs.of("dimension_numbers", GatherDimensions), shape, indices)
    if len(op.operands) == 2:
        sizes = op.attrs.integers("slice_sizes")
    else:
        require_shape("'slice_sizes'", op.operands[2].shape, [len(shape)])
        sizes = known_integers(op.operands[2]) or (DYNAMIC,) * len(shape)
    require_within("slice sizes", sizes, shape)  # C20, C21
    if any(
        sizes[axis] > 1 for axis in numbers.collapsed_slice_dims + numbers.operand_batching_dims
    ):  # C9, C12
        raise Invalid(f"expects slice sizes of at most 1 on collapsed and batching axes, found {show(sizes)}")
    return slices_shape(numbers, indices, sizes)


_GATHER_ATTRIBUTES = {"dimension_numbers": GatherDimensions.constraint(), "indices_are_sorted": FLAG}

GATHER = define(
    "gather",
    None,
    {"operand": TENSOR, "start_indices": INTEGERS},
    {"result": TENSOR},
    {**_GATHER_ATTRIBUTES, "slice_sizes": ARRAY},
    types=like(0),
    shapes=[_gathered_shape],
    verify=[keeps_element],
)
DYNAMIC_GATHER = define(
    "dynamic_gather",
    None,
    {"operand": TENSOR, "start_indices": INTEGERS, "slice_sizes": static(of_rank(1, INTEGERS))},
    {"result": TENSOR},
    _GATHER_ATTRIBUTES,
    types=like(0),
    shapes=[_gathered_shape],
)
TORCH_INDEX_SELECT = define(
    "torch_index_select",
    None,
    {"operand": TENSOR, "index": TENSOR},
    {"result": TENSOR},
    {"dim": I64_ATTR, "batch_dims": I64_ATTR},
)


def _verify_scatter(op: Op) -> None:
    inputs, updates = op.group("inputs"), op.group("updates")
    require_some("input", inputs)
    require_count("updates", op.operands[len(inputs) + 1 :], len(inputs))  # C5
    shape, given = one_shape("inputs", inputs), one_shape("updates", updates)  # C1, C3
    assert shape is not None and given is not None
    numbers, indices = (
        op.attrs.of("scatter_dimension_numbers", ScatterDimensions),
        op.operand("scatter_indices").shape,
    )
    _verify_numbers(numbers, shape, indices)
    require_shape("updates", given, slices_shape(numbers, indices, [DYNAMIC] * len(shape)))  # C4
    require_within("sizes of the updates", given, slices_shape(numbers, indices, shape))
    starts = [TensorType((), update.element) for update in updates]
    verify_reducer(op.regions[0], [value.element for value in inputs], starts)  # C6, C23


SCATTER = define(
    "scatter",
    None,
    {
        "inputs*": TENSOR,
        "scatter_indices": RANKED_TENSOR.where(
            "a ranked tensor of integers", lambda type: isinstance(type.element, IntegralType)
        ),
        "updates*": TENSOR,
    },
    {"results*": TENSOR},
    {
        "scatter_dimension_numbers": ScatterDimensions.constraint(),
        "indices_are_sorted": FLAG,
        "unique_indices": FLAG,
    },
    regions=1,
    equal_groups=True,
    first=_verify_scatter,
    types=lambda op: accumulated_types(op.regions[0]),
    shapes=operand_shape,
)
