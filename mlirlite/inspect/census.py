"""Counts what a program holds, and sets such counts side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import clipped
from ..ir.attributes import DictAttr
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.interned import Attribute
from ..ir.ops import Op
from ..ir.program import Program
from ..ir.types import TensorType
from ..simplifier.budget import weight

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
            definition, constant = op.definition, constant_of(op)
            if constant is None and not (definition.terminator or definition.isolated or _is_formula(op)):
                ops[op.name] += 1
            elif isinstance(constant, _ELEMENTS):
                sizes = absent if program.is_absent(constant) else present
                sizes += [weight(constant)] * isinstance(op.result.type, TensorType)
        return cls(ops, len(present) + len(absent), sum(present) + sum(absent), len(absent), sum(absent))


def constant_of(op: Op) -> Attribute | None:
    """The value of a constant op. An unregistered one is taken for such if all it does is hold a tensor."""
    if op.definition.constant:
        return op.attrs.entries.get(op.definition.constant)
    if op.definition.dialect or op.operands or op.regions or len(op.results) != 1:
        return None
    held = [
        *op.attrs.entries.values(),
        *(op.opaque.entries.values() if isinstance(op.opaque, DictAttr) else ()),
    ]
    return next((attr for attr in held if isinstance(attr, _ELEMENTS) and attr.type is op.result.type), None)


def _is_formula(op: Op) -> bool:
    """Whether it only says what an op of linalg does to each element, which is often not even printed."""
    return bool(op.parent and op.parent.name.startswith("linalg."))


def change_table(before: Census, after: Census) -> Iterator[str]:
    """The ops by kind, commonest first, and the weights."""
    names = sorted(before.ops | after.ops, key=lambda name: (-before.ops[name], -after.ops[name], name))
    rows = [(clipped(name, 60), before.ops[name], after.ops[name]) for name in names]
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
