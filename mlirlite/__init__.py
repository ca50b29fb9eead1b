"""mlir-opt --canonicalize for tosa, tensor and arith, in pure Python."""

__version__ = "0.1.0"
