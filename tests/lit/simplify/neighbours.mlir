// RUN: mlirlite-opt %s --simplify | FileCheck %s

// CHECK-LABEL: @norm_first
// CHECK: tosa.conv2d %
// CHECK-NEXT: return
func.func @norm_first(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x4x4x2xf32>
  %3 = tosa.add %2, %0 : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x4x4x2xf32>
  %4 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2x3x3x2xf32>}> : () -> tensor<2x3x3x2xf32>
  %5 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2xf32>}> : () -> tensor<2xf32>
  %6 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.conv2d %3, %4, %5, %6, %6 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x3x3x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  return %7 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @cropped
// CHECK: tosa.transpose_conv2d %
// CHECK-NEXT: return
func.func @cropped(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2x3x3x2xf32>}> : () -> tensor<2x3x3x2xf32>
  %1 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<2xf32>}> : () -> tensor<2xf32>
  %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = tosa.transpose_conv2d %arg0, %0, %1, %2, %2 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x3x3x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x2xf32>
  %4 = tosa.const_shape {values = dense<[0, 1, 2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.const_shape {values = dense<[1, 4, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.slice %3, %4, %5 : (tensor<1x6x6x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
  %7 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %6, %7, %8 : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x4x4x2xf32>
  %10 = tosa.add %9, %7 : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x4x4x2xf32>
  return %10 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @flattened
// CHECK: tosa.reshape %
// CHECK-NEXT: tosa.matmul %
// CHECK-NEXT: return
func.func @flattened(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x1x3xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x4x4xf32>
  %1 = tosa.const_shape {values = dense<[1, 1, 32]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<1x2x4x4xf32>, !tosa.shape<3>) -> tensor<1x1x32xf32>
  %3 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x32x3xf32>}> : () -> tensor<1x32x3xf32>
  %4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.matmul %2, %3, %4, %4 : (tensor<1x1x32xf32>, tensor<1x32x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x3xf32>
  return %5 : tensor<1x1x3xf32>
}

// CHECK-LABEL: @token_mixing
// CHECK: tosa.reshape %
// CHECK-NEXT: tosa.abs %
// CHECK-NEXT: tosa.matmul %
// CHECK-NEXT: tosa.tanh %
// CHECK-NEXT: return
func.func @token_mixing(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x3x2xf32> {
  %0 = tosa.const_shape {values = dense<[1, 16, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xf32>, !tosa.shape<3>) -> tensor<1x16x2xf32>
  %2 = tosa.abs %1 : (tensor<1x16x2xf32>) -> tensor<1x16x2xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 1>} : (tensor<1x16x2xf32>) -> tensor<1x2x16xf32>
  %4 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1x16x3xf32>}> : () -> tensor<1x16x3xf32>
  %5 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.matmul %3, %4, %5, %5 : (tensor<1x2x16xf32>, tensor<1x16x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3xf32>
  %7 = tosa.tanh %6 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x3xf32>) -> tensor<1x3x2xf32>
  return %8 : tensor<1x3x2xf32>
}

// CHECK-LABEL: @tiled_weights
// CHECK: tosa.reshape %
// CHECK-NEXT: tosa.slice %
// CHECK-NEXT: tosa.reshape %
// CHECK-NEXT: tosa.matmul %
// CHECK-NEXT: tosa.reshape %
// CHECK-NEXT: return
func.func @tiled_weights(%arg0: tensor<1x4x4x2xf32>) -> tensor<16x1x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 2, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x2xf32>, !tosa.shape<3>) -> tensor<1x2x16xf32>
  %2 = tosa.const_shape {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.slice %1, %2, %3 : (tensor<1x2x16xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x3xf32>
  %5 = tosa.const_shape {values = dense<[16, 1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.reshape %arg0, %5 : (tensor<1x4x4x2xf32>, !tosa.shape<3>) -> tensor<16x1x2xf32>
  %7 = tosa.const_shape {values = dense<[16, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.tile %4, %7 : (tensor<1x2x3xf32>, !tosa.shape<3>) -> tensor<16x2x3xf32>
  %9 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %10 = tosa.matmul %6, %8, %9, %9 : (tensor<16x1x2xf32>, tensor<16x2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<16x1x3xf32>
  return %10 : tensor<16x1x3xf32>
}

// CHECK-LABEL: @leaky_relu
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.maximum %
// CHECK-NEXT: return
func.func @leaky_relu(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %1 = tosa.maximum %arg0, %0 : (tensor<1x4x4x2xf32>, tensor<1x1x1x1xf32>) -> tensor<1x4x4x2xf32>
  %2 = tosa.minimum %arg0, %0 : (tensor<1x4x4x2xf32>, tensor<1x1x1x1xf32>) -> tensor<1x4x4x2xf32>
  %3 = "tosa.const"() <{values = dense<1.000000e-01> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %2, %3, %4 : (tensor<1x4x4x2xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x4x4x2xf32>
  %6 = tosa.add %1, %5 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %6 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @expanded
// CHECK: tosa.slice %
// CHECK-NEXT: tosa.add %
// CHECK-NEXT: return
func.func @expanded(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
  %3 = tosa.const_shape {values = dense<[1, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.tile %2, %3 : (tensor<1x4x4x1xf32>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
  %5 = tosa.add %arg0, %4 : (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %5 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @slices
// CHECK: tosa.slice %
// CHECK-NEXT: return
func.func @slices(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x4x1xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
  %3 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.const_shape {values = dense<[1, 2, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %2, %3, %4 : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x4x1xf32>
  return %5 : tensor<1x2x4x1xf32>
}

// CHECK-LABEL: @pads
// CHECK: tosa.pad %
// CHECK-NEXT: return
func.func @pads(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x6x4x2xf32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<1x4x4x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x5x4x2xf32>
  %3 = tosa.pad %2, %0, %1 : (tensor<1x5x4x2xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x6x4x2xf32>
  return %3 : tensor<1x6x4x2xf32>
}

// CHECK-LABEL: @split_and_joined
// CHECK-NEXT: return
func.func @split_and_joined(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
  %3 = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.slice %arg0, %3, %1 : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x1xf32>
  %5 = tosa.concat %2, %4 {axis = 3 : i32} : (tensor<1x4x4x1xf32>, tensor<1x4x4x1xf32>) -> tensor<1x4x4x2xf32>
  return %5 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @reversed_twice
// CHECK-NEXT: return
func.func @reversed_twice(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = tosa.reverse %arg0 {axis = 1 : i32} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  %1 = tosa.identity %0 : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  %2 = tosa.reverse %1 {axis = 1 : i32} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %2 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @strided
// CHECK: tosa.reshape %
// CHECK-NEXT: tosa.slice %
// CHECK-NEXT: tosa.reshape %
// CHECK-NEXT: return
func.func @strided(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x4x4xf32>
  %1 = "tosa.const"() <{values = dense<[[4, 6, 12, 14, 20, 22, 28, 30]]> : tensor<1x8xi32>}> : () -> tensor<1x8xi32>
  %2 = tosa.const_shape {values = dense<[1, 32, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.reshape %0, %2 : (tensor<1x2x4x4xf32>, !tosa.shape<3>) -> tensor<1x32x1xf32>
  %4 = tosa.gather %3, %1 : (tensor<1x32x1xf32>, tensor<1x8xi32>) -> tensor<1x8x1xf32>
  %5 = tosa.const_shape {values = dense<[1, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %6 = tosa.reshape %4, %5 : (tensor<1x8x1xf32>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
  %7 = tosa.transpose %6 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %7 : tensor<1x2x2x2xf32>
}
