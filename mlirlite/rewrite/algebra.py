"""The rules of `--fold-algebra`, which each dialect adds to in its `simplify` module."""

from .layout import SIMPLIFY_PART
from .rules import RuleSet

ALGEBRA = RuleSet("fold-algebra", part=SIMPLIFY_PART)
