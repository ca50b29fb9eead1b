"""The rewrites of the arith dialect. An op's rules are tried in the order of these files."""

FILES = ("bitwise", "casts", "comparisons", "extended", "floats", "integers", "select")
