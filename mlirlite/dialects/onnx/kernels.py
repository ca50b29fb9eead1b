"""What `onnx.Concat` computes."""

from ...evaluate import common_kernels
from ...evaluate.step import kernel

kernel("onnx.Concat")(common_kernels.concat)
