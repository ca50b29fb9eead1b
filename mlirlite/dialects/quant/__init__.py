"""The quant dialect's types. Its ops are not registered."""

from ...ir.dialect import Dialect

DIALECT = Dialect("quant", __name__, complete=False, parts=["bytecode"], families=["syntax"])
