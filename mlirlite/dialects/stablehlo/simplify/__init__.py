"""What StableHLO adds to the steps of `--simplify`."""

FILES = ("interfaces", "elementwise", "broadcasts", "slices", "products", "control")
