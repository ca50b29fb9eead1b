"""The rewrites of the TOSA dialect. An op's rules are tried in the order of these files."""

FILES = ("arithmetic", "casts", "clamps", "concats", "layout", "logic", "padding", "reductions", "slices")
