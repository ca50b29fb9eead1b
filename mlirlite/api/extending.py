"""What a user adds to mlirlite: passes, sets of rules, and facts about the ops of other dialects."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from inspect import Parameter, signature

from ..dialects import find_definition, find_dialect
from ..errors import MlirError
from ..ir.argument_checks import mistake
from ..ir.ops import Op
from ..passes import find_pass
from ..rewrite import passes, rules
from ..rewrite.conversion import Target, named, require_converted
from ..rewrite.greedy import apply_greedily
from ..rewrite.rewriter import Rewriter
from ..syntax.unregistered.definitions import declare

_USERS_PASSES: set[str] = set()


def define_pass(
    name: str, *, on: str = "", inexact: bool = False
) -> Callable[[Callable[..., None]], passes.Pass]:
    """Makes a pass of `function(root, rewriter, *, option=default)`, whose docstring is its help.

    `on` names the op that it runs on, such as `func.func`; by default, the module. An `inexact` pass is meant
    to change results' bits, so `--verify-rewrites` compares it within a tolerance.
    """
    _reserve(name)
    if on and not _may_hold_ops(on):
        raise MlirError(f"a pass runs on an op that holds others, such as 'func.func', and not on '{on}'")

    def define(function: Callable[..., None]) -> passes.Pass:
        for option in list(signature(function).parameters.values())[2:]:
            if option.kind is not Parameter.KEYWORD_ONLY or option.default is Parameter.empty:
                form = f"(root, rewriter, *, {option.name}=...)"
                raise TypeError(f"a pass's options follow a `*`, and have defaults: {form}")
        return passes.define_pass(name, on=on, inexact=inexact)(function)

    return define


class RuleSet(rules.RuleSet):
    """Folds and patterns that run only as the pass of this name, or when a pass calls `apply`.

    With `illegal`, it is a conversion: the ops or dialects of those names must be gone when it is done.
    """

    def __init__(
        self, name: str, help: str = "", *, inexact: bool = False, illegal: str | Iterable[str] = ()
    ) -> None:
        self._illegal = [illegal] if isinstance(illegal, str) else [*illegal]
        for op_name in self._illegal:
            if not isinstance(op_name, str):
                raise mistake("the name of an op or a dialect", op_name)
            try:
                if "." in op_name:
                    find_definition(op_name)
            except LookupError as error:
                raise MlirError(f"'{name}' is to convert an {error}") from None
        _reserve(name)
        super().__init__(name)

        def run(
            root: Op, rewriter: Rewriter, *, exact: bool = False, disable_patterns: tuple[str, ...] = ()
        ) -> None:
            self.apply(root, rewriter)

        run.__doc__ = help or "Apply a set of rules."
        passes.define_pass(name, rules=[self], inexact=inexact)(run)

    def apply(self, root: Op, rewriter: Rewriter) -> None:
        """Rewrites the ops inside `root` until no rule matches, and erases those that are left unused."""
        outer = rewriter.root
        apply_greedily(root, rewriter, [self])
        require_converted(root, rewriter, self, Target(named(*self._illegal)))
        rewriter.root = outer


def _may_hold_ops(name: str) -> bool:
    try:
        definition = find_definition(name)
    except LookupError:
        return False
    return "." in name and (not definition.dialect or definition.regions != 0)


def _reserve(name: str) -> None:
    """A user's pass may be defined again, as in a notebook, but may not take the place of one of ours."""
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z][\w-]*", name):
        raise TypeError(f'name the pass as its flag is to be, as in "scale-weights", not {name!r}')
    if name not in _USERS_PASSES and (find_pass(name) or name in rules.RULE_SETS):
        raise MlirError(f"mlirlite has its own pass or rules named '{name}'")
    _USERS_PASSES.add(name)


def declare_op(*names: str, pure: bool = False, commutative: bool = False, terminator: bool = False) -> None:
    """Tells what ops of an unregistered dialect are, for the whole process.

    A `pure` op is erased when unused, and merged with an equal one; the order of a `commutative` op's
    operands does not count; a `terminator` ends its block, and stays.
    """
    for name in names:
        if not isinstance(name, str):
            raise mistake("an op's name", name, "give several as arguments of their own")
        dialect = find_dialect(name)
        if "." not in name:
            raise MlirError(f"'{name}' is no op's name, which has a dialect, as in 'my.add'")
        if dialect and (dialect.is_closed or dialect.find(name)):
            raise MlirError(f"'{name}' cannot be declared, since mlirlite has its own definition of such ops")
        declare(name, pure=pure, commutative=commutative, terminator=terminator)
