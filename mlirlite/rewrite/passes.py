"""What a pass is: a function of an op and a rewriter, whose keyword parameters are its options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..errors import MlirError, describe_exception
from ..ir.ops import Op
from .rewriter import Rewriter
from .rules import Choice, RuleSet, first_line

PASSES: "dict[str, Pass]" = {}
"""Those defined so far. `mlirlite.passes` finds the others."""


class Pass(NamedTuple):
    name: str
    function: Callable[..., None]
    title: str
    """What mlir-opt calls it in the heading of an IR dump."""
    on: str = ""
    """The op that it runs on. Given another, it runs on those directly inside."""
    rules: Sequence[RuleSet] = ()
    inexact: bool = False
    """Whether it is meant to change results' bits, other than by rules that say so."""
    reports: bool = False
    """Whether a command shows its progress, and then what it has removed."""
    mends: bool = False
    """Whether it makes valid what only older releases allowed, so that such a file is read for it."""
    specializes: bool = False
    """Whether it fits a private function to its callers, so that on other arguments it may give anything."""
    runs: Sequence[str] = ()
    """The passes that it runs by name. They are in `PASSES` once it has been found."""
    settings: Mapping[str, Any] = {}
    """The options given to it."""

    def __repr__(self) -> str:
        return f"<pass {self.name}>"

    @property
    def help(self) -> str:
        return first_line(self.function)

    def with_options(self, **settings: Any) -> "Pass":
        return self._replace(settings={**self.settings, **settings})

    def run(self, root: Op, rewriter: Rewriter) -> bool:
        """Whether it changed anything."""
        edits = rewriter.edits
        is_nested = self.on and self.on != root.name
        for op in [op for op in root.children() if op.name == self.on] if is_nested else [root]:
            work = partial(self._work, op, rewriter)
            for listener in reversed(rewriter.listeners):
                work = partial(listener.run_pass, self, op, work)
            work()
        return rewriter.edits != edits

    def _work(self, op: Op, rewriter: Rewriter) -> None:
        """The options that choose rules hold for the passes that this one runs, too."""
        outer, given = rewriter.choice, self.settings
        exact = outer.exact or given.get("exact", False)
        rewriter.root = op
        rewriter.choice = Choice(
            exact,
            (*outer.disabled, *given.get("disable_patterns", ())),
            given.get("enable_patterns", outer.enabled),
            as_mlir_opt=outer.as_mlir_opt and not exact,
        )
        try:
            self.function(op, rewriter, **given)
        except (MlirError, RecursionError):
            raise
        except Exception as error:
            problem = f"could not be rewritten: the pass '{self.name}' raised {describe_exception(error)}"
            raise rewriter.program.error(op, problem) from error
        finally:
            rewriter.choice = outer


def define_pass(
    name: str,
    *,
    on: str = "",
    rules: Sequence[RuleSet] = (),
    title: str = "",
    inexact: bool = False,
    reports: bool = False,
    mends: bool = False,
    specializes: bool = False,
    runs: Sequence[str] = (),
) -> Callable[[Callable[..., None]], Pass]:
    """Makes a pass of `function(root, rewriter, *, option=default)`. Its docstring's first line is its help.

    Options named `exact`, `disable_patterns` and `enable_patterns` choose among its `rules`.
    """

    def define(function: Callable[..., None]) -> Pass:
        heading = title or name.title().replace("-", "") + "Pass"
        PASSES[name] = Pass(name, function, heading, on, rules, inexact, reports, mends, specializes, runs)
        return PASSES[name]

    return define
