"""The linalg dialect of LLVM 22. An op that only another release has is unregistered."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "linalg",
    __name__,
    complete=False,
    parts=["canonicalize", "kernels", "passes", "simplify", "releases", "costs"],
    families=["ops", "transforms", "packing.ops"],
)
