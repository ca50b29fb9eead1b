"""The rewrites of the scf dialect. An op's rules are tried in the order of these files."""

FILES = ("pairs", "choices", "loops", "whiles", "parallel", "links")
