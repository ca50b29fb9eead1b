"""The rules of `--tosa-legalize`, which say in TOSA's own ops what a target lacks."""

from __future__ import annotations

from ....rewrite.rules import RuleSet
from .. import DIALECT

ADOPT = RuleSet("tosa-legalize-adopt").of(DIALECT)
"""These run before narrowing, so that it sees TOSA's ops alone."""
LEGALIZE = RuleSet("tosa-legalize").of(DIALECT)
"""These run last, since `--simplify` would undo some of them."""
