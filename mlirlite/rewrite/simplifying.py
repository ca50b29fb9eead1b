"""The sets of rules that `--simplify` runs, which each dialect adds to in a module named by `part`."""

from .rules import RuleSet

SIMPLIFY_PART = "simplify"

SIZES = RuleSet("sizes", part="sizes")
CONSTANTS = RuleSet("fold-constants", part=SIMPLIFY_PART)
ALGEBRA = RuleSet("fold-algebra", part=SIMPLIFY_PART)
