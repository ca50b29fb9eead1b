"""How a rewrite is declared: a named function on its root ops, whose docstring's first line is its rule."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..ir.definitions import OpDefinition
from ..ir.interned import Attribute, Type
from ..ir.ops import Op, Value

if TYPE_CHECKING:
    from .rewriter import Rewriter


class Update:
    """A change to an op in place. An attribute set to None is removed; operands go as for `create`."""

    def __init__(
        self,
        operands: Sequence[Value | Sequence[Value]] | None = None,
        attrs: Mapping[str, Attribute | None] = {},
        result_types: Sequence[Type] | None = None,
    ) -> None:
        self.operands = operands
        self.attrs = attrs
        self.result_types = result_types


Folded = Value | Attribute | Sequence[Value | Attribute] | Update | None
"""What a fold returns: a value or a constant for each result, a change in place, or None for no match."""
Rewritten = Folded | Op | bool
"""A pattern may also return an op whose results replace the root's, or True for edits that it has made."""

Root = OpDefinition | str
"""The ops that a rule is tried on: a definition, or an op's name."""
ANY_COMMUTATIVE = OpDefinition("any commutative op")

Fold = TypeVar("Fold", bound=Callable[[Op], Folded])
Pattern = TypeVar("Pattern", bound="Callable[[Op, Rewriter], Rewritten]")


class Rule(NamedTuple):
    name: str
    summary: str
    roots: tuple[Root, ...]
    function: Callable[..., Any]
    is_fold: bool
    benefit: int
    inexact: bool
    since: int

    def applies_to(self, definition: OpDefinition) -> bool:
        if definition in self.roots or definition.name in self.roots:
            return True
        return definition.commutative and ANY_COMMUTATIVE in self.roots


RULES: dict[tuple[str, tuple[Root, ...]], Rule] = {}
"""Every rule registered so far, in order, by its name and roots."""


def fold(*roots: Root, benefit: int = 1, inexact: bool = False, since: int = 0) -> Callable[[Fold], Fold]:
    """Registers `function(op)`, which builds and changes nothing itself. Folds run before patterns."""
    return _registrar(roots, True, benefit, inexact, since)


def pattern(
    *roots: Root, benefit: int = 1, inexact: bool = False, since: int = 0, name: str = ""
) -> Callable[[Pattern], Pattern]:
    """Registers `function(op, rewriter)`, which changes nothing unless it matches.

    For folds and patterns alike, a higher `benefit` is tried first; an `inexact` rule can change a
    result's bits; and `since` is the first LLVM release that has what the rule builds.
    A pattern that is given a `name` is listed under exactly that.
    """
    return _registrar(roots, False, benefit, inexact, since, name)


def _default_name(function: Callable[..., Any]) -> str:
    """The function's name with dashes. One of our own dialects puts its name in front."""
    name = function.__name__.replace("_", "-")
    match str(function.__module__).split("."):
        case ["mlirlite", "dialects", dialect, *_]:
            return f"{dialect}-{name}"
    return name


def _registrar(
    roots: tuple[Root, ...], is_fold: bool, benefit: int, inexact: bool, since: int, name: str = ""
) -> Callable[[Any], Any]:
    if not roots or not all(isinstance(root, Root) for root in roots):
        raise TypeError('name the ops to try the rewrite on, as in @pattern("tosa.add")')

    def register(function: Any) -> Any:
        summary = (function.__doc__ or "").strip().partition("\n")[0]
        rule = Rule(
            name or _default_name(function), summary, roots, function, is_fold, benefit, inexact, since
        )
        # A function that is defined again, as in a notebook, takes the place of its old self.
        RULES[rule.name, roots] = rule
        return function

    return register
