"""What a dialect knows of other LLVM releases than the default: the `RELEASES` of its module `releases`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from .definitions import OpDefinition
    from .ops import Op
    from .program import Program


class Releases(NamedTuple):
    """The last three are given all the ops that bear the dialect's name, in source order."""

    find: Callable[[str], OpDefinition | None] = lambda name: None
    """The op of a name that only other releases have."""
    more_forms: Callable[[str], Sequence[OpDefinition]] = lambda name: ()
    """An op's forms besides its `other_forms`. They name the attributes that bytecode stores."""
    adapt: Callable[[Program, Sequence[Op]], None] = lambda program, ops: None
    """Tells which release wrote the ops, and gives them its definitions."""
    tolerate: Callable[[Sequence[Op]], int] = lambda ops: 0
    """Lets pass what only older releases allowed, in a file that shows no other age, and counts those ops."""
    upgrade: Callable[[Any, Sequence[Op]], None] = lambda rewriter, ops: None
    """Rewrites each op that is in an older form, so that the default release has it."""
