"""torch-mlir's ops for what linalg cannot say: scans, scatters, sorts and attention."""

from ...ir.dialect import Dialect

DIALECT = Dialect("tm_tensor", __name__, complete=False, families=["ops"], parts=["kernels"])
