"""Which functions a program has, and how they refer to each other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from ..ir.attributes import SymbolRefAttr
from ..ir.ops import Op
from ..ir.symbols import has_body
from .symbol_dce import references


def functions_under(root: Op) -> list[Op]:
    """The registered functions with a body, also those of nested modules. The root may be one itself."""
    if has_body(root):
        return [root]
    return [function for op in root.children() if op.regions for function in functions_under(op)]


def names_referred_to(ops: Iterable[Op]) -> set[str]:
    """Each name in a symbol reference of these ops, whichever table it is looked up in."""
    searched: set[object] = set()
    found = (reference for op in ops for reference in references(op, searched))
    return {name for each in found for name in (each.path if isinstance(each, SymbolRefAttr) else [each])}


def callees_first(functions: Iterable[Op], callees: Callable[[Op], Sequence[Op]]) -> Iterator[list[Op]]:
    """The groups of functions that reach each other, by the path-based search for strong components."""
    place: dict[Op, int] = {}
    """Where each stands in `unplaced`; -1 once its group is found."""
    unplaced: list[Op] = []
    starts: list[int] = []
    path: list[tuple[Op | None, Iterator[Op]]] = [(None, iter(functions))]
    while path:
        function, pending = path[-1]
        if not (callee := next(pending, None)):
            path.pop()
            if function and starts[-1] == place[function]:
                group = unplaced[starts[-1] :]
                del unplaced[starts.pop() :]
                place.update(dict.fromkeys(group, -1))
                yield group
        elif callee not in place:
            place[callee] = len(unplaced)
            starts.append(len(unplaced))
            unplaced.append(callee)
            path.append((callee, iter(callees(callee))))
        else:
            while 0 <= place[callee] < starts[-1]:
                starts.pop()


def is_call(op: Op) -> bool:
    """A constant that names a function has a callee too."""
    return bool(op.definition.callee and not op.definition.constant)
