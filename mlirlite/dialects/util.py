"""IREE's functions. Its other ops are not modelled."""

from ..ir.definitions import Dialect
from .func.ops import define_functions

DIALECT = Dialect("util", complete=False)

FUNC, RETURN = define_functions(DIALECT)
