"""The conversion driver: rewrites each op that a target does not allow, once, and in source order.

A conversion is a set of patterns, a target, and a type converter. As in mlir-opt, an op is first folded, and
then given to the patterns; the ops that those build are converted in turn. Nothing else is cleaned up.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from ..errors import MlirError
from ..ir.definitions import RELEASE
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value
from .applying import Applier, load_rules
from .listener import Listener
from .rewriter import Rewriter, may_stand_for
from .rules import Rule, RuleSet, Update
from .selections import FOLDS

_UNREALIZED_CAST = "builtin.unrealized_conversion_cast"
_MAX_DEPTH = 100
"""A pattern on what a pattern built, and so on, this many times, is taken to be in a cycle."""

OpTest = Callable[[Op], bool]


def named(*names: str, but: Sequence[str] = ()) -> OpTest:
    """Tells the ops that have one of these names, or are of one of these dialects."""
    is_among = cache(lambda name: (name in names or name.partition(".")[0] in names) and name not in but)
    return lambda op: is_among(op.definition.name)


class Target(NamedTuple):
    illegal: OpTest
    """The ops that must be gone."""
    legal: OpTest | None = None
    """The ops to leave alone: by default, all the others. One that is neither is converted if it can be."""
    folds: RuleSet = FOLDS
    """Tried on an op before the patterns."""
    remedies: Mapping[str, str] = {}
    """What to tell of the ops, by name, that have no pattern here."""

    def leaves(self, op: Op) -> bool:
        return not self.illegal(op) and (not self.legal or self.legal(op))


class TypeConverter:
    """A subclass overrides what it needs. This one leaves all types as they are."""

    def convert(self, type: Type) -> Type:
        return type

    def cast(self, rewriter: Rewriter, value: Value, type: Type) -> Value | None:
        """Builds a cast where converted ops meet the others. Without one, an unrealized cast stands there."""
        return None


def convert(
    root: Op, rewriter: Rewriter, patterns: RuleSet, target: Target, types: TypeConverter | None = None
) -> None:
    """Converts `root` and the ops inside it. An illegal op that is left is an error."""
    load_rules(root, patterns)
    converting = ConversionRewriter(rewriter, patterns.name, types or TypeConverter(), target.folds)
    _Driver(converting, patterns, target).run(root)
    require_converted(root, rewriter, patterns, target)
    converting.finish()
    rewriter.root = root


def require_converted(root: Op, rewriter: Rewriter, patterns: RuleSet, target: Target) -> None:
    op = next(filter(target.illegal, root.walk()[1:]), None)
    if not op or any(listener.has_refused for listener in rewriter.listeners):
        return
    if tried := [f"'{rule.name}'" for rule in Applier(rewriter, patterns)[op.definition]]:
        reason = f"it does not match {' or '.join(tried)}"
    elif rewriter.release < RELEASE and op.definition.dialect:
        reason = f"no pattern takes it as LLVM {rewriter.release} has it; upgrade it with --syntax={RELEASE}"
    else:
        reason = target.remedies.get(op.name, "there is no pattern for it")
    raise rewriter.program.error(op, f"cannot be converted by '{patterns.name}': {reason}")


class ConversionRewriter(Rewriter):
    """What a conversion's patterns are given. Their op has its old types, and they build with the new ones.

    A value that replaces one of another type is cast back for its users, and `converted` sees through that.
    """

    __slots__ = ("_casts", "_conversions", "_folds", "_name", "_spent", "shared", "types")

    def __init__(self, rewriter: Rewriter, name: str, types: TypeConverter, folds: RuleSet = FOLDS) -> None:
        self.__dict__ = vars(rewriter)  # It is the same rewriter, with more methods.
        self._name = name
        self.types = types
        self._folds = Applier(self, folds)
        self._casts: dict[Op, None] = {}
        self._conversions: dict[Value, Value] = {}
        self._spent: list[Op] = []
        self.shared: set[Value] = set()
        """The values that had several uses when the conversion began."""

    def refusal(self, reason: str) -> MlirError:
        """To raise, when the op at hand cannot be converted."""
        return self.program.error(self.root, f"cannot be converted by '{self._name}': {reason}")

    def converted_type(self, type: Type) -> Type:
        return self.types.convert(type)

    def converted(self, value: Value) -> Value:
        """What stands for a value in its new type."""
        if (type := self.converted_type(value.type)) is value.type:
            return value
        if value.op in self._casts and value.op.operands[0].type is type:
            return value.op.operands[0]
        if value not in self._conversions:
            self._conversions[value] = self._cast(value, type).result
        return self._conversions[value]

    def convert_in_place(self, values: Iterable[Value]) -> None:
        """Gives results, or the arguments of blocks, their new types."""
        for value in values:
            if (type := self.converted_type(value.type)) is not value.type:
                cast = self._cast(value, value.type)
                self.replace_uses(value, cast.result)
                cast.set_operands([value])
                self.set_type(value, type)

    def replace(self, op: Op, values: Sequence[Value]) -> None:
        pairs = zip(values, op.results, strict=True)
        super().replace(
            op, [new if may_stand_for(new, old) else self._cast(new, old.type).result for new, old in pairs]
        )

    def erase_after(self, operands: Sequence[Value]) -> None:
        """Has the ops that define these erased in the end, where the op at hand was their only user."""
        self._spent += (value.op for value in operands if value.op and value not in self.shared)

    def _cast(self, value: Value, type: Type) -> Op:
        with self.after_definition(value):
            cast = self.create(_UNREALIZED_CAST, [value], type)
        self._casts[cast] = None
        return cast

    def finish(self) -> None:
        for op in self._spent:
            if op.is_dead:
                self.erase(op)
        for cast in reversed(self._casts):
            self.root = cast
            if cast.block and not cast.result.users:
                self.erase(cast)
            elif cast.block and (real := self.types.cast(self, cast.operands[0], cast.result.type)):
                self.replace(cast, [real])

    def fold(self, op: Op) -> tuple[Rule, list[Value]] | None:
        """Makes an op's folds in place. Gives the fold that would replace it, with any constants detached."""
        for rule in () if op.definition.constant else self._folds[op.definition]:
            outcome = rule.function(op)
            if isinstance(outcome, Update) and self._folds.attempt(rule, op, partial(_update, op, outcome)):
                return self.fold(op)
            if isinstance(outcome, Value | Attribute | Sequence):
                values = self._folds.materialize(op, outcome if isinstance(outcome, Sequence) else [outcome])
                if values and all(map(may_stand_for, values, op.results)) and values[0].op is not op:
                    return rule, values
        return None

    def folded(self, value: Value) -> Value:
        """For the one result of an op that was just built: what it folds to, in place of that op."""
        assert value.op
        root, found = self.root, self.fold(value.op)
        self.root = root
        if not found:
            return value
        [new] = found[1]
        if new.op and not new.op.block:
            self.insert(new.op)
        self.erase(value.op)
        return new


def _update(op: Op, change: Update, rewriter: Rewriter) -> bool:
    rewriter.update(op, change)
    return True


class _Driver(Listener):
    def __init__(self, rewriter: ConversionRewriter, patterns: RuleSet, target: Target) -> None:
        self._rewriter = rewriter
        self._folds = Applier(rewriter, target.folds)
        self._patterns = Applier(rewriter, patterns)
        self._target = target
        self._built: list[Op] = []

    def inserted(self, op: Op) -> None:
        self._built.append(op)

    def moved(self, op: Op) -> None:
        """It is no new op, and has its turn anyway."""

    def run(self, root: Op) -> None:
        ops = self._pending(root.walk())
        operands = (value for op in ops if self._patterns[op.definition] for value in op.operands)
        self._rewriter.shared = {value for value in operands if not value.has_one_use}
        self._fold(ops)
        self._rewriter.listeners.append(self)
        try:
            self._convert([op for op in root.walk() if self._patterns[op.definition]], 0)
        finally:
            self._rewriter.listeners.remove(self)

    def _is_live(self, op: Op) -> bool:
        return bool(op.block) or op is self._rewriter.program.root

    def _pending(self, ops: list[Op]) -> list[Op]:
        return [op for op in ops if not self._target.leaves(op) and self._is_live(op)]

    def _fold(self, ops: list[Op]) -> None:
        """As in mlir-opt, no fold sees what replaces another op, or makes a constant that cannot stay."""
        replaced: dict[Value, Value] = {}

        def replace(op: Op, values: list[Value], rewriter: Rewriter) -> bool:
            values = [replaced.get(value, value) for value in values]
            for constant in _detached(values):
                rewriter.insert(constant)
            rewriter.replace(op, values)
            replaced.update(zip(op.results, values))
            return True

        folds = [(op, *found) for op in ops if (found := self._rewriter.fold(op))]
        for op, rule, values in folds:
            new = _detached([value for value in values if value not in replaced])
            may_stay = all(self._target.leaves(each) or self._patterns[each.definition] for each in new)
            if may_stay and op.block:  # It may have gone with an op around it.
                self._folds.attempt(rule, op, partial(replace, op, values))

    def _convert(self, ops: list[Op], depth: int) -> None:
        for op in self._pending(ops):
            self._built = []
            rule = self._patterns.apply(op) if self._is_live(op) else None
            if rule and (built := self._pending(self._built)):
                if depth == _MAX_DEPTH:
                    raise self._rewriter.refusal(f"'{rule.name}' is in a cycle that does not end")
                self._fold(built)
                self._convert(self._built, depth + 1)


def _detached(values: list[Value]) -> list[Op]:
    return [value.op for value in values if value.op and not value.op.block]
