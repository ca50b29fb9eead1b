// RUN: mlirlite-opt %s --tosa-to-linalg-pipeline --tosa-to-arith --tosa-to-tensor --canonicalize --verify-rewrites \
// RUN:   | FileCheck %s --implicit-check-not=tosa.

// CHECK-LABEL: @a_transposed_convolution_is_decomposed_first
// CHECK: linalg.conv_2d_nhwc_fhwc
// CHECK: math.tanh
// CHECK: return
func.func @a_transposed_convolution_is_decomposed_first(%x: tensor<1x2x2x1xf32>, %w: tensor<2x2x2x1xf32>, %bias: tensor<2xf32>) -> tensor<*xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %x, %w, %bias, %zp, %zp {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1xf32>, tensor<2x2x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %1 = tosa.tanh %0 : (tensor<1x4x4x2xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
