// RUN: mlirlite-opt %s --tosa-optional-decompositions | FileCheck %s

// CHECK-LABEL: func.func @padded_integer_depthwise(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x2xi8>, %[[ARG2:[^ ,:]+]]: tensor<2xi32>) -> tensor<1x3x2x2xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[1, 3, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[1, 1, 1, 1, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[CONST_SHAPE_3:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0, 0, 0]> : tensor<10xindex>} : () -> !tosa.shape<10>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<3> : tensor<1x1x1x1xi32>}> : () -> tensor<1x1x1x1xi32>
// CHECK-NEXT:    %[[CONST_3:.*]] = "tosa.const"() <{values = dense<3> : tensor<1x1x1x1x1xi32>}> : () -> tensor<1x1x1x1x1xi32>
// CHECK-NEXT:    %[[CONST_SHAPE_4:.*]] = tosa.const_shape {values = dense<[1, 2, 2, 1, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE_4]] : (tensor<1x2x2x1xi8>, !tosa.shape<5>) -> tensor<1x2x2x1x1xi8>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[RESHAPE]] : (tensor<1x2x2x1x1xi8>) -> tensor<1x2x2x1x1xi32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[ARG1]] : (tensor<1x1x1x2xi8>) -> tensor<1x1x1x2xi32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[CAST]], %[[CONST_3]] : (tensor<1x2x2x1x1xi32>, tensor<1x1x1x1x1xi32>) -> tensor<1x2x2x1x1xi32>
// CHECK-NEXT:    %[[SUB_1:.*]] = tosa.sub %[[CAST_1]], %[[CONST_2]] : (tensor<1x1x1x2xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x2xi32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[SUB]], %[[CONST_SHAPE_3]], %[[CONST_1]] : (tensor<1x2x2x1x1xi32>, !tosa.shape<10>, tensor<1xi32>) -> tensor<1x3x2x1x1xi32>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[SUB_1]], %[[CONST_SHAPE_2]] : (tensor<1x1x1x2xi32>, !tosa.shape<5>) -> tensor<1x1x1x1x2xi32>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[PAD]], %[[RESHAPE_1]], %[[CONST]] : (tensor<1x3x2x1x1xi32>, tensor<1x1x1x1x2xi32>, tensor<1xi8>) -> tensor<1x3x2x1x2xi32>
// CHECK-NEXT:    %[[RESHAPE_2:.*]] = tosa.reshape %[[MUL]], %[[CONST_SHAPE_1]] : (tensor<1x3x2x1x2xi32>, !tosa.shape<4>) -> tensor<1x3x2x2xi32>
// CHECK-NEXT:    %[[RESHAPE_3:.*]] = tosa.reshape %[[ARG2]], %[[CONST_SHAPE]] : (tensor<2xi32>, !tosa.shape<4>) -> tensor<1x1x1x2xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[RESHAPE_2]], %[[RESHAPE_3]] : (tensor<1x3x2x2xi32>, tensor<1x1x1x2xi32>) -> tensor<1x3x2x2xi32>
// CHECK-NEXT:    return %[[ADD]] : tensor<1x3x2x2xi32>
// CHECK-NEXT:  }
func.func @padded_integer_depthwise(%x: tensor<1x2x2x1xi8>, %w: tensor<1x1x1x2xi8>, %b: tensor<2xi32>) -> tensor<1x3x2x2xi32> {
  %zero = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.depthwise_conv2d %x, %w, %b, %zero, %zero {acc_type = i32, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x1x1x2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x2xi32>
  return %0 : tensor<1x3x2x2xi32>
}

// CHECK-LABEL: func.func @stride_of_one(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x2x2x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x2x3x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xf32>) -> tensor<?x2x5x2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[ARG1]] {axis = 1 : i32} : (tensor<2x2x3x1xf32>) -> tensor<2x2x3x1xf32>
// CHECK-NEXT:    %[[REVERSE_1:.*]] = tosa.reverse %[[REVERSE]] {axis = 2 : i32} : (tensor<2x2x3x1xf32>) -> tensor<2x2x3x1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[REVERSE_1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 2, 3>, stride = array<i64: 1, 1>} : (tensor<?x2x2x1xf32>, tensor<2x2x3x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x2x5x2xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<?x2x5x2xf32>
// CHECK-NEXT:  }
func.func @stride_of_one(%x: tensor<?x2x2x1xf32>, %w: tensor<2x2x3x1xf32>, %b: tensor<2xf32>) -> tensor<?x2x5x2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.transpose_conv2d %x, %w, %b, %zero, %zero {acc_type = f32, out_pad = array<i64: -1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<?x2x2x1xf32>, tensor<2x2x3x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x2x5x2xf32>
  return %0 : tensor<?x2x5x2xf32>
}

// CHECK-LABEL: func.func @strided(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x2x2x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2x3x2x1xi8>, %[[ARG2:[^ ,:]+]]: tensor<2xi32>) -> tensor<1x4x6x2xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 1, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[0, 0, 0, 0, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[1, 4, 5, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_3:.*]] = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_4:.*]] = tosa.const_shape {values = dense<[1, 6, 6, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_5:.*]] = tosa.const_shape {values = dense<[1, 3, 2, 2, 3, 2]> : tensor<6xindex>} : () -> !tosa.shape<6>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<12xi32>}> : () -> tensor<12xi32>
// CHECK-NEXT:    %[[CONST_SHAPE_6:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST_SHAPE_7:.*]] = tosa.const_shape {values = dense<[12, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_8:.*]] = tosa.const_shape {values = dense<[2, 2, 2, 1, 3, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
// CHECK-NEXT:    %[[CONST_SHAPE_9:.*]] = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG1]], %[[CONST_SHAPE_9]], %[[CONST_2]] : (tensor<2x3x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<2x4x3x1xi8>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[PAD]], %[[CONST_SHAPE_8]] : (tensor<2x4x3x1xi8>, !tosa.shape<6>) -> tensor<2x2x2x1x3x1xi8>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[RESHAPE]] {perms = array<i32: 2, 4, 0, 1, 3, 5>} : (tensor<2x2x2x1x3x1xi8>) -> tensor<2x3x2x2x1x1xi8>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[TRANSPOSE]], %[[CONST_SHAPE_7]] : (tensor<2x3x2x2x1x1xi8>, !tosa.shape<4>) -> tensor<12x2x1x1xi8>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[RESHAPE_1]] {axis = 1 : i32} : (tensor<12x2x1x1xi8>) -> tensor<12x2x1x1xi8>
// CHECK-NEXT:    %[[PAD_1:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_6]], %[[CONST_2]] : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x2x1xi8>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD_1]], %[[REVERSE]], %[[CONST_1]], %[[CONST_2]], %[[CONST_2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x2x1xi8>, tensor<12x2x1x1xi8>, tensor<12xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x2x12xi32>
// CHECK-NEXT:    %[[RESHAPE_2:.*]] = tosa.reshape %[[CONV2D]], %[[CONST_SHAPE_5]] : (tensor<1x3x2x12xi32>, !tosa.shape<6>) -> tensor<1x3x2x2x3x2xi32>
// CHECK-NEXT:    %[[TRANSPOSE_1:.*]] = tosa.transpose %[[RESHAPE_2]] {perms = array<i32: 0, 1, 3, 2, 4, 5>} : (tensor<1x3x2x2x3x2xi32>) -> tensor<1x3x2x2x3x2xi32>
// CHECK-NEXT:    %[[RESHAPE_3:.*]] = tosa.reshape %[[TRANSPOSE_1]], %[[CONST_SHAPE_4]] : (tensor<1x3x2x2x3x2xi32>, !tosa.shape<4>) -> tensor<1x6x6x2xi32>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[RESHAPE_3]], %[[CONST_SHAPE_3]], %[[CONST_SHAPE_2]] : (tensor<1x6x6x2xi32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x5x2xi32>
// CHECK-NEXT:    %[[PAD_2:.*]] = tosa.pad %[[SLICE]], %[[CONST_SHAPE_1]], %[[CONST]] : (tensor<1x4x5x2xi32>, !tosa.shape<8>, tensor<1xi32>) -> tensor<1x4x6x2xi32>
// CHECK-NEXT:    %[[RESHAPE_4:.*]] = tosa.reshape %[[ARG2]], %[[CONST_SHAPE]] : (tensor<2xi32>, !tosa.shape<4>) -> tensor<1x1x1x2xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[PAD_2]], %[[RESHAPE_4]] : (tensor<1x4x6x2xi32>, tensor<1x1x1x2xi32>) -> tensor<1x4x6x2xi32>
// CHECK-NEXT:    return %[[ADD]] : tensor<1x4x6x2xi32>
// CHECK-NEXT:  }
func.func @strided(%x: tensor<1x2x2x1xi8>, %w: tensor<2x3x2x1xi8>, %b: tensor<2xi32>) -> tensor<1x4x6x2xi32> {
  %zero = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %x, %w, %b, %zero, %zero {acc_type = i32, out_pad = array<i64: -1, 0, 1, 0>, stride = array<i64: 2, 3>} : (tensor<1x2x2x1xi8>, tensor<2x3x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x6x2xi32>
  return %0 : tensor<1x4x6x2xi32>
}

// CHECK-LABEL: func.func @unknown_height_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x?x2x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2x3x2x1xi8>, %[[ARG2:[^ ,:]+]]: tensor<2xi32>) -> tensor<1x?x5x2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[TRANSPOSE_CONV2D:.*]] = tosa.transpose_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x?x2x1xi8>, tensor<2x3x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x?x5x2xi32>
// CHECK-NEXT:    return %[[TRANSPOSE_CONV2D]] : tensor<1x?x5x2xi32>
// CHECK-NEXT:  }
func.func @unknown_height_stays(%x: tensor<1x?x2x1xi8>, %w: tensor<2x3x2x1xi8>, %b: tensor<2xi32>) -> tensor<1x?x5x2xi32> {
  %zero = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %x, %w, %b, %zero, %zero {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x?x2x1xi8>, tensor<2x3x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x?x5x2xi32>
  return %0 : tensor<1x?x5x2xi32>
}
