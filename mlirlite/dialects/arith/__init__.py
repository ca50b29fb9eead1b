"""The arith dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "arith",
    __name__,
    complete=True,
    parts=["canonicalize", "kernels", "simplify", "passes", "releases"],
    families=["ops"],
)
