"""Shardy, in which JAX states shardings. Its ops are unregistered, but their bytecode is read."""

from ...ir.dialect import Dialect

CONSTRAINTS = "sdy.sharding_constraint", "sdy.reshard", "sdy.propagation_barrier"
"""The ops that give their operand, and only say how to share it out among devices."""

DIALECT = Dialect(
    "sdy",
    __name__,
    complete=False,
    parts=["bytecode"],
    fallback=lambda name, statement: {"kernel_module": f"{__name__}.kernels", "may_be_inlined": True},
)
