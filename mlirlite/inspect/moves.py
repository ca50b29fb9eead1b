"""The ways in which the reducer makes a program smaller. Each lists its sites, and is tried on runs of them.

A move need not keep the program valid, since the reducer verifies each candidate. But it must not break
what only another dialect's verifier would notice.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ..ir.attributes import DictAttr
from ..ir.dense import DenseAttr, ResourceAttr, SparseAttr
from ..ir.locations import NOWHERE
from ..ir.ops import Argument, Block, Op, Value
from ..ir.packing import is_number
from ..ir.symbols import has_body
from ..ir.types import UNKNOWN, ComplexType
from .surgery import erase_unmentioned, inputs_of, new_argument, set_interface


class Move(NamedTuple):
    title: str
    sites: Callable[[Op], Sequence[Any]]
    apply: Callable[[Op, Any], None]
    """Takes the root and some of its sites."""


def _functions(root: Op) -> list[Op]:
    return list(filter(has_body, root.walk()))


def _is_removable(op: Op) -> bool:
    """An unregistered op without results may be the terminator of its block."""
    if op.definition.terminator or op.successors or not op.parent:
        return False
    return bool(op.next or op.results or op.definition.dialect or op.parent.definition.symbol_table)


def _is_used(op: Op) -> bool:
    return any(result.users for result in op.results)


def _results_of(function: Op) -> list[Value] | None:
    return list(function.body.terminator.operands) if len(function.regions[0].blocks) == 1 else None


# Functions and other ops that nothing uses.


def _globals(root: Op) -> list[Op]:
    ops = root.walk()
    return [op for op in ops if op.parent and op.parent.definition.symbol_table and not _is_used(op)]


def _removable_ops(root: Op) -> list[Op]:
    return [op for op in reversed(root.walk()) if _is_removable(op)]


def _erase_unused(root: Op, ops: Sequence[Op]) -> None:
    """The sites come last first, so a whole chain goes at once."""
    for op in ops:
        if op.block and not _is_used(op) and not op.regions and op.results:
            op.erase()
    rest = dict.fromkeys(op for op in ops if op.block and not _is_used(op))
    erase_unmentioned(root, _outermost(rest))


def _outermost(ops: dict[Op, None]) -> list[Op]:
    inner = {nested for op in ops if op.regions for nested in op.walk()[1:]}
    return [op for op in ops if op not in inner]


# Cutting ops out of a function, whose arguments and results then stand at the cut.


def _reachable_ops(op: Op) -> Iterator[Op]:
    """Those inside it that may use the values around it. An unregistered op shows that only by doing so."""
    for inner in op.children():
        yield inner
        is_open = inner.definition.dialect or len(inputs_of(inner)) > len(inner.operands)
        if inner.regions and is_open and not inner.definition.isolated:
            yield from _reachable_ops(inner)


def _cuttable(is_constant: bool) -> Callable[[Op], list[tuple[Op, Op]]]:
    def sites(root: Op) -> list[tuple[Op, Op]]:
        ops = [(function, op) for function in _functions(root) for op in _reachable_ops(function)]
        return [
            (function, op)
            for function, op in reversed(ops)
            if _is_removable(op) and bool(op.definition.constant) == is_constant
        ]

    return sites


def _cut(root: Op, sites: Sequence[tuple[Op, Op]]) -> None:
    by_function: dict[Op, list[Op]] = {}
    for function, op in sites:
        by_function.setdefault(function, []).append(op)
    for function, ops in by_function.items():
        _cut_from(function, ops)


def _cut_from(function: Op, ops: list[Op]) -> None:
    """What the rest still needs becomes an argument, and what is left without a user is returned."""
    body, results = function.body, _results_of(function)
    arguments, loose = list(body.arguments), dict[Value, None]()
    end = body.terminator if results is not None else None
    for op in ops:
        used = [result for result in op.results if any(user is not end for user in result.users)]
        if any(result.type is UNKNOWN for result in used):
            continue
        loose.update(dict.fromkeys(inputs_of(op)))
        arguments += (new_argument(function, result) for result in used)
        op.erase()
    for value in loose:
        if value.op and value.op.block and value.op.definition.constant and not value.users:
            value.op.erase()
    if end:
        tips = [value for value in reversed(loose) if value.op and value.block is body and not value.users]
        kept = [value for value in end.operands if value.block is body]
        results = kept + [value for value in tips if value.type is not UNKNOWN]
    # An argument may have been made for an op that has gone since.
    set_interface(function, [value for value in arguments if value.users or value in body.arguments], results)


# Skipping ops, which changes no signature.


def _stand_ins(root: Op) -> list[tuple[Value, Value]]:
    """Each result that is used, with an earlier value of its type: an operand, or else the nearest."""
    pairs: list[tuple[Value, Value]] = []
    for block in (block for op in root.walk() for region in op.regions for block in region.blocks):
        pairs += _stand_ins_in(block)
    return pairs


def _stand_ins_in(block: Block) -> Iterator[tuple[Value, Value]]:
    latest: dict[object, Value] = {argument.type: argument for argument in block.arguments}
    for op in block:
        for result in op.results:
            alike = [value for value in op.operands if value.type is result.type and value.op is not op]
            earlier = alike[0] if alike else latest.get(result.type)
            if earlier and result.users and result.type is not UNKNOWN and not op.definition.constant:
                yield result, earlier
        latest.update((result.type, result) for result in op.results)


def _skip(root: Op, pairs: Sequence[tuple[Value, Value]]) -> None:
    for old, new in reversed(pairs):
        old.replace_uses(new)
    _erase_unused(root, list(dict.fromkeys(old.op for old, _ in reversed(pairs) if old.op)))


# Signatures.


def _returned(root: Op) -> list[tuple[Op, int]]:
    return [(function, at) for function in _functions(root) for at in range(len(_results_of(function) or ()))]


def _drop_results(root: Op, sites: Sequence[tuple[Op, int]]) -> None:
    """A function keeps one result, so that what it computes stays alive for whoever reads the outcome."""
    dropped = set(sites)
    for function in dict.fromkeys(function for function, _ in sites):
        results = _results_of(function) or []
        kept = [value for at, value in enumerate(results) if (function, at) not in dropped]
        set_interface(function, function.body.arguments, kept or [value for value in results if value.op][:1])


def _unused_arguments(root: Op) -> list[Argument]:
    return [value for function in _functions(root) for value in function.body.arguments if not value.users]


def _drop_arguments(root: Op, arguments: Sequence[Argument]) -> None:
    dropped = set(arguments)
    for function in filter(None, dict.fromkeys(argument.owner.parent for argument in arguments)):
        set_interface(function, [value for value in function.body.arguments if value not in dropped], None)


# Weights and locations.


def _is_weight(attr: object) -> bool:
    if not isinstance(attr, DenseAttr | ResourceAttr | SparseAttr) or not attr.type.is_static:
        return False
    return is_number(attr.type.element) and not (isinstance(attr, DenseAttr) and attr.is_splat)


def _attributes(op: Op) -> list[DictAttr]:
    return [op.attrs, op.opaque] if isinstance(op.opaque, DictAttr) else [op.attrs]


def _weights(root: Op) -> list[Op]:
    """On an op with operands, a dense attribute is more likely a stride or a permutation."""
    ops = [op for op in root.walk() if not op.operands and not op.regions]
    return [op for op in ops if any(_is_weight(attrs[name]) for attrs in _attributes(op) for name in attrs)]


def _make_splats(root: Op, ops: Sequence[Op]) -> None:
    def splat(attr: Any) -> Any:
        if not _is_weight(attr) or not attr.type.size:
            return attr
        if isinstance(attr, DenseAttr):
            return DenseAttr(attr.type, [attr.element_at(0)])
        is_complex = isinstance(attr.type.element, ComplexType)
        return DenseAttr(attr.type, [(0, 0)]) if is_complex else DenseAttr.of(attr.type, [1])

    for op in ops:
        op.attrs, *properties = (
            DictAttr({name: splat(attrs[name]) for name in attrs}) for attrs in _attributes(op)
        )
        op.opaque = properties[0] if properties else op.opaque


def located(root: Op) -> list[Op | Argument]:
    owners: list[Op | Argument] = [*root.walk()]
    owners += (argument for op in root.walk() for argument in op.region_arguments())
    return [owner for owner in owners if owner.location not in (None, NOWHERE)]


def _strip_locations(root: Op, owners: Sequence[Op | Argument]) -> None:
    for owner in owners:
        owner.location = NOWHERE


LIGHTENING = [
    Move("stripping locations", located, _strip_locations),
    Move("making splats", _weights, _make_splats),
]
"""These make every later run quicker, so they are first tried on all their sites at once."""

MOVES = [
    Move("dropping functions", _globals, _erase_unused),
    Move("cutting out ops", _cuttable(is_constant=False), _cut),
    Move("skipping ops", _stand_ins, _skip),
    Move("dropping results", _returned, _drop_results),
    Move("erasing unused ops", _removable_ops, _erase_unused),
    Move("making arguments of constants", _cuttable(is_constant=True), _cut),
    Move("dropping arguments", _unused_arguments, _drop_arguments),
    *LIGHTENING,
]
