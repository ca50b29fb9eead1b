// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// TOSA before 1.0 keeps its forms.

// CHECK-LABEL: func.func @layout(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{value = dense<1> : tensor<2x2xi64>}> : () -> tensor<2x2xi64>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]] {new_shape = array<i64: 3, 4>} : (tensor<2x6xf32>) -> tensor<3x4xf32>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[RESHAPE]], %[[CONST]] : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[TRANSPOSE]], %[[CONST_1]] : (tensor<4x3xf32>, tensor<2x2xi64>) -> tensor<6x5xf32>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]] {size = array<i64: 3, 2>, start = array<i64: 0, 1>} : (tensor<6x5xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[SLICE]] {multiples = array<i64: 2, 3>} : (tensor<3x2xf32>) -> tensor<6x6xf32>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[TILE]] {axis = 1 : i32} : (tensor<6x6xf32>) -> tensor<6x6xf32>
// CHECK-NEXT:    return %[[REVERSE]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @layout(%x: tensor<2x6xf32>) -> tensor<6x6xf32> {
  %perms = "tosa.const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %padding = "tosa.const"() <{value = dense<1> : tensor<2x2xi64>}> : () -> tensor<2x2xi64>
  %0 = tosa.reshape %x {new_shape = array<i64: 3, 4>} : (tensor<2x6xf32>) -> tensor<3x4xf32>
  %1 = tosa.transpose %0, %perms : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %2 = tosa.pad %1, %padding : (tensor<4x3xf32>, tensor<2x2xi64>) -> tensor<6x5xf32>
  %3 = tosa.slice %2 {size = array<i64: 3, 2>, start = array<i64: 0, 1>} : (tensor<6x5xf32>) -> tensor<3x2xf32>
  %4 = tosa.tile %3 {multiples = array<i64: 2, 3>} : (tensor<3x2xf32>) -> tensor<6x6xf32>
  %5 = tosa.reverse %4 {axis = 1 : i32} : (tensor<6x6xf32>) -> tensor<6x6xf32>
  return %5 : tensor<6x6xf32>
}

// -----

// CHECK-LABEL: func.func @arithmetic(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi32>, %[[ARG1:[^ ,:]+]]: tensor<i32>, %[[ARG2:[^ ,:]+]]: i32, %[[ARG3:[^ ,:]+]]: i8) -> tensor<1xi8> {
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[ARG1]] : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ADD]], %[[ARG0]] {shift = 1 : i8} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[INT_DIV:.*]] = tosa.int_div %[[MUL]], %[[ARG0]] : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[INT_DIV]] : (tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[MAXIMUM:.*]] = tosa.maximum %[[NEGATE]], %[[ARG0]] : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[MAXIMUM]] {max_fp = 0.000000e+00 : f32, max_int = 9 : i64, min_fp = 0.000000e+00 : f32, min_int = 1 : i64} : (tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[REDUCE_PROD:.*]] = tosa.reduce_prod %[[CLAMP]] {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
// CHECK-NEXT:    %[[RESCALE:.*]] = tosa.rescale %[[REDUCE_PROD]] {double_round = true, input_zp = 0 : i32, multiplier = array<i32: 7>, output_zp = 3 : i32, per_channel = false, scale32 = true, shift = array<i8: 9>} : (tensor<1xi32>) -> tensor<1xi8>
// CHECK-NEXT:    %[[APPLY_SCALE:.*]] = tosa.apply_scale %[[ARG2]], %[[ARG2]], %[[ARG3]] {double_round = false} : (i32, i32, i8) -> i32
// CHECK-NEXT:    return %[[RESCALE]] : tensor<1xi8>
// CHECK-NEXT:  }
func.func @arithmetic(%x: tensor<4xi32>, %one: tensor<i32>, %n: i32, %s: i8) -> tensor<1xi8> {
  %0 = tosa.add %x, %one : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  %1 = tosa.mul %0, %x {shift = 1 : i8} : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %2 = tosa.int_div %1, %x : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %3 = tosa.negate %2 : (tensor<4xi32>) -> tensor<4xi32>
  %4 = tosa.maximum %3, %x : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %5 = tosa.clamp %4 {max_fp = 0.0 : f32, max_int = 9 : i64, min_fp = 0.0 : f32, min_int = 1 : i64} : (tensor<4xi32>) -> tensor<4xi32>
  %6 = tosa.reduce_prod %5 {axis = 0 : i32} : (tensor<4xi32>) -> tensor<1xi32>
  %7 = tosa.rescale %6 {double_round = true, input_zp = 0 : i32, multiplier = array<i32: 7>, output_zp = 3 : i32, per_channel = false, scale32 = true, shift = array<i8: 9>} : (tensor<1xi32>) -> tensor<1xi8>
  %8 = tosa.apply_scale %n, %n, %s {double_round = false} : (i32, i32, i8) -> i32
  return %7 : tensor<1xi8>
}

// -----

// The stride of the first convolution does not divide its image, which LLVM 22 would refuse.
// CHECK-LABEL: func.func @images(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x6x6x2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2x1x1x2xi8>, %[[ARG2:[^ ,:]+]]: tensor<2xi32>, %[[ARG3:[^ ,:]+]]: tensor<1x2x2xi8>, %[[ARG4:[^ ,:]+]]: tensor<2x2xi8>) {
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]] {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = -3, weight_zp = 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
// CHECK-NEXT:    %[[TRANSPOSE_CONV2D:.*]] = tosa.transpose_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]] {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 6, 6, 2>, quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = 0>, stride = array<i64: 1, 1>} : (tensor<1x6x6x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x6x6x2xi32>
// CHECK-NEXT:    %[[AVG_POOL2D:.*]] = tosa.avg_pool2d %[[ARG0]] {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 2>, stride = array<i64: 2, 2>} : (tensor<1x6x6x2xi8>) -> tensor<1x3x3x2xi8>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]] {border = array<i64: 1, 1>, mode = "NEAREST_NEIGHBOR", offset = array<i64: 0, 0>, scale = array<i64: 2, 1, 2, 1>} : (tensor<1x6x6x2xi8>) -> tensor<1x12x12x2xi8>
// CHECK-NEXT:    %[[MATMUL:.*]] = tosa.matmul %[[ARG3]], %[[ARG3]] {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = 1>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
// CHECK-NEXT:    %[[FULLY_CONNECTED:.*]] = tosa.fully_connected %[[ARG4]], %[[ARG4]], %[[ARG2]] {quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 0>} : (tensor<2x2xi8>, tensor<2x2xi8>, tensor<2xi32>) -> tensor<2x2xi32>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{value = dense<-1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @images(%x: tensor<1x6x6x2xi8>, %w: tensor<2x1x1x2xi8>, %b: tensor<2xi32>, %m: tensor<1x2x2xi8>, %v: tensor<2x2xi8>) {
  %0 = tosa.conv2d %x, %w, %b {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = -3, weight_zp = 0>, stride = array<i64: 2, 2>} : (tensor<1x6x6x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x3x3x2xi32>
  %1 = tosa.transpose_conv2d %x, %w, %b {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 6, 6, 2>, quantization_info = #tosa.conv_quant<input_zp = 0, weight_zp = 0>, stride = array<i64: 1, 1>} : (tensor<1x6x6x2xi8>, tensor<2x1x1x2xi8>, tensor<2xi32>) -> tensor<1x6x6x2xi32>
  %2 = tosa.avg_pool2d %x {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.unary_quant<input_zp = 1, output_zp = 2>, stride = array<i64: 2, 2>} : (tensor<1x6x6x2xi8>) -> tensor<1x3x3x2xi8>
  %3 = tosa.resize %x {border = array<i64: 1, 1>, mode = "NEAREST_NEIGHBOR", offset = array<i64: 0, 0>, scale = array<i64: 2, 1, 2, 1>} : (tensor<1x6x6x2xi8>) -> tensor<1x12x12x2xi8>
  %4 = tosa.matmul %m, %m {quantization_info = #tosa.matmul_quant<a_zp = 1, b_zp = 1>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  %5 = tosa.fully_connected %v, %v, %b {quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 0>} : (tensor<2x2xi8>, tensor<2x2xi8>, tensor<2xi32>) -> tensor<2x2xi32>
  %6 = "tosa.const"() <{value = dense<-1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5:3>>
  return
}

// -----

// CHECK-LABEL: func.func @control(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    tosa.variable @state = dense<1> : tensor<2xi32>
// CHECK-NEXT:    %[[COND_IF:.*]] = tosa.cond_if %[[ARG0]] -> (tensor<2xi32>) {
// CHECK-NEXT:      %[[READ:.*]] = tosa.variable.read @state : tensor<2xi32>
// CHECK-NEXT:      tosa.yield %[[READ]] : tensor<2xi32>
// CHECK-NEXT:    } else {
// CHECK-NEXT:      tosa.yield %[[ARG1]] : tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:    tosa.cond_if %[[ARG0]] {
// CHECK-NEXT:      tosa.variable.write @state, %[[COND_IF]] : tensor<2xi32>
// CHECK-NEXT:      "tosa.yield"() : () -> ()
// CHECK-NEXT:    } else {
// CHECK-NEXT:      "tosa.yield"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[COND_IF]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @control(%c: tensor<i1>, %x: tensor<2xi32>) -> tensor<2xi32> {
  tosa.variable @state = dense<1> : tensor<2xi32>
  %0 = tosa.cond_if %c -> (tensor<2xi32>) {
    %old = tosa.variable.read @state : tensor<2xi32>
    tosa.yield %old : tensor<2xi32>
  } else {
    tosa.yield %x : tensor<2xi32>
  }
  tosa.cond_if %c {
    tosa.variable.write @state, %0 : tensor<2xi32>
  } else {
  }
  return %0 : tensor<2xi32>
}
