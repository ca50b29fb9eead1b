"""`affine.apply`, `affine.min` and `affine.max`. The dialect's other ops are not registered."""

from ...ir.dialect import Dialect

DIALECT = Dialect("affine", __name__, complete=False, parts=["canonicalize", "kernels"], families=["ops"])
