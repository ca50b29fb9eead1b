"""The scf dialect: loops and conditionals whose bodies are regions."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "scf",
    __name__,
    complete=False,
    parts=["canonicalize", "kernels", "passes", "releases"],
    families=["ops.loops", "ops.choices", "ops.parallel"],
)
