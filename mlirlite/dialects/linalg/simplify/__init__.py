"""What linalg adds to the steps of `--simplify`."""

FILES = ("interfaces", "generics", "fused_norms")
