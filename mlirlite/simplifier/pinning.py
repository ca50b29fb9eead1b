"""Keeps the ops that say where a program runs, by a sharding or the like, out of the rules' reach.

While a pass runs, such an op has a definition of its own, with effects and without the traits that rules go
by. So nothing rewrites it, and nothing looks through it. Only its sizes may still be narrowed.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from ..ir.attributes import DictAttr
from ..ir.definitions import OpDefinition
from ..ir.ops import Op
from ..ir.symbols import has_body, symbol_name
from ..rewrite.listener import Listener
from ..rewrite.rewriter import Rewriter

_PLACEMENTS = ".sharding", ".frontend_attributes", ".memory_kind"
"""How the names of such attributes end, whatever their dialect."""


def _places(attrs: DictAttr) -> bool:
    return any(name.endswith(_PLACEMENTS) for name in attrs)


def _places_boundary(function: Op) -> bool:
    lists = [
        function.attrs.array(name, DictAttr) for name in ("arg_attrs", "res_attrs") if name in function.attrs
    ]
    return _places(function.attrs) or any(_places(attrs) for slots in lists for attrs in slots)


class _Pins(Listener):
    def __init__(self, root: Op) -> None:
        ops = root.walk()
        self._places = cache(_places)
        self._functions = {symbol_name(op) for op in ops if has_body(op) and _places_boundary(op)}
        """Inlining one of these would lose what its arguments and results say."""
        self._pinned = cache(_pinned)
        self.usual: dict[OpDefinition, OpDefinition] = {}
        for op in ops:
            self._pin(op)

    def inserted(self, op: Op) -> None:
        for inner in op.walk():
            self._pin(inner)

    def _pin(self, op: Op) -> None:
        usual = op.definition
        places = self._places(op.attrs) or (usual.callee and op.attrs.symbol(usual.callee) in self._functions)
        if places and usual.dialect and not usual.isolated and usual not in self.usual:
            op.definition = self._pinned(usual)
            self.usual[op.definition] = usual


def _pinned(usual: OpDefinition) -> OpDefinition:
    kept = {"shapes": usual.shapes, "types": usual.types, "links": usual.links}
    flags = dict.fromkeys(["pure", "pure_if_body_is", "elementwise", "commutative"], False)
    return usual.variant(own_rules=True, **kept, **flags, axis="", constant="", callee="")


@contextmanager
def pinning(root: Op, rewriter: Rewriter) -> Iterator[None]:
    """Stands around a pass. One that another runs shares that one's pins."""
    if any(isinstance(listener, _Pins) for listener in rewriter.listeners):
        yield
        return
    rewriter.listeners.insert(0, pins := _Pins(root))
    try:
        yield
    finally:
        rewriter.listeners.remove(pins)
        for op in root.walk() if pins.usual else ():
            op.definition = pins.usual.get(op.definition, op.definition)
