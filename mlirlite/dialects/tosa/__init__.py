"""The TOSA dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "tosa",
    __name__,
    complete=True,
    parts=["canonicalize", "kernels", "sizes", "simplify", "passes", "releases", "costs"],
    families=[
        "ops.shapes",
        "ops.elementwise",
        "ops.layout",
        "ops.windows",
        "ops.matrices",
        "ops.scaling",
        "ops.control",
    ],
)
