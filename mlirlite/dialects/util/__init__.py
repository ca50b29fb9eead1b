"""IREE's util dialect. Its functions are registered. Of its other ops, a few can be run."""

from ...ir.definitions import Traits
from ...ir.dialect import Dialect


def runnable(name: str, statement: object) -> Traits:
    return {"kernel_module": f"{__name__}.kernels"}


DIALECT = Dialect("util", __name__, complete=False, families=["functions"], fallback=runnable)
