"""The tensor dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "tensor",
    __name__,
    complete=True,
    parts=["canonicalize", "kernels", "simplify", "releases"],
    families=["ops.basic", "ops.layout", "ops.indexing"],
)
