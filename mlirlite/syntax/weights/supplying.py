"""Gives a program the weights that it names and does not hold."""

from __future__ import annotations

import os
from math import prod

from ...errors import clipped, suggestion
from ...ir.packing import Hex
from ...ir.program import Program
from .file import Layout, StoredTensor, WeightsFile
from .uses import ELIDED, Use, uses_by_name

_MAX_ALIGNMENT = 8


def supply(program: Program, path: str) -> None:
    tensors = WeightsFile.read(path).tensors
    program.weights_path = os.path.abspath(path)
    for name, uses in uses_by_name(program).items():
        if name in program.blobs or name == ELIDED:
            continue
        needs = f"needs the weight '{clipped(name)}'"
        if name not in tensors:
            raise program.error(uses[0].op, f"{needs}, which {path} lacks{suggestion(name, tensors)}")
        tensor = tensors[name]
        if use := _misfit(tensor.layout, uses):
            wanted = f"{Layout.of(use.type)}, for a {clipped(use.type)}"
            raise program.error(use.op, f"{needs} to be {wanted}, but in {path} it is {tensor.layout}")
        program.blobs[name] = Hex.of_resource(tensor.data.buffer(), _alignment(tensor))


def _misfit(stored: Layout, uses: list[Use]) -> Use | None:
    """A fold may have left one resource at several shapes. The file has one, but for sizes of 1."""
    wanted = [(use, layout) for use in uses if (layout := Layout.of(use.type))]
    has_a_match = any(_without_units(layout) == _without_units(stored) for _, layout in wanted)
    return next((use for use, layout in wanted if not (has_a_match and stored.is_reshaped(layout))), None)


def _without_units(layout: Layout) -> list[int]:
    return [size for size in layout.shape if size != 1]


def _alignment(tensor: StoredTensor) -> int:
    """The size of an element, as exporters choose."""
    size = len(tensor.data) // 2 // max(prod(tensor.layout.shape), 1)
    return min(max(size, 1), _MAX_ALIGNMENT)
