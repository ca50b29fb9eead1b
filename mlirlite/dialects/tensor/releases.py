"""The tensor dialect up to LLVM 20: ops that are now linalg's, and an `expand_shape` without its sizes."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from ...ir.attributes import DenseArrayAttr
from ...ir.definitions import OpDefinition
from ...ir.ops import Op, Value
from ...ir.releases import Releases
from ...ir.types import DYNAMIC, INDEX
from ...rewrite.rewriter import Rewriter
from .. import find_dialect
from .indices import as_value
from .ops.basic import DIM
from .ops.layout import EXPAND_SHAPE, OLD_EXPAND_SHAPE
from .reassociation import groups_of

_MOVED = {"tensor.pack": "linalg.pack", "tensor.unpack": "linalg.unpack"}


def _find(name: str) -> OpDefinition | None:
    """linalg defines them under both names."""
    linalg = find_dialect("linalg") if name in _MOVED else None
    return linalg.ops[name] if linalg else None


def _upgrade(rewriter: Rewriter, ops: Sequence[Op]) -> None:
    for op in ops:
        rewriter.root = op
        if op.name in _MOVED:
            with rewriter.modifying(op):
                op.definition = rewriter.define(_MOVED[op.name])
        elif op.definition is OLD_EXPAND_SHAPE:
            sizes = _dynamic_sizes(op, rewriter)
            with rewriter.modifying(op):
                op.definition = EXPAND_SHAPE
                op.set_operands([*op.operands, *sizes])
                op.attrs |= {"static_output_shape": DenseArrayAttr(op.result.shape)}


def _dynamic_sizes(op: Op, rewriter: Rewriter) -> list[Value]:
    """Each is what the static sizes of its group leave of the source's."""
    found = []
    for axis, group in enumerate(groups_of(op)):
        sizes = [op.result.shape[dim] for dim in group]
        if sizes.count(DYNAMIC) > 1 or (DYNAMIC in sizes and 0 in sizes):
            raise rewriter.program.error(
                op, f"cannot be upgraded: nothing tells how to split dimension {axis}"
            )
        if DYNAMIC in sizes:
            size = rewriter.create(DIM, [op.operands[0], as_value(rewriter, axis)], INDEX).result
            if (others := prod(other for other in sizes if other != DYNAMIC)) > 1:
                size = rewriter.create("arith.divui", [size, as_value(rewriter, others)], INDEX).result
            found.append(size)
    return found


RELEASES = Releases(find=_find, upgrade=_upgrade)
