"""The rewrites of the linalg dialect. An op's rules are tried in the order of these files."""

FILES = ("sizes", "fills", "copies", "layout", "packing")
