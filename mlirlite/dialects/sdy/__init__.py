"""Shardy, in which JAX states shardings. Its ops are unregistered, but their bytecode is read."""

from ...ir.dialect import Dialect

DIALECT = Dialect(
    "sdy",
    __name__,
    complete=False,
    parts=["bytecode"],
    fallback=lambda name, statement: {"kernel_module": f"{__name__}.kernels"},
)
