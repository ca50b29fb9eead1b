"""The ub dialect, of which only the poison is registered."""

from ...ir.dialect import Dialect

DIALECT = Dialect("ub", __name__, complete=False, parts=["kernels"], families=["ops"])
