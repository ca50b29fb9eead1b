"""The builtin dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "builtin", __name__, complete=True, parts=["kernels", "passes"], families=["module", "casts"]
)
