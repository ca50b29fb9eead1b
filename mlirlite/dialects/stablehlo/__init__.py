"""The StableHLO dialect, at version 1.17. What only another version has is unregistered."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "stablehlo",
    __name__,
    complete=False,
    parts=["bytecode", "canonicalize", "sizes", "simplify", "costs", "kernels"],
    families=[
        "ops.constants",
        "ops.elementwise",
        "ops.layout",
        "ops.slicing",
        "ops.products",
        "ops.control",
        "ops.reductions",
        "ops.indexing",
        "ops.calls",
        "ops.numerics",
        "ops.communication",
    ],
)
