"""Rewrites of `scf.while`."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.ops import Block, Op, Value
from ....rewrite.rewriter import Rewriter
from ....rewrite.rules import CANONICALIZE, Update
from ...arith.attributes import INTEGER_PREDICATES
from ...arith.ops import CMPI
from .. import DIALECT
from ..ops.choices import IF
from ..ops.loops import WHILE
from .common import inlined, is_bare, rebuilt, truth

rules = CANONICALIZE.of(DIALECT, "whiles")

_OPPOSITES = [{"eq", "ne"}, {"slt", "sge"}, {"sle", "sgt"}, {"ult", "uge"}, {"ule", "ugt"}]


@rules.pattern(WHILE)
def condition_holds_in_body(op: Op, rewriter: Rewriter) -> bool:
    """the body's argument -> true, if it is passed the loop's condition"""
    condition, *passed = op.body.terminator.operands
    arguments = [x for x, value in zip(_after(op).arguments, passed) if value is condition and x.users]
    if arguments:
        true = truth(rewriter, True)
        for argument in arguments:
            rewriter.replace_uses(argument, true)
    return bool(arguments)


@rules.pattern(WHILE)
def comparison_holds_in_body(op: Op, rewriter: Rewriter) -> bool:
    """cmpi in the body -> true or false, if the loop's condition has just made that or the opposite test"""
    condition, *passed = op.body.terminator.operands
    if not (test := condition.defined_by(CMPI)):
        return False
    changed = False
    for argument, value in zip(_after(op).arguments, passed):
        for side in (side for side in (0, 1) if test.operands[side] is value):
            repeated = (argument, test.operands[1]) if side == 0 else (test.operands[0], argument)
            for user in [
                x for x in reversed(argument.users) if x.definition is CMPI and x.operands == repeated
            ]:
                words = {INTEGER_PREDICATES.word(x.attrs["predicate"]) for x in (test, user)}
                if len(words) == 1 or words in _OPPOSITES:
                    rewriter.replace(user, [truth(rewriter, len(words) == 1)])
                    changed = True
    return changed


@rules.pattern(WHILE)
def align_passed_arguments(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """while(x, y) {condition(c) y, x} -> while(x, y) {condition(c) x, y}, with the users swapped to match"""
    end, arguments, after = op.body.terminator, op.body.arguments, _after(op)
    condition, *passed = end.operands
    if passed == arguments or len(passed) != len(arguments) or set(passed) != set(arguments):
        return None
    rewriter.update(end, Update([condition, *arguments]))
    new = rebuilt(rewriter, op, op.operands, op.operand_types)
    with rewriter.modifying(new):
        receivers = dict(zip(passed, after.arguments))
        after.arguments = [receivers[argument] for argument in arguments]
    results: dict[Value, Value] = dict(zip(arguments, new.results))
    return [results[value] for value in passed]


@rules.pattern(WHILE)
def move_if_into_body(op: Op, rewriter: Rewriter) -> Sequence[Value] | None:
    """while {r = if(c) {a} else {yield y}; condition(c) r} do {b} -> while {condition(c) y} do {a; b}"""
    before, after, end = op.body, _after(op), op.body.terminator
    choice = end.previous
    if not choice or choice.definition is not IF or choice.operands[0] is not end.operands[0]:
        return None
    if not all(map(is_bare, choice.regions[1].blocks)):
        return None
    inside = [inner for inner in choice.body for inner in inner.walk()]
    needed = [value for value in choice.regions[0].captured_values() if value.block is before]
    new = rebuilt(rewriter, op, op.operands, op.result_types + [value.type for value in needed])
    for value in needed:
        rewriter.replace_uses_in(inside, value, rewriter.add_argument(after, value.type))
    with rewriter.at_start(after):
        computed = dict(zip(choice.results, inlined(rewriter, choice.body)))
    # Each copy of a result gets its value. mlir-opt serves only the first.
    for argument, value in zip(after.arguments, end.operands[1:]):
        if value in computed:
            rewriter.replace_uses(argument, computed[value])
    rewriter.update(end, Update([*end.operands, *needed]))
    rewriter.replace(choice, choice.regions[1].blocks[0].terminator.operands if choice.results else ())
    return new.results[: len(op.results)]


def _after(loop: Op) -> Block:
    return loop.regions[1].blocks[0]
