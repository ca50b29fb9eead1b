"""Of ONNX, only the concat is registered."""

from ...ir.dialect import Dialect

DIALECT = Dialect("onnx", __name__, complete=False, parts=["canonicalize", "kernels"], families=["ops"])
