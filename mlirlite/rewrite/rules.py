"""How a rewrite is declared: a named function on its root ops, whose docstring's first line is its rule."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar

from ..ir.definitions import OpDefinition
from ..ir.dialect import Dialect
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value


class Update:
    """A change to an op in place. An attribute or property set to None goes; operands go as for `create`."""

    def __init__(
        self,
        operands: Sequence[Value | Sequence[Value]] | None = None,
        attrs: Mapping[str, Attribute | None] = {},
        result_types: Sequence[Type] | None = None,
        properties: Mapping[str, Attribute | None] = {},
    ) -> None:
        self.operands = operands
        self.attrs = attrs
        self.result_types = result_types
        self.properties = properties


Folded = Value | Attribute | Sequence[Value | Attribute] | Update | None
"""What a fold returns: a value or a constant for each result, a change in place, or None for no match."""
Rewritten = Folded | Op | bool
"""A pattern may also return an op whose results replace the root's, or True for edits that it has made."""


class AnyOp:
    """As a root: every op whose definition passes a test, such as having a trait."""

    def __init__(self, test: Callable[[OpDefinition], object]) -> None:
        self.test = test


Root = OpDefinition | str | AnyOp
"""The ops that a rule is tried on: a definition with the forms that follow it, or every form of a name."""

Fold = TypeVar("Fold", bound=Callable[[Op], Folded])
Pattern = TypeVar("Pattern", bound=Callable[[Op, Any], Rewritten])


ANY_CONSTANT = AnyOp(lambda definition: definition.constant)


def _is_among(definition: OpDefinition, roots: tuple[Root, ...]) -> bool:
    if definition.family in roots or definition.name in roots:
        return True
    return AnyOp in map(type, roots) and any(root.test(definition) for root in roots if type(root) is AnyOp)


class Rule(NamedTuple):
    name: str
    summary: str
    roots: tuple[Root, ...]
    function: Callable[..., Any]
    is_fold: bool = False
    benefit: int = 1
    inexact: bool = False
    as_mlir_opt: bool = False
    since: int = 0
    after: Root | None = None
    """If given, it is tried only where such an op defines the first or the second operand."""
    place: tuple[str, int] = "", 0
    """Its dialect, and where its file stands in that dialect's `FILES`."""

    def applies_to(self, definition: OpDefinition) -> bool:
        return _is_among(definition, self.roots)

    def may_follow(self, *producers: OpDefinition | None) -> bool:
        return not self.after or any(known and _is_among(known, (self.after,)) for known in producers)

    def rank(self) -> tuple[object, ...]:
        """Sorts an op's rules: folds first, then by benefit, a user's before a dialect's, and those by file.

        Rules of one file keep the order of their definition.
        """
        return not self.is_fold, -self.benefit, self.place


class Choice(NamedTuple):
    """Which rules may run."""

    exact: bool = False
    disabled: Collection[str] = ()
    enabled: Collection[str] = ()
    """If any are named, the only patterns to run. Folds run regardless."""
    as_mlir_opt: bool = False
    """Whether to follow mlir-opt where it changes a value on purpose, or takes TOSA out of its rules."""

    def allows(self, rule: Rule) -> bool:
        if (rule.inexact and self.exact) or (rule.as_mlir_opt and not self.as_mlir_opt):
            return False
        is_enabled = rule.is_fold or not self.enabled or rule.name in self.enabled
        return is_enabled and rule.name not in self.disabled


RULE_SETS: "dict[str, RuleSet]" = {}


class RuleSet:
    """Rules that a pass runs together. A dialect adds its own in the module named `part`, if it has one."""

    _place = "", 0

    def __init__(self, name: str, part: str = "") -> None:
        self.name = name
        self.part = part
        self.rules: dict[tuple[str, tuple[Root, ...]], Rule] = {}
        RULE_SETS[name] = self

    def of(self, dialect: Dialect, file: str = "") -> Self:
        """The same set, for a dialect to add to. Its rules bear the dialect's name, and rank by `file`."""
        view = object.__new__(type(self))
        vars(view).update(vars(self))
        view._place = dialect.name, [*dialect.files(self.part)].index(file) if file else 0
        return view

    def __iter__(self) -> Iterator[Rule]:
        return iter([*self.rules.values()])  # Another thread may be adding rules.

    def __repr__(self) -> str:
        return f"<rules {self.name}>"

    def fold(
        self,
        *roots: Root,
        benefit: int = 1,
        inexact: bool = False,
        as_mlir_opt: bool = False,
        since: int = 0,
        after: Root | None = None,
    ) -> Callable[[Fold], Fold]:
        """Registers `function(op)`, which builds and changes nothing itself. Folds run before patterns."""
        return self._registrar(
            roots, "", inexact, as_mlir_opt, is_fold=True, benefit=benefit, since=since, after=after
        )

    def pattern(
        self,
        *roots: Root,
        benefit: int = 1,
        inexact: bool = False,
        as_mlir_opt: bool = False,
        since: int = 0,
        name: str = "",
        after: Root | None = None,
    ) -> Callable[[Pattern], Pattern]:
        """Registers `function(op, rewriter)`, which changes nothing unless it matches.

        For folds and patterns alike, a higher `benefit` is tried first; an `inexact` rule can change bits
        that the op leaves open; one that is `as_mlir_opt` can change others too, and runs only under that
        flag; and `since` is the first LLVM release that has what the rule builds.
        `after` spares the tries that must fail: it is an op that has to define one of the first two operands.
        A pattern that is given a `name` is listed under exactly that.
        """
        return self._registrar(roots, name, inexact, as_mlir_opt, benefit=benefit, since=since, after=after)

    def declare(self, name: str, function: Callable[..., bool], inexact: bool = False) -> Rule:
        """A rule on more than one op, which its pass tries by itself with `Applier.attempt`."""
        rule = self.rules[name, ()] = Rule(name, first_line(function), (), function, inexact=inexact)
        return rule

    def _registrar(
        self, roots: tuple[Root, ...], name: str, inexact: bool, as_mlir_opt: bool, **fields: Any
    ) -> Callable[[Any], Any]:
        if not roots or not all(isinstance(root, Root) for root in roots):
            raise TypeError('name the ops to try the rewrite on, as in @pattern("tosa.add")')
        fields |= {"inexact": inexact or as_mlir_opt, "as_mlir_opt": as_mlir_opt}

        def register(function: Any) -> Any:
            own = "-".join(filter(None, [self._place[0], function.__name__.replace("_", "-")]))
            rule = Rule(name or own, first_line(function), roots, function, place=self._place, **fields)
            # A function that is defined again, as in a notebook, takes the place of its old self.
            self.rules[rule.name, roots] = rule
            return function

        return register


def rules_for(definition: OpDefinition, sets: Sequence[RuleSet]) -> list[Rule]:
    """The rules to try on an op, in order."""
    for rules in sets:
        if definition.dialect and rules.part:
            definition.dialect.load(rules.part, definition.name)
    found = [rule for rules in sets for rule in rules if _is_among(definition, rule.roots)]
    return sorted(found, key=Rule.rank)


def first_line(function: Callable[..., Any]) -> str:
    return (function.__doc__ or "").strip().partition("\n")[0]


CANONICALIZE = RuleSet("canonicalize", part="canonicalize")
fold, pattern = CANONICALIZE.fold, CANONICALIZE.pattern
