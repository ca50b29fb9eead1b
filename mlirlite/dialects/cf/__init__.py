"""The cf dialect: branches between the blocks of a region."""

from ...ir.dialect import Dialect

DIALECT = Dialect("cf", __name__, complete=False, parts=["canonicalize", "kernels"], families=["ops"])
