// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// LLVM 20 has some of the changes that led to TOSA 1.0.

// CHECK-LABEL: func.func @shapes_arrive(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<8xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {value = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {value = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[ARG0]], %[[ARG1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[MUL]], %[[CONST_SHAPE]] : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[TILE]], %[[CONST_SHAPE_1]] : (tensor<4xi32>, !tosa.shape<2>) -> tensor<8xi32>
// CHECK-NEXT:    return %[[PAD]] : tensor<8xi32>
// CHECK-NEXT:  }
func.func @shapes_arrive(%x: tensor<2xi32>, %shift: tensor<1xi8>) -> tensor<8xi32> {
  %twice = tosa.const_shape {value = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %padding = tosa.const_shape {value = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.mul %x, %x, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %1 = tosa.tile %0, %twice : (tensor<2xi32>, !tosa.shape<1>) -> tensor<4xi32>
  %2 = tosa.pad %1, %padding : (tensor<4xi32>, !tosa.shape<2>) -> tensor<8xi32>
  return %2 : tensor<8xi32>
}

// -----

// CHECK-LABEL: func.func @accumulator_and_nan_mode(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x2x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xf32>) -> tensor<1x4x4x1xf32> {
// CHECK-NEXT:    %[[DEPTHWISE_CONV2D:.*]] = tosa.depthwise_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1x1x2x1xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
// CHECK-NEXT:    %[[REDUCE_MAX:.*]] = tosa.reduce_max %[[DEPTHWISE_CONV2D]] {axis = 3 : i32, nan_mode = "IGNORE"} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32>
// CHECK-NEXT:    return %[[REDUCE_MAX]] : tensor<1x4x4x1xf32>
// CHECK-NEXT:  }
func.func @accumulator_and_nan_mode(%x: tensor<1x4x4x2xf32>, %w: tensor<1x1x2x1xf32>, %b: tensor<2xf32>) -> tensor<1x4x4x1xf32> {
  %0 = tosa.depthwise_conv2d %x, %w, %b {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1x1x2x1xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %1 = tosa.reduce_max %0 {axis = 3 : i32, nan_mode = "IGNORE"} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32>
  return %1 : tensor<1x4x4x1xf32>
}
