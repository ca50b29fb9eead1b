"""The complex dialect, of which only the constant is registered."""

from ...ir.dialect import Dialect

DIALECT = Dialect("complex", __name__, complete=False, parts=["kernels"], families=["ops"])
