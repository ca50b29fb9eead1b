// RUN: mlirlite-opt %s --tosa-to-linalg-named | FileCheck %s --check-prefixes=CHECK,FHWC
// RUN: mlirlite-opt %s --tosa-to-linalg-named=prefer-conv2d-kernel-layout-hwcf | FileCheck %s --check-prefixes=CHECK,HWCF

// CHECK-LABEL: @an_image_is_padded_with_its_zero_point
// CHECK: tensor.pad %arg0 low[0, 1, 1, 0] high[0, 1, 1, 0]
// CHECK: tensor.yield %c-7_i8
// FHWC: linalg.conv_2d_nhwc_fhwc_q {{.*}} ins(%padded, %arg1, %c-7_i32,
// HWCF: linalg.transpose ins(%arg1 {{.*}} permutation = [1, 2, 3, 0]
// HWCF: linalg.conv_2d_nhwc_hwcf_q {{.*}} ins(%padded, %transposed, %c-7_i32,
func.func @an_image_is_padded_with_its_zero_point(%x: tensor<1x4x4x2xi8>, %w: tensor<5x3x3x2xi8>, %bias: tensor<5xi32>) -> tensor<1x4x4x5xi32> {
  %zp = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %x, %w, %bias, %zp, %zp {acc_type = i32, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x4x4x2xi8>, tensor<5x3x3x2xi8>, tensor<5xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x5xi32>
  return %0 : tensor<1x4x4x5xi32>
}

// CHECK-LABEL: @sums_are_kept_in_the_accumulator_type
// CHECK: %[[SUMS:.*]] = linalg.conv_3d_ndhwc_dhwcf {{.*}} -> tensor<1x1x1x1x5xf32>
// CHECK: tosa.cast %[[SUMS]]
func.func @sums_are_kept_in_the_accumulator_type(%x: tensor<1x2x2x2x3xf16>, %w: tensor<5x2x2x2x3xf16>, %bias: tensor<1xf16>) -> tensor<1x1x1x1x5xf16> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.conv3d %x, %w, %bias, %zp, %zp {acc_type = f32, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>, dilation = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x3xf16>, tensor<5x2x2x2x3xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1x5xf16>
  return %0 : tensor<1x1x1x1x5xf16>
}

// CHECK-LABEL: @depthwise_with_a_dynamic_height
// CHECK: arith.divui
// CHECK: linalg.depthwise_conv_2d_nhwc_hwcm {{.*}} -> tensor<1x?x3x2x3xf32>
// CHECK: tensor.collapse_shape
// CHECK: arith.addf
func.func @depthwise_with_a_dynamic_height(%x: tensor<1x?x4x2xf32>, %w: tensor<2x2x2x3xf32>, %bias: tensor<6xf32>) -> tensor<1x?x3x6xf32> {
  %zp = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.depthwise_conv2d %x, %w, %bias, %zp, %zp {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 1>} : (tensor<1x?x4x2xf32>, tensor<2x2x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x3x6xf32>
  return %0 : tensor<1x?x3x6xf32>
}

// CHECK-LABEL: @pools
// CHECK: tensor.pad
// CHECK: tensor.yield %c-128_i8
// CHECK: linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
// CHECK: linalg.pooling_nhwc_sum
// CHECK: tosa.apply_scale
func.func @pools(%x: tensor<1x3x3x2xi8>) -> tensor<1x1x1x2xi8> {
  %zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xi8>) -> tensor<1x2x2x2xi8>
  %1 = tosa.avg_pool2d %0, %zp, %zp {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x2xi8>
  return %1 : tensor<1x1x1x2xi8>
}

// CHECK-LABEL: @other_ops_stay
// CHECK: linalg.transpose ins(%arg0
// CHECK: %[[PRODUCT:.*]] = linalg.batch_matmul ins(%arg0, %transposed :
// CHECK: tosa.tanh %[[PRODUCT]]
func.func @other_ops_stay(%x: tensor<1x3x2xf32>) -> tensor<1x3x3xf32> {
  %zp = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<1x3x2xf32>) -> tensor<1x2x3xf32>
  %1 = tosa.matmul %x, %0, %zp, %zp : (tensor<1x3x2xf32>, tensor<1x2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3xf32>
  %2 = tosa.tanh %1 : (tensor<1x3x3xf32>) -> tensor<1x3x3xf32>
  return %2 : tensor<1x3x3xf32>
}
