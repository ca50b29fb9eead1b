"""VHLO, the versioned copy of StableHLO in a portable artifact.

Its bytecode is read as StableHLO, so no program holds its ops. As text they are unregistered.
"""

from ...ir.dialect import Dialect

DIALECT = Dialect("vhlo", __name__, complete=False, parts=["bytecode"])
