// RUN: mlirlite-opt %s --syntax=22 | FileCheck %s

// As mlir-opt 19 prints it. tests/dialects/tosa/test_upgrade.py checks that the values stay the same.

// CHECK-LABEL: func.func @layout(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[RESHAPE]] {perms = array<i32: 1, 0>} : (tensor<3x4xf32>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[1, 1, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2.500000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[TRANSPOSE]], %[[CONST_SHAPE_1]], %[[CONST]] : (tensor<4x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<6x5xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_3:.*]] = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_2]], %[[CONST_SHAPE_3]] : (tensor<6x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x2xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_4:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[SLICE]], %[[CONST_SHAPE_4]] : (tensor<3x2xf32>, !tosa.shape<2>) -> tensor<6x6xf32>
// CHECK-NEXT:    return %[[TILE]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @layout(%arg0: tensor<2x6xf32>) -> tensor<6x6xf32> {
  %0 = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %cst = arith.constant dense<[[1, 1], [0, 2]]> : tensor<2x2xi64>
  %1 = "tosa.const"() <{value = dense<2.500000e+00> : tensor<f32>}> : () -> tensor<f32>
  %2 = tosa.reshape %arg0 {new_shape = array<i64: 3, -1>} : (tensor<2x6xf32>) -> tensor<3x4xf32>
  %3 = tosa.transpose %2, %0 : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %4 = tosa.pad %3, %cst, %1 : (tensor<4x3xf32>, tensor<2x2xi64>, tensor<f32>) -> tensor<6x5xf32>
  %5 = tosa.slice %4 {size = array<i64: 3, 2>, start = array<i64: 0, 1>} : (tensor<6x5xf32>) -> tensor<3x2xf32>
  %6 = tosa.tile %5 {multiples = array<i64: 2, 3>} : (tensor<3x2xf32>) -> tensor<6x6xf32>
  return %6 : tensor<6x6xf32>
}
// CHECK-LABEL: func.func @padding_values(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<i8>) -> (tensor<4xi8>, tensor<4xi8>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG1]], %[[CONST_SHAPE_1]] : (tensor<i8>, !tosa.shape<1>) -> tensor<1xi8>
// CHECK-NEXT:    %[[PAD_1:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[RESHAPE]] : (tensor<2xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    return %[[PAD]], %[[PAD_1]] : tensor<4xi8>, tensor<4xi8>
// CHECK-NEXT:  }
func.func @padding_values(%arg0: tensor<2xi8>, %arg1: tensor<i8>) -> (tensor<4xi8>, tensor<4xi8>) {
  %0 = "tosa.const"() <{value = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = tosa.pad %arg0, %0 {quantization_info = #tosa.pad_quant<input_zp = -7>} : (tensor<2xi8>, tensor<1x2xi32>) -> tensor<4xi8>
  %2 = tosa.pad %arg0, %0, %arg1 : (tensor<2xi8>, tensor<1x2xi32>, tensor<i8>) -> tensor<4xi8>
  return %1, %2 : tensor<4xi8>, tensor<4xi8>
}
// CHECK-LABEL: func.func @renamed(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xi32>, %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> (tensor<2x3xi32>, tensor<2x1xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<i32>}> : () -> tensor<i32>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[CONST]], %[[CONST_SHAPE]] : (tensor<i32>, !tosa.shape<2>) -> tensor<1x1xi32>
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[ARG0]], %[[RESHAPE]] : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
// CHECK-NEXT:    %[[REDUCE_PRODUCT:.*]] = tosa.reduce_product %[[ARG1]] {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
// CHECK-NEXT:    return %[[INTDIV]], %[[REDUCE_PRODUCT]] : tensor<2x3xi32>, tensor<2x1xf32>
// CHECK-NEXT:  }
func.func @renamed(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xf32>) -> (tensor<2x3xi32>, tensor<2x1xf32>) {
  %0 = "tosa.const"() <{value = dense<7> : tensor<i32>}> : () -> tensor<i32>
  %1 = tosa.int_div %arg0, %0 : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  %2 = tosa.reduce_prod %arg1 {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %1, %2 : tensor<2x3xi32>, tensor<2x1xf32>
}
// CHECK-LABEL: func.func @mixed_ranks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x?x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG2:[^ ,:]+]]: tensor<i1>) -> tensor<2x?x?xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[DIM:.*]] = tosa.dim %[[ARG1]] {axis = 0 : i32} : (tensor<?x?xf32>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[DIM_1:.*]] = tosa.dim %[[ARG1]] {axis = 1 : i32} : (tensor<?x?xf32>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT_SHAPE:.*]] = tosa.concat_shape %[[CONST_SHAPE]], %[[DIM]], %[[DIM_1]] : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG1]], %[[CONCAT_SHAPE]] : (tensor<?x?xf32>, !tosa.shape<3>) -> tensor<1x?x?xf32>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[RESHAPE]], %[[CONST]] : (tensor<2x?x?xf32>, tensor<1x?x?xf32>, tensor<1xi8>) -> tensor<2x?x?xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[ARG2]], %[[CONST_SHAPE_1]] : (tensor<i1>, !tosa.shape<3>) -> tensor<1x1x1xi1>
// CHECK-NEXT:    %[[SELECT:.*]] = tosa.select %[[RESHAPE_1]], %[[MUL]], %[[ARG0]] : (tensor<1x1x1xi1>, tensor<2x?x?xf32>, tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
// CHECK-NEXT:    return %[[SELECT]] : tensor<2x?x?xf32>
// CHECK-NEXT:  }
func.func @mixed_ranks(%arg0: tensor<2x?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<i1>) -> tensor<2x?x?xf32> {
  %0 = tosa.mul %arg0, %arg1 {shift = 0 : i8} : (tensor<2x?x?xf32>, tensor<?x?xf32>) -> tensor<2x?x?xf32>
  %1 = tosa.select %arg2, %0, %arg0 : (tensor<i1>, tensor<2x?x?xf32>, tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  return %1 : tensor<2x?x?xf32>
}
// CHECK-LABEL: func.func @integers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi32>) -> (tensor<4xi8>, tensor<4xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[NEGATE]] {max_val = 127 : i8, min_val = -9 : i8} : (tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG1]], %[[ARG1]], %[[CONST]] : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
// CHECK-NEXT:    return %[[CLAMP]], %[[MUL]] : tensor<4xi8>, tensor<4xi32>
// CHECK-NEXT:  }
func.func @integers(%arg0: tensor<4xi8>, %arg1: tensor<4xi32>) -> (tensor<4xi8>, tensor<4xi32>) {
  %0 = tosa.negate %arg0 {quantization_info = #tosa.unary_quant<input_zp = 3, output_zp = -5>} : (tensor<4xi8>) -> tensor<4xi8>
  %1 = tosa.clamp %0 {max_fp = 0.000000e+00 : f32, max_int = 2147483647 : i64, min_fp = 0.000000e+00 : f32, min_int = -9 : i64} : (tensor<4xi8>) -> tensor<4xi8>
  %2 = tosa.mul %arg1, %arg1 {shift = 3 : i8} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %1, %2 : tensor<4xi8>, tensor<4xi32>
}
// CHECK-LABEL: func.func @clamp_of_halves(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf16>) -> tensor<4xf16> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 0x7C00 : f16, min_val = 9.997550e-02 : f16} : (tensor<4xf16>) -> tensor<4xf16>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<4xf16>
// CHECK-NEXT:  }
func.func @clamp_of_halves(%arg0: tensor<4xf16>) -> tensor<4xf16> {
  %0 = tosa.clamp %arg0 {max_fp = 3.40282347E+38 : f32, max_int = 0 : i64, min_fp = 1.000000e-01 : f32, min_int = 0 : i64} : (tensor<4xf16>) -> tensor<4xf16>
  return %0 : tensor<4xf16>
}
// CHECK-LABEL: func.func @rescale(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3x2xui8>, %[[ARG1:[^ ,:]+]]: tensor<3xi16>) -> (tensor<3x2xi8>, tensor<3xui8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1073741824, 1500000000]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<[30, 33]> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_3:.*]] = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[RESCALE:.*]] = tosa.rescale %[[ARG0]], %[[CONST]], %[[CONST_1]], %[[CONST_2]], %[[CONST_3]] {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<3x2xui8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x2xi8>
// CHECK-NEXT:    %[[CONST_4:.*]] = "tosa.const"() <{values = dense<16384> : tensor<1xi16>}> : () -> tensor<1xi16>
// CHECK-NEXT:    %[[CONST_5:.*]] = "tosa.const"() <{values = dense<15> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_6:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
// CHECK-NEXT:    %[[CONST_7:.*]] = "tosa.const"() <{values = dense<-126> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[RESCALE_1:.*]] = tosa.rescale %[[ARG1]], %[[CONST_4]], %[[CONST_5]], %[[CONST_6]], %[[CONST_7]] {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<3xui8>
// CHECK-NEXT:    return %[[RESCALE]], %[[RESCALE_1]] : tensor<3x2xi8>, tensor<3xui8>
// CHECK-NEXT:  }
func.func @rescale(%arg0: tensor<3x2xui8>, %arg1: tensor<3xi16>) -> (tensor<3x2xi8>, tensor<3xui8>) {
  %0 = tosa.rescale %arg0 {double_round = true, input_zp = 200 : i32, multiplier = array<i32: 1073741824, 1500000000>, output_zp = -3 : i32, per_channel = true, scale32 = true, shift = array<i8: 30, 33>} : (tensor<3x2xui8>) -> tensor<3x2xi8>
  %1 = tosa.rescale %arg1 {double_round = false, input_zp = 0 : i32, multiplier = array<i32: 16384>, output_zp = 130 : i32, per_channel = false, scale32 = false, shift = array<i8: 15>} : (tensor<3xi16>) -> tensor<3xui8>
  return %0, %1 : tensor<3x2xi8>, tensor<3xui8>
}
// CHECK-LABEL: func.func @windows_short_of_the_edge(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x8x9x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x3x3x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x2x2x1xf32>, %[[ARG3:[^ ,:]+]]: tensor<1xf32>) -> (tensor<?x4x3x3xf32>, tensor<?x3x4x2xf32>, tensor<?x4x4x2xf32>, tensor<?x3x3x2xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG3]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<?x8x9x2xf32>, tensor<3x3x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x4x3x3xf32>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[-1, 7, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?x8x9x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<?x7x8x2xf32>
// CHECK-NEXT:    %[[DEPTHWISE_CONV2D:.*]] = tosa.depthwise_conv2d %[[SLICE]], %[[ARG2]], %[[ARG3]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x7x8x2xf32>, tensor<2x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x3x4x2xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[-1, 8, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[SLICE_1:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_2]] : (tensor<?x8x9x2xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<?x8x8x2xf32>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[SLICE_1]] {kernel = array<i64: 3, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x8x2xf32>) -> tensor<?x4x4x2xf32>
// CHECK-NEXT:    %[[AVG_POOL2D:.*]] = tosa.avg_pool2d %[[ARG0]], %[[CONST]], %[[CONST]] {acc_type = f32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 3, 3>} : (tensor<?x8x9x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x3x3x2xf32>
// CHECK-NEXT:    return %[[CONV2D]], %[[DEPTHWISE_CONV2D]], %[[MAX_POOL2D]], %[[AVG_POOL2D]] : tensor<?x4x3x3xf32>, tensor<?x3x4x2xf32>, tensor<?x4x4x2xf32>, tensor<?x3x3x2xf32>
// CHECK-NEXT:  }
func.func @windows_short_of_the_edge(%arg0: tensor<?x8x9x2xf32>, %arg1: tensor<3x3x3x2xf32>, %arg2: tensor<2x2x2x1xf32>, %arg3: tensor<1xf32>) -> (tensor<?x4x3x3xf32>, tensor<?x3x4x2xf32>, tensor<?x4x4x2xf32>, tensor<?x3x3x2xf32>) {
  %0 = tosa.conv2d %arg0, %arg1, %arg3 {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 3>} : (tensor<?x8x9x2xf32>, tensor<3x3x3x2xf32>, tensor<1xf32>) -> tensor<?x4x3x3xf32>
  %1 = tosa.depthwise_conv2d %arg0, %arg2, %arg3 {dilation = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x9x2xf32>, tensor<2x2x2x1xf32>, tensor<1xf32>) -> tensor<?x3x4x2xf32>
  %2 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x8x9x2xf32>) -> tensor<?x4x4x2xf32>
  %3 = tosa.avg_pool2d %arg0 {acc_type = f32, kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 0, 2>, stride = array<i64: 3, 3>} : (tensor<?x8x9x2xf32>) -> tensor<?x3x3x2xf32>
  return %0, %1, %2, %3 : tensor<?x4x3x3xf32>, tensor<?x3x4x2xf32>, tensor<?x4x4x2xf32>, tensor<?x3x3x2xf32>
}
// CHECK-LABEL: func.func @upsampling(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x3x3x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3x3x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> (tensor<1x6x8x1xf32>, tensor<1x4x5x1xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[TRANSPOSE_CONV2D:.*]] = tosa.transpose_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, out_pad = array<i64: 0, -1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x3x3x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x8x1xf32>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] {mode = BILINEAR} : (tensor<1x3x3x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x5x1xf32>
// CHECK-NEXT:    return %[[TRANSPOSE_CONV2D]], %[[RESIZE]] : tensor<1x6x8x1xf32>, tensor<1x4x5x1xf32>
// CHECK-NEXT:  }
func.func @upsampling(%arg0: tensor<1x3x3x1xf32>, %arg1: tensor<1x3x3x1xf32>, %arg2: tensor<1xf32>) -> (tensor<1x6x8x1xf32>, tensor<1x4x5x1xf32>) {
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2 {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 6, 8, 1>, stride = array<i64: 2, 2>} : (tensor<1x3x3x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x6x8x1xf32>
  %1 = tosa.resize %arg0 {border = array<i64: 1, 0>, mode = "BILINEAR", offset = array<i64: 0, 0>, scale = array<i64: 3, 2, 2, 1>} : (tensor<1x3x3x1xf32>) -> tensor<1x4x5x1xf32>
  return %0, %1 : tensor<1x6x8x1xf32>, tensor<1x4x5x1xf32>
}
// CHECK-LABEL: func.func @quantized_products(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x3xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi32>, %[[ARG2:[^ ,:]+]]: tensor<1x2x2xi8>) -> (tensor<?x2xi32>, tensor<1x2x2xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 254, 3], [200, 5, 6]]> : tensor<2x3xui8>}> : () -> tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01:130>>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 1, 1, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<?x3xi8>, !tosa.shape<4>) -> tensor<?x1x1x3xi8>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[2, 1, 1, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[CONST]], %[[CONST_SHAPE_1]] : (tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01:130>>, !tosa.shape<4>) -> tensor<2x1x1x3x!quant.uniform<u8:f32, 5.000000e-01:130>>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<130> : tensor<1xui8>}> : () -> tensor<1xui8>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[RESHAPE]], %[[RESHAPE_1]], %[[ARG1]], %[[CONST_1]], %[[CONST_2]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x1x3xi8>, tensor<2x1x1x3x!quant.uniform<u8:f32, 5.000000e-01:130>>, tensor<2xi32>, tensor<1xi8>, tensor<1xui8>) -> tensor<?x1x1x2xi32>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE_2:.*]] = tosa.reshape %[[CONV2D]], %[[CONST_SHAPE_2]] : (tensor<?x1x1x2xi32>, !tosa.shape<2>) -> tensor<?x2xi32>
// CHECK-NEXT:    %[[CONST_3:.*]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_4:.*]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MATMUL:.*]] = tosa.matmul %[[ARG2]], %[[ARG2]], %[[CONST_3]], %[[CONST_4]] : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
// CHECK-NEXT:    return %[[RESHAPE_2]], %[[MATMUL]] : tensor<?x2xi32>, tensor<1x2x2xi32>
// CHECK-NEXT:  }
func.func @quantized_products(%arg0: tensor<?x3xi8>, %arg1: tensor<2xi32>, %arg2: tensor<1x2x2xi8>) -> (tensor<?x2xi32>, tensor<1x2x2xi32>) {
  %0 = "tosa.const"() <{value = dense<[[1, -2, 3], [-56, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01:130>>
  %1 = tosa.fully_connected %arg0, %0, %arg1 {quantization_info = #tosa.conv_quant<input_zp = -4, weight_zp = 130>} : (tensor<?x3xi8>, tensor<2x3x!quant.uniform<u8:f32, 5.000000e-01:130>>, tensor<2xi32>) -> tensor<?x2xi32>
  %2 = tosa.matmul %arg2, %arg2 {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = 2>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  return %1, %2 : tensor<?x2xi32>, tensor<1x2x2xi32>
}
// CHECK-LABEL: func.func @no_axes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<f32>) -> tensor<f32> {
// CHECK-NEXT:    %[[IDENTITY:.*]] = tosa.identity %[[ARG0]] : (tensor<f32>) -> tensor<f32>
// CHECK-NEXT:    return %[[IDENTITY]] : tensor<f32>
// CHECK-NEXT:  }
func.func @no_axes(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = tosa.reduce_sum %arg0 {axis = 0 : i32} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}
// CHECK-LABEL: func.func @branches(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[COND_IF:.*]] = tosa.cond_if %[[ARG0]] : tensor<i1> -> tensor<2xf32> {
// CHECK-NEXT:      %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[NEGATE:.*]] = tosa.negate %[[ARG1]], %[[CONST]], %[[CONST]] : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
// CHECK-NEXT:      tosa.yield %[[NEGATE]] : tensor<2xf32>
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:      %[[NEGATE_1:.*]] = tosa.negate %[[ARG1]], %[[CONST_1]], %[[CONST_1]] : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[CONST_2:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:      %[[MUL:.*]] = tosa.mul %[[NEGATE_1]], %[[ARG1]], %[[CONST_2]] : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
// CHECK-NEXT:      tosa.yield %[[MUL]] : tensor<2xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[COND_IF]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @branches(%arg0: tensor<i1>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %arg0 -> (tensor<2xf32>) {
    %1 = tosa.negate %arg1 : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
    %1 = tosa.negate %arg1 : (tensor<2xf32>) -> tensor<2xf32>
    %2 = tosa.mul %1, %arg1 {shift = 0 : i8} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %2 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}
// CHECK-LABEL: func.func @packing(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x2xf32>) -> tensor<2x2x2xf32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2x2x2xf32>
// CHECK-NEXT:    %[[PACK:.*]] = linalg.pack %[[ARG0]] inner_dims_pos = [0] inner_tiles = [2] into %[[EMPTY]] : tensor<4x2xf32> -> tensor<2x2x2xf32>
// CHECK-NEXT:    return %[[PACK]] : tensor<2x2x2xf32>
// CHECK-NEXT:  }
func.func @packing(%arg0: tensor<4x2xf32>) -> tensor<2x2x2xf32> {
  %0 = tensor.empty() : tensor<2x2x2xf32>
  %pack = tensor.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<4x2xf32> -> tensor<2x2x2xf32>
  return %pack : tensor<2x2x2xf32>
}
