"""Counts what a program holds, and sets such counts side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.types import TensorType
from ..rewrite.weights import weight

_ELEMENTS = DenseAttr | ResourceAttr | SparseAttr


class Census(NamedTuple):
    ops: Counter[str]
    """Those that compute, by name: no constant, terminator, function or module."""
    weights: int
    """The constant tensors."""
    weight_bytes: int
    absent_weights: int
    absent_bytes: int
    """These two are part of the two before."""

    @classmethod
    def of(cls, root: Op, program: Program) -> Census:
        ops: Counter[str] = Counter()
        present, absent = list[int](), list[int]()
        for op in root.walk():
            definition = op.definition
            if not (definition.constant or definition.terminator or definition.isolated):
                ops[op.name] += 1
            elif definition.constant and isinstance(constant := op.result.constant, _ELEMENTS):
                sizes = absent if program.is_absent(constant) else present
                sizes += [weight(constant)] * isinstance(op.result.type, TensorType)
        return cls(ops, len(present) + len(absent), sum(present) + sum(absent), len(absent), sum(absent))


def change_table(before: Census, after: Census) -> Iterator[str]:
    """The ops by kind, commonest first, and the weights."""
    names = sorted(before.ops | after.ops, key=lambda name: (-before.ops[name], -after.ops[name], name))
    rows = [(name, before.ops[name], after.ops[name]) for name in names]
    rows += [("all ops", before.ops.total(), after.ops.total())]
    rows += [
        ("weights", before.weights, after.weights),
        ("bytes of weights", before.weight_bytes, after.weight_bytes),
    ]
    cells = [
        (name, f"{old:,}", f"{new:,}", f"{new - old:+,}" if new != old else "") for name, old, new in rows
    ]
    return aligned([("", "before", "after", "change"), *cells])


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    for first, *others in rows:
        yield "  ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]).rstrip()
