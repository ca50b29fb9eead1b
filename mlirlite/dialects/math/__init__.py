"""The math dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "math", __name__, complete=False, parts=["canonicalize", "kernels", "simplify"], families=["ops"]
)
