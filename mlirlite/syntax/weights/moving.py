"""Moves weights out of programs, and gathers them for one file."""

from __future__ import annotations

import os
from copy import deepcopy
from itertools import chain, count

from ...errors import clipped
from ...ir import packing
from ...ir.dense import DenseAttr, ResourceAttr
from ...ir.interned import Attribute
from ...ir.ops import Op
from ...ir.packing import ALIGNMENT_BYTES, Hex
from ...ir.program import Program
from ...ir.types import ShapedType
from .file import Layout, StoredTensor, WeightsFile
from .uses import ELIDED, Use, uses_by_name


class Gatherer:
    def __init__(self, path: str) -> None:
        self._path = path
        self._tensors: dict[str, StoredTensor | None] = {"__metadata__": None}
        """None reserves a name: the format's own, or that of a weight which a program lacks."""
        self._metadata: dict[str, str] = {}
        self._constants: dict[Attribute, ResourceAttr] = {}
        self._has_kept_old = False

    def write(self, path: str) -> None:
        WeightsFile({name: each for name, each in self._tensors.items() if each}, self._metadata).write(path)

    def without_weights(self, original: Program) -> Program:
        """A copy that only names them."""
        program = deepcopy(original)
        uses = uses_by_name(program)
        self._protect_old_file(program, uses)
        renamed = {}
        for name, users in uses.items():
            blob = program.blobs.get(name)
            renamed[name] = self._stored(name, _resource(program, name, blob, users) if blob else None)
            for use in users:
                if renamed[name] != name and not use.is_attribute:
                    problem = f"another weight is saved as '{clipped(name)}', and this one cannot be renamed"
                    raise program.error(use.op, f"cannot have its weight saved: {problem}")
        for op in program.root.walk():
            for key, attr in op.attrs.items():
                if isinstance(attr, ResourceAttr):
                    op.attrs |= {key: ResourceAttr(attr.type, renamed[attr.name])}
                elif isinstance(attr, DenseAttr) and _is_movable(op, key, attr):
                    op.attrs |= {key: self._constant(attr)}
        program.blobs.clear()
        return program

    def _protect_old_file(self, program: Program, uses: dict[str, list[Use]]) -> None:
        """The file that is being read keeps all that it has, since the input or another model needs it."""
        if self._has_kept_old or not os.path.isfile(self._path) or not os.path.getsize(self._path):
            return
        read = program.weights_path
        if read and os.path.exists(read) and os.path.samefile(read, self._path):
            tensors, self._metadata = WeightsFile.read(self._path)
            self._tensors |= tensors
            self._has_kept_old = True
        elif absent := [name for name in uses if name not in program.blobs and name != ELIDED]:
            old = WeightsFile.read(self._path).tensors
            if name := next((name for name in absent if name in old), None):
                problem = f"which saving over {self._path} would lose; read the weights from that file too"
                raise program.error(uses[name][0].op, f"lacks its weight '{clipped(name)}', {problem}")

    def _stored(self, name: str, tensor: StoredTensor | None) -> str:
        """The name that it gets: its own, unless another weight has that."""
        names = chain([name], (f"{name}_{number}" for number in count(len(self._tensors))))
        return next(name for name in names if self._tensors.setdefault(name, tensor) == tensor)

    def _constant(self, attr: DenseAttr) -> ResourceAttr:
        if attr not in self._constants:
            layout = Layout.of(attr.type)
            assert layout
            is_packed = packing.is_bit(attr.type.element)  # A resource has a byte for each.
            data = Hex.of(bytes(map(abs, attr.values))) if is_packed else attr.hex()
            name = self._stored(f"constant_{len(self._constants)}", StoredTensor(layout, data))
            self._constants[attr] = ResourceAttr(attr.type, name)
        return self._constants[attr]


def _resource(program: Program, name: str, blob: Hex, uses: list[Use]) -> StoredTensor:
    """Where no type tells its elements, they are plain bytes."""
    data = blob.after(ALIGNMENT_BYTES)
    typed = [(use, layout) for use in uses if (layout := Layout.of(use.type))]
    for use, _ in typed:
        assert isinstance(use.type, ShapedType)
        if len(data) != 2 * use.type.size * packing.byte_size(use.type.element.held_as):
            problem = f"the resource '{clipped(name)}' is not the size of a {clipped(use.type)}"
            raise program.error(use.op, f"cannot have its weight saved: {problem}")
    return StoredTensor(typed[0][1] if typed else Layout("U8", (len(data) // 2,)), data)


def _is_movable(op: Op, key: str, attr: DenseAttr) -> bool:
    """Whether it is large, and the op is known to take a resource in its place."""
    constraint = op.definition.attributes.get(key)
    is_large = isinstance(attr.data, Hex) and Layout.of(attr.type)
    return bool(is_large and constraint and constraint.test(ResourceAttr(attr.type, ELIDED)))
