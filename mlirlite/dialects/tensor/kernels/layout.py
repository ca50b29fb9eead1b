"""The tensor ops that slice, pad and reshape."""

from __future__ import annotations

from math import prod

import numpy as np

from ....evaluate import common_kernels
from ....evaluate.elements import uninitialized
from ....evaluate.runtime_errors import require
from ....evaluate.step import Step, kernel
from ....evaluate.tensors import Tensor, print_shape, written
from ....ir.types import DYNAMIC, Shape
from ..reassociation import groups_of
from .elements import yielded_at


def _window(step: Step, whole: Shape) -> tuple[tuple[slice, ...], list[int]]:
    """The indices of a slice, and its sizes. A stride of 0 gives its element only once."""
    offsets, sizes, strides = map(step.index_list, ("offsets", "sizes", "strides"))
    step.interpreter.allow(sizes)
    axes = []
    for offset, size, stride, extent in zip(offsets, sizes, strides, whole):
        ends = (offset, offset + (size - 1) * stride) if size else ()
        require(all(0 <= end < extent for end in ends), f"the slice leaves the shape {print_shape(whole)}")
        end = offset + (size * stride or 1)
        axes.append(slice(offset, end if end >= 0 else None, stride or 1) if size else slice(0))
    return tuple(axes), sizes


def _without_dropped(step: Step, sizes: list[int], declared: Shape) -> list[int]:
    """The sizes that a slice keeps in a type that may leave out some sizes of 1."""
    kept: list[int] = []
    spare = len(sizes) - len(declared)
    for size, static in zip(sizes, step.attrs.integers("static_sizes")):
        if spare and static == 1 and declared[len(kept) : len(kept) + 1] != (1,):
            spare -= 1
        else:
            kept.append(size)
    return kept


@kernel("tensor.extract_slice")
def extract_slice(step: Step, source: Tensor, *indices: Tensor) -> Tensor:
    where, sizes = _window(step, source.shape)
    return source[where].broadcast_to(sizes).reshape(_without_dropped(step, sizes, step.op.result.shape))


@kernel("tensor.insert_slice")
def insert_slice(step: Step, source: Tensor, dest: Tensor, *indices: Tensor) -> Tensor:
    where, sizes = _window(step, dest.shape)
    shape = _without_dropped(step, sizes, step.op.operands[0].shape)
    require(
        list(source.shape) == shape, f"a source of shape {print_shape(source.shape)} fills no slice {shape}"
    )
    overlaps = any(size > 1 and not stride for size, stride in zip(sizes, step.index_list("strides")))
    require(not overlaps, "a stride is 0")
    return written(dest, where, source.reshape(sizes))


@kernel("tensor.pad")
def pad(step: Step, source: Tensor, *amounts: Tensor) -> Tensor:
    """A negative amount crops if it is written in the program, and is undefined if it is computed."""
    for value, amount in zip(step.op.operands[1:], amounts):
        require(value.constant is not None or amount.number() >= 0, "a pad amount is negative")
    lows, highs = step.index_list("low"), step.index_list("high")
    shape = [low + size + high for low, size, high in zip(lows, source.shape, highs)]
    step.interpreter.allow(shape)
    if not shape:
        return source
    inside = tuple(
        slice(max(low, 0), max(min(low + n, end), 0)) for low, n, end in zip(lows, source.shape, shape)
    )
    kept = source[
        tuple(slice(span.start - low, max(span.stop, span.start) - low) for span, low in zip(inside, lows))
    ]
    if kept.size == prod(shape):
        return kept.reshape(shape)
    if not any(index.users for index in step.op.body.arguments):
        return written(yielded_at(step, [np.array(0)] * len(shape)).broadcast_to(shape), inside, kept)
    is_border = np.ones(shape, bool)
    is_border[inside] = False
    border = np.nonzero(is_border)
    padded = written(uninitialized(shape, step.target), inside, kept)
    return written(padded, border, yielded_at(step, border))


def reshaped(step: Step, source: Tensor, shape: list[int]) -> Tensor:
    require(prod(shape) == source.size, f"the shape {print_shape(source.shape)} cannot become {shape}")
    step.interpreter.allow(shape)
    return source.reshape(shape)


def inferred(sizes: list[int], unknown: int, total: int) -> list[int]:
    """The sizes, with the one that is `unknown` chosen so that their product is `total`."""
    require(sizes.count(unknown) <= 1, "more than one size is left to be inferred")
    others = prod(size for size in sizes if size != unknown)
    return [total // (others or 1) if size == unknown else size for size in sizes]


@kernel("tensor.reshape")
def reshape(step: Step, source: Tensor, shape: Tensor) -> Tensor:
    return reshaped(step, source, shape.numbers())


@kernel("tensor.collapse_shape")
def collapse_shape(step: Step, source: Tensor) -> Tensor:
    return reshaped(step, source, [prod(source.shape[dim] for dim in group) for group in groups_of(step.op)])


@kernel("tensor.expand_shape")
def expand_shape(step: Step, source: Tensor, *sizes: Tensor) -> Tensor:
    """The form without an `output_shape` has at most one dynamic size in each group."""
    is_given = "static_output_shape" in step.attrs
    shape = step.index_list("output_shape") if is_given else list(step.op.result.shape)
    for size, group in zip(source.shape, groups_of(step.op)):
        span = slice(group[0], group[-1] + 1)
        shape[span] = shape[span] if is_given else inferred(shape[span], DYNAMIC, size)
        require(prod(shape[span]) == size, f"a size of {size} cannot be split into {shape[span]}")
    return reshaped(step, source, shape)


kernel("tensor.cast")(common_kernels.identity)
kernel("tensor.concat")(common_kernels.concat)
