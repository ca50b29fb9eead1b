"""Checks that an LLVM release has all that a program holds, before it is written for that release."""

from __future__ import annotations

from collections.abc import Iterator

from ..errors import clipped
from ..ir.interned import Interned, Texts
from ..ir.ops import Op
from ..ir.program import Program


class _Newer(Texts):
    """Collects the types and attributes that the release lacks. Printing is what visits all their parts."""

    elide_above = 0

    def __init__(self, release: int) -> None:
        super().__init__()
        self._release = release
        self.found: list[Interned] = []

    def print_new(self, item: Interned) -> str:
        if item.since > self._release:
            self.found.append(item)
        item.print(self)
        return ""


def verify_for_release(program: Program, release: int) -> None:
    newer = _Newer(release)
    for op in program.root.walk():
        for obstacle in _obstacles(op, release, newer):
            raise program.error(op, f"{obstacle}, which cannot be converted for LLVM {release}")


def _obstacles(op: Op, release: int, newer: _Newer) -> Iterator[str]:
    definition = op.definition
    if not definition.is_in(release):
        releases = f"{definition.until} or older" if definition.until else definition.since
        yield f"is in a form of LLVM {releases}"
    for name, constraint in definition.attributes.items():
        if constraint.since > release and op.attrs.get(name) not in (None, constraint.default):
            yield f"has the attribute '{name}' of LLVM {constraint.since}"
    newer.joined([op.attrs, *(value.type for value in (*op.results, *op.region_arguments()))])
    for item in newer.found:
        yield f"has {clipped(item)} of LLVM {item.since}"
