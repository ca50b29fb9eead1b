func.func @f(%x: tensor<1x4x4x1xf16>, %b: tensor<1xf16>) -> tensor<1x4x4x1xf16> {
  %w = "tosa.const"() <{value = dense<3.0> : tensor<1x1x1x1xf16>}> : () -> tensor<1x1x1x1xf16>
  %0 = tosa.conv2d %x, %w, %b {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>) -> tensor<1x4x4x1xf16>
  %1 = tosa.mul %0, %w : (tensor<1x4x4x1xf16>, tensor<1x1x1x1xf16>) -> tensor<1x4x4x1xf16>
  %2 = tosa.clamp %1 {max_fp = 6.0 : f16, max_int = 0 : i64, min_fp = 0.0 : f16, min_int = 0 : i64, nan_mode = "IGNORE"} : (tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16>
  return %2 : tensor<1x4x4x1xf16>
}
