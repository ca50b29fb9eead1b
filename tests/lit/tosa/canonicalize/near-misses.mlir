// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// Each function stands at the edge of a condition in the code that it is named after.

// CHECK-LABEL: func.func @shift(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    %[[MUL_1:.*]] = tosa.mul %[[MUL]], %[[CONST]], %[[ARG1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL_1]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @shift(%arg0: tensor<2xi32>, %arg1: tensor<1xi8>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %3 = tosa.mul %2, %0, %arg1 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %3 : tensor<2xi32>
}

// CHECK-LABEL: func.func @trivial_product(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[CONST]], %[[ARG0]], %[[ARG1]] : (tensor<1xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @trivial_product(%arg0: tensor<2xi32>, %arg1: tensor<1xi8>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.mul %0, %arg0, %arg1 : (tensor<1xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_splats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi8>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<100000> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[CONST]], %[[CONST]], %[[ARG0]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_splats(%1: tensor<1xi8>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<100000> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.mul %0, %0, %1 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: func.func @intdiv_splats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi32>) -> tensor<1xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[ARG0]], %[[CONST]] : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
// CHECK-NEXT:    return %[[INTDIV]] : tensor<1xi32>
// CHECK-NEXT:  }
func.func @intdiv_splats(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.intdiv %arg0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// CHECK-LABEL: func.func @reciprocal_splat(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<f32>) -> tensor<f32> {
// CHECK-NEXT:    %[[RECIPROCAL:.*]] = tosa.reciprocal %[[ARG0]] : (tensor<f32>) -> tensor<f32>
// CHECK-NEXT:    return %[[RECIPROCAL]] : tensor<f32>
// CHECK-NEXT:  }
func.func @reciprocal_splat(%0: tensor<f32>) -> tensor<f32> {
  %1 = tosa.reciprocal %0 : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

// CHECK-LABEL: func.func @reciprocal_splat_2() -> tensor<2xf8E4M3FN> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<4.062500e-01> : tensor<2xf8E4M3FN>}> : () -> tensor<2xf8E4M3FN>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xf8E4M3FN>
// CHECK-NEXT:  }
func.func @reciprocal_splat_2() -> tensor<2xf8E4M3FN> {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<2xf8E4M3FN>}> : () -> tensor<2xf8E4M3FN>
  %1 = tosa.reciprocal %0 : (tensor<2xf8E4M3FN>) -> tensor<2xf8E4M3FN>
  return %1 : tensor<2xf8E4M3FN>
}

// CHECK-LABEL: func.func @float_to_float() -> tensor<2xf8E4M3FN> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2xf8E4M3FN>}> : () -> tensor<2xf8E4M3FN>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xf8E4M3FN>
// CHECK-NEXT:  }
func.func @float_to_float() -> tensor<2xf8E4M3FN> {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = tosa.cast %0 : (tensor<2xf32>) -> tensor<2xf8E4M3FN>
  return %1 : tensor<2xf8E4M3FN>
}

// CHECK-LABEL: func.func @clamp_to_whole_range(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x2xf16>) -> tensor<2x2xf16> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 0x7C00 : f16, min_val = 1.000000e+00 : f16} : (tensor<2x2xf16>) -> tensor<2x2xf16>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2x2xf16>
// CHECK-NEXT:  }
func.func @clamp_to_whole_range(%arg0: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %0 = tosa.clamp %arg0 {max_val = 0x7C00 : f16, min_val = 1.0 : f16} : (tensor<2x2xf16>) -> tensor<2x2xf16>
  return %0 : tensor<2x2xf16>
}

// CHECK-LABEL: func.func @merge_clamps(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 6.000000e+00 : f32, min_val = 2.500000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[CLAMP_1:.*]] = tosa.clamp %[[CLAMP]] {max_val = -0.000000e+00 : f32, min_val = -0.000000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CLAMP_1]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @merge_clamps(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 2.5 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {max_val = -0.0 : f32, min_val = -0.000000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @merge_clamps_2(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xui8>) -> tensor<2xui8> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 200 : ui8, min_val = 10 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
// CHECK-NEXT:    %[[CLAMP_1:.*]] = tosa.clamp %[[CLAMP]] {max_val = 250 : ui8, min_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
// CHECK-NEXT:    return %[[CLAMP_1]] : tensor<2xui8>
// CHECK-NEXT:  }
func.func @merge_clamps_2(%arg0: tensor<2xui8>) -> tensor<2xui8> {
  %0 = tosa.clamp %arg0 {max_val = 200 : ui8, min_val = 10 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  %1 = tosa.clamp %0 {max_val = 250 : ui8, min_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return %1 : tensor<2xui8>
}

// CHECK-LABEL: func.func @reshape_to_same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_to_same_type(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// CHECK-LABEL: func.func @transpose_identity(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @transpose_identity(%arg0: tensor<*xi8>) -> tensor<*xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0>} : (tensor<*xi8>) -> tensor<3x4x1xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 0, 1>} : (tensor<3x4x1xi8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}

// CHECK-LABEL: func.func @reverse_splat() -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[7, 7, 7, 3]> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[CONST]] {axis = 0 : i32} : (tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    return %[[REVERSE]] : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:  }
func.func @reverse_splat() -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>> {
  %0 = "tosa.const"() <{values = dense<[7, 7, 7, 3]> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
  return %1 : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
}

// CHECK-LABEL: func.func @compare_splats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xui8>) -> tensor<2xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xui8>}> : () -> tensor<2xui8>
// CHECK-NEXT:    %[[GREATER:.*]] = tosa.greater %[[CONST]], %[[ARG0]] : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
// CHECK-NEXT:    return %[[GREATER]] : tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_splats(%1: tensor<2xui8>) -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xui8>}> : () -> tensor<2xui8>
  %2 = tosa.greater %0, %1 : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// CHECK-LABEL: func.func @compare_splats_2(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-1> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[GREATER:.*]] = tosa.greater %[[ARG0]], %[[CONST]] : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
// CHECK-NEXT:    return %[[GREATER]] : tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_splats_2(%1: tensor<2xi8>) -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.greater %1, %0 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// CHECK-LABEL: func.func @compare_splats_3() -> tensor<2xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_splats_3() -> tensor<2xi1> {
  %0 = "tosa.const"() <{values = dense<-1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %2 = tosa.greater %0, %1 : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// CHECK-LABEL: func.func @is_zero_point(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>, %[[ARG2:[^ ,:]+]]: tensor<1x4x4x1xi8>, %[[ARG3:[^ ,:]+]]: tensor<1x1x1x1xi8>, %[[ARG4:[^ ,:]+]]: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG2]], %[[CONST_SHAPE]], %[[ARG0]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG3]], %[[ARG4]], %[[ARG1]], %[[ARG0]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4x1xi32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x6x4x1xi32>
// CHECK-NEXT:  }
func.func @is_zero_point(%1: tensor<1xi8>, %2: tensor<1xi8>, %arg0: tensor<1x4x4x1xi8>, %arg1: tensor<1x1x1x1xi8>, %arg2: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %3 = tosa.pad %arg0, %0, %1 : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
  %4 = tosa.conv2d %3, %arg1, %arg2, %2, %1 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4x1xi32>
  return %4 : tensor<1x6x4x1xi32>
}

// CHECK-LABEL: func.func @max_pool_one_pixel(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x1x1x?xf32>) -> tensor<2x1x1x?xf32> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<2x1x1x?xf32>) -> tensor<2x1x1x?xf32>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<2x1x1x?xf32>
// CHECK-NEXT:  }
func.func @max_pool_one_pixel(%arg0: tensor<2x1x1x?xf32>) -> tensor<2x1x1x?xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<2x1x1x?xf32>) -> tensor<2x1x1x?xf32>
  return %0 : tensor<2x1x1x?xf32>
}

// CHECK-LABEL: func.func @known_sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG1]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @known_sizes(%arg0: tensor<3xi8>, %arg1: tensor<4xi8>) -> tensor<*xi8> {
  %0 = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
  %2 = tosa.slice %1, %0, %0 : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xi8>
  return %2 : tensor<*xi8>
}

// CHECK-LABEL: func.func @known_sizes_2(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x4xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?x6xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[-1, -6]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[1, 1, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<?x4xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x5xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?x5xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?x6xi8>
// CHECK-NEXT:  }
func.func @known_sizes_2(%arg0: tensor<?x4xi8>, %arg1: tensor<1xi8>) -> tensor<?x6xi8> {
  %0 = tosa.const_shape {values = dense<[1, 1, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[-1, -6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.pad %arg0, %0, %arg1 : (tensor<?x4xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x9xi8>
  %4 = tosa.slice %3, %1, %2 : (tensor<?x9xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xi8>
  return %4 : tensor<?x6xi8>
}

// CHECK-LABEL: func.func @slice_one_element() -> tensor<*xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONST]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<2x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @slice_one_element() -> tensor<*xi8> {
  %0 = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %1 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %0, %1, %1 : (tensor<2x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xi8>
  return %2 : tensor<*xi8>
}

// CHECK-LABEL: func.func @slice_one_element_2() -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[7, 7, 7, 3]> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONST]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @slice_one_element_2() -> tensor<2xi8> {
  %0 = "tosa.const"() <{values = dense<[7, 7, 7, 3]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %1 = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %0, %1, %1 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %2 : tensor<2xi8>
}

// CHECK-LABEL: func.func @slice_of_pad(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<?xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<9xi8, "tiled">
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] : (tensor<9xi8, "tiled">, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @slice_of_pad(%arg0: tensor<?xi8>, %arg1: tensor<1xi8>) -> tensor<?xi8> {
  %0 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.pad %arg0, %0, %arg1 : (tensor<?xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<9xi8, "tiled">
  %4 = tosa.slice %3, %1, %2 : (tensor<9xi8, "tiled">, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %4 : tensor<?xi8>
}

// CHECK-LABEL: func.func @reshape_to_another_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xf32>) -> tensor<3x2xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<3x2xf32>
// CHECK-NEXT:  }
func.func @reshape_to_another_type(%a: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %s2 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s2 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// CHECK-LABEL: func.func @reshapes_through_unranked(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE_1]] : (tensor<6xf32>, !tosa.shape<2>) -> tensor<*xf32>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[RESHAPE]], %[[CONST_SHAPE]] : (tensor<*xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
// CHECK-NEXT:    return %[[RESHAPE_1]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @reshapes_through_unranked(%a: tensor<6xf32>) -> tensor<2x3xf32> {
  %s2 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s2 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<*xf32>
  %s4 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %0, %s4 : (tensor<*xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @resize_with_an_offset(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
// CHECK-NEXT:    return %[[RESIZE]] : tensor<1x?x?x1xf32>
// CHECK-NEXT:  }
func.func @resize_with_an_offset(%a: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %s2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: func.func @resize_with_a_border(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
// CHECK-NEXT:    return %[[RESIZE]] : tensor<1x?x?x1xf32>
// CHECK-NEXT:  }
func.func @resize_with_a_border(%a: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %s2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: func.func @resize_by_computed_scale(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[MAX_SHAPE]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
// CHECK-NEXT:    return %[[RESIZE]] : tensor<1x?x?x1xf32>
// CHECK-NEXT:  }
func.func @resize_by_computed_scale(%a: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %computed2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: func.func @pad_of_the_batch(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<2x5x4x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<2x5x4x1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x5x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x4x1xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<2x5x4x1xf32>
// CHECK-NEXT:  }
func.func @pad_of_the_batch(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1x1xf32>, %c: tensor<1xf32>) -> tensor<2x5x4x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %a, %s2, %c3 : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<2x5x4x1xf32>
  %c7 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c8 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.conv2d %0, %b, %c, %c7, %c8 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x5x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x4x1xf32>
  return %1 : tensor<2x5x4x1xf32>
}

// mlir-opt 22 refuses a pad by computed amounts.
// CHECK-LABEL: func.func @computed_padding(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x4x3x1xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<8>, !tosa.shape<8>) -> !tosa.shape<8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[MAX_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x4x1xi8>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x4x1xi8>) -> tensor<1x4x3x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x4x3x1xi8>
// CHECK-NEXT:  }
func.func @computed_padding(%a: tensor<1x4x4x1xi8>) -> tensor<1x4x3x1xi8> {
  %s2 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<8>, !tosa.shape<8>) -> !tosa.shape<8>
  %c3 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %a, %computed2, %c3 : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x4x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x4x1xi8>) -> tensor<1x4x3x1xi8>
  return %1 : tensor<1x4x3x1xi8>
}

// CHECK-LABEL: func.func @pool_of_one_pixel_to_two(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x2x1x1xf32>
// CHECK-NEXT:  }
func.func @pool_of_one_pixel_to_two(%a: tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32> {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x2x1x1xf32>
  return %0 : tensor<1x2x1x1xf32>
}

// CHECK-LABEL: func.func @float_sum_of_several(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<2xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[REDUCE_SUM]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @float_sum_of_several(%a: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @float_sum_of_open_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[REDUCE_SUM]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @float_sum_of_open_size(%a: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @slice_of_a_part(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @slice_of_a_part(%a: tensor<4xf32>) -> tensor<2xf32> {
  %s2 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s3 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %a, %s2, %s3 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @element_at_computed_place() -> tensor<1xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONST]], %[[MAX_SHAPE]], %[[CONST_SHAPE]] : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<1xi8>
// CHECK-NEXT:  }
func.func @element_at_computed_place() -> tensor<1xi8> {
  %c1 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %s2 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %c1, %computed2, %s3 : (tensor<2xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %0 : tensor<1xi8>
}

// CHECK-LABEL: func.func @concat_sliced_at_computed_place(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONCAT]], %[[MAX_SHAPE]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @concat_sliced_at_computed_place(%a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  %s4 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed4 = tosa.max_shape %s4, %s4 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s5 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %computed4, %s5 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @concat_sliced_by_computed_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONCAT]], %[[CONST_SHAPE]], %[[MAX_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @concat_sliced_by_computed_size(%a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  %s4 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s5 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed5 = tosa.max_shape %s5, %s5 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %1 = tosa.slice %0, %s4, %computed5 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// mlir-opt 22 refuses a pad by computed amounts.
// CHECK-LABEL: func.func @slice_of_computed_padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE_2]], %[[CONST_SHAPE_2]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[MAX_SHAPE]], %[[ARG1]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @slice_of_computed_padding(%a: tensor<2xi8>, %b: tensor<1xi8>) -> tensor<2xi8> {
  %s2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %0 = tosa.pad %a, %computed2, %b : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
  %s5 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s6 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %s5, %s6 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @pad_sliced_at_computed_place(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[MAX_SHAPE]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @pad_sliced_at_computed_place(%a: tensor<2xi8>, %b: tensor<1xi8>) -> tensor<2xi8> {
  %s2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %s2, %b : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
  %s5 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed5 = tosa.max_shape %s5, %s5 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s6 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %computed5, %s6 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @pad_sliced_by_computed_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[MAX_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @pad_sliced_by_computed_size(%a: tensor<2xi8>, %b: tensor<1xi8>) -> tensor<2xi8> {
  %s2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %s2, %b : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
  %s5 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s6 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed6 = tosa.max_shape %s6, %s6 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %1 = tosa.slice %0, %s5, %computed6 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @pad_sliced_along_open_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?x2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<?x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x4xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE]] : (tensor<?x4xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?x2xi8>
// CHECK-NEXT:  }
func.func @pad_sliced_along_open_size(%a: tensor<?x2xi8>, %b: tensor<1xi8>) -> tensor<?x2xi8> {
  %s2 = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %a, %s2, %b : (tensor<?x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x4xi8>
  %s5 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s6 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.slice %0, %s5, %s6 : (tensor<?x4xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xi8>
  return %1 : tensor<?x2xi8>
}

// CHECK-LABEL: func.func @pad_cut_along_open_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2x2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<?x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x4xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE]] : (tensor<?x4xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @pad_cut_along_open_size(%a: tensor<?x2xi8>, %b: tensor<1xi8>) -> tensor<2x2xi8> {
  %s2 = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %a, %s2, %b : (tensor<?x2xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x4xi8>
  %s5 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s6 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.slice %0, %s5, %s6 : (tensor<?x4xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %1 : tensor<2x2xi8>
}

// CHECK-LABEL: func.func @pad_on_one_side_sliced(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<3xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<3xi8>
// CHECK-NEXT:    return %[[PAD]] : tensor<3xi8>
// CHECK-NEXT:  }
func.func @pad_on_one_side_sliced(%a: tensor<2xi8>, %b: tensor<1xi8>) -> tensor<3xi8> {
  %s2 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %s2, %b : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<5xi8>
  %s5 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %s6 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %0, %s5, %s6 : (tensor<5xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xi8>
  return %1 : tensor<3xi8>
}

// CHECK-LABEL: func.func @mul_by_two(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_by_two(%a: tensor<2xi32>) -> tensor<2xi32> {
  %c2 = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %c2, %c3 : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @float_mul_by_two(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @float_mul_by_two(%a: tensor<2xf32>) -> tensor<2xf32> {
  %c2 = "tosa.const"() <{values = dense<2.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %c2, %c3 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @transpose_between_two(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x3xf32>) -> tensor<3x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<1x3xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[RESHAPE]] : (tensor<3x1xf32>) -> tensor<3x1xf32>
// CHECK-NEXT:    return %[[ABS]] : tensor<3x1xf32>
// CHECK-NEXT:  }
func.func @transpose_between_two(%a: tensor<1x3xf32>) -> tensor<3x1xf32> {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<1x3xf32>) -> tensor<3x1xf32>
  %1 = tosa.abs %0 : (tensor<3x1xf32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}

// CHECK-LABEL: func.func @window_wholly_above(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x5x2x1xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>) -> tensor<1x5x2x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x5x2x1xi8>
// CHECK-NEXT:  }
func.func @window_wholly_above(%x: tensor<1x4x4x1xi8>) -> tensor<1x5x2x1xi8> {
  %least = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %padding = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>) -> tensor<1x5x2x1xi8>
  return %1 : tensor<1x5x2x1xi8>
}

// CHECK-LABEL: func.func @window_wholly_to_the_right(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x3x5x1xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 3, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x7x1xi8>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x7x1xi8>) -> tensor<1x3x5x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x3x5x1xi8>
// CHECK-NEXT:  }
func.func @window_wholly_to_the_right(%x: tensor<1x4x4x1xi8>) -> tensor<1x3x5x1xi8> {
  %least = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %padding = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 3, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x4x7x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x7x1xi8>) -> tensor<1x3x5x1xi8>
  return %1 : tensor<1x3x5x1xi8>
}

// CHECK-LABEL: func.func @window_just_inside(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x5x6x1xi8> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 3>, pad = array<i64: 1, 1, 2, 2>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>) -> tensor<1x5x6x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x5x6x1xi8>
// CHECK-NEXT:  }
func.func @window_just_inside(%x: tensor<1x4x4x1xi8>) -> tensor<1x5x6x1xi8> {
  %least = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 1, 2, 2, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x8x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x8x1xi8>) -> tensor<1x5x6x1xi8>
  return %1 : tensor<1x5x6x1xi8>
}

// CHECK-LABEL: func.func @stands_for_result(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<*xi32>) -> (tensor<?xi32>, tensor<*xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<?xi32>
// CHECK-NEXT:    %[[ADD_1:.*]] = tosa.add %[[ARG1]], %[[CONST]] : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
// CHECK-NEXT:    return %[[ADD]], %[[ADD_1]] : tensor<?xi32>, tensor<*xi32>
// CHECK-NEXT:  }
func.func @stands_for_result(%x: tensor<2xi32>, %any: tensor<*xi32>) -> (tensor<?xi32>, tensor<*xi32>) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.add %x, %zero : (tensor<2xi32>, tensor<1xi32>) -> tensor<?xi32>
  %1 = tosa.add %any, %zero : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
  return %0, %1 : tensor<?xi32>, tensor<*xi32>
}

// CHECK-LABEL: func.func @shift_of_64() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<64> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[CONST]], %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @shift_of_64() -> tensor<2xi32> {
  %x = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<64> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %x, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @intdiv_of_broadcast_zero(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[CONST]], %[[ARG0]] : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[INTDIV]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @intdiv_of_broadcast_zero(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.intdiv %zero, %x : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @float_to_float_that_fits() -> (tensor<f16>, tensor<f16>, tensor<f4E2M1FN>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0x7C00> : tensor<f16>}> : () -> tensor<f16>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0x7E00> : tensor<f16>}> : () -> tensor<f16>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<2.000000e+00> : tensor<f4E2M1FN>}> : () -> tensor<f4E2M1FN>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]], %[[CONST_2]] : tensor<f16>, tensor<f16>, tensor<f4E2M1FN>
// CHECK-NEXT:  }
func.func @float_to_float_that_fits() -> (tensor<f16>, tensor<f16>, tensor<f4E2M1FN>) {
  %inf = "tosa.const"() <{values = dense<0x7F800000> : tensor<f32>}> : () -> tensor<f32>
  %nan = "tosa.const"() <{values = dense<0x7FC00000> : tensor<f32>}> : () -> tensor<f32>
  %two = "tosa.const"() <{values = dense<2.0> : tensor<f32>}> : () -> tensor<f32>
  %0 = tosa.cast %inf : (tensor<f32>) -> tensor<f16>
  %1 = tosa.cast %nan : (tensor<f32>) -> tensor<f16>
  %2 = tosa.cast %two : (tensor<f32>) -> tensor<f4E2M1FN>
  return %0, %1, %2 : tensor<f16>, tensor<f16>, tensor<f4E2M1FN>
}

// CHECK-LABEL: func.func @reshape_that_forgets(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xf32>) -> (tensor<?x3xf32>, tensor<*xf32>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[RESHAPE]], %[[CONST_SHAPE]] : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[RESHAPE]], %[[RESHAPE_1]] : tensor<?x3xf32>, tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_that_forgets(%x: tensor<2x3xf32>) -> (tensor<?x3xf32>, tensor<*xf32>) {
  %same = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %same : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  %1 = tosa.reshape %0, %same : (tensor<?x3xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %0, %1 : tensor<?x3xf32>, tensor<*xf32>
}

// CHECK-LABEL: func.func @transposes_of_unknown_rank(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[ARG0]] {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<*xf32>
// CHECK-NEXT:    %[[TRANSPOSE_1:.*]] = tosa.transpose %[[TRANSPOSE]] {perms = array<i32: 2, 0, 1>} : (tensor<*xf32>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[TRANSPOSE_1]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @transposes_of_unknown_rank(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<*xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 0, 1>} : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// CHECK-LABEL: func.func @is_float_sum(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x2xi32>) -> (tensor<1x2xf32>, tensor<1x2xi32>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : tensor<1x2xf32>, tensor<1x2xi32>
// CHECK-NEXT:  }
func.func @is_float_sum(%x: tensor<1x2xf32>, %n: tensor<1x2xi32>) -> (tensor<1x2xf32>, tensor<1x2xi32>) {
  %0 = tosa.reduce_max %x {axis = 0 : i32} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %1 = tosa.reduce_sum %n {axis = 0 : i32} : (tensor<1x2xi32>) -> tensor<1x2xi32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xi32>
}

// CHECK-LABEL: func.func @reverse_of_resource() -> tensor<2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[CONST]] {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[REVERSE]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @reverse_of_resource() -> tensor<2xf32> {
  %w = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.reverse %w {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
