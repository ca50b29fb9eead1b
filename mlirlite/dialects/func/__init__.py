"""The func dialect."""

from ...ir.dialect import Dialect

DIALECT = Dialect("func", __name__, complete=True, parts=["kernels"], families=["ops"])
