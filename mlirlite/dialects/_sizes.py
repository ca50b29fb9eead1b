"""The rules that make sizes known. A dialect adds its own in a module named `sizes`."""

from ..rewrite.rules import RuleSet

SIZES = RuleSet("sizes", part="sizes")
