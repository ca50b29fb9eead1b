"""What StableHLO's ops compute, by subject. Where the specification leaves a value open, it is XLA's."""

FILES = (
    "calls",
    "control",
    "conversions",
    "elementwise",
    "indexing",
    "layout",
    "numerics",
    "products",
    "random",
    "reductions",
    "sorting",
)
