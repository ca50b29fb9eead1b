"""The quant dialect's types. Its ops are not modelled."""

from ...ir.dialect import Dialect
from .syntax import GRAMMAR

DIALECT = Dialect("quant", complete=False, package=__package__, grammar=GRAMMAR)
