// RUN: mlirlite-opt %s | FileCheck %s --check-prefix=KEPT
// RUN: mlirlite-opt %s --syntax=22 | FileCheck %s --check-prefix=CONVERTED
// RUN: mlirlite-opt %s --syntax=22 | mlirlite-opt --syntax=24 | FileCheck %s --check-prefix=KEPT

// KEPT-LABEL: func.func @clauses(
// KEPT-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x1x1x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xf32>, %[[ARG3:[^ ,:]+]]: tensor<2xi64>) {
// KEPT-NEXT:    %[[CONST:.*]] = tosa.const values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
// KEPT-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape values(dense<[4, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
// KEPT-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) local_bound(true) : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
// KEPT-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[CONV2D]], %[[CONST_SHAPE]] : (tensor<1x4x4x2xf32>, !tosa.shape<2>) -> tensor<4x8xf32>
// KEPT-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[RESHAPE]] perms([1, 0]) {note = "kept"} : (tensor<4x8xf32>) -> tensor<8x4xf32>
// KEPT-NEXT:    %[[REDUCE_MAX:.*]] = tosa.reduce_max %[[TRANSPOSE]] axis(1) nan_mode<IGNORE> : (tensor<8x4xf32>) -> tensor<8x1xf32>
// KEPT-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG3]] min_val(-1 : i64) max_val(6 : i64) : (tensor<2xi64>) -> tensor<2xi64>
// KEPT-NEXT:    %[[CUSTOM:.*]] = tosa.custom %[[CLAMP]] operator_name("op") domain_name("ours") implementation_attrs("") : (tensor<2xi64>) -> tensor<2xi64>
// KEPT-NEXT:    return
// KEPT-NEXT:  }
// KEPT-NEXT:  tosa.variable "private" @state : tensor<2xf32>
// CONVERTED-LABEL: func.func @clauses(
// CONVERTED-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x1x1x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xf32>, %[[ARG3:[^ ,:]+]]: tensor<2xi64>) {
// CONVERTED-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CONVERTED-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[4, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CONVERTED-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
// CONVERTED-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[CONV2D]], %[[CONST_SHAPE]] : (tensor<1x4x4x2xf32>, !tosa.shape<2>) -> tensor<4x8xf32>
// CONVERTED-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[RESHAPE]] {note = "kept", perms = array<i32: 1, 0>} : (tensor<4x8xf32>) -> tensor<8x4xf32>
// CONVERTED-NEXT:    %[[REDUCE_MAX:.*]] = tosa.reduce_max %[[TRANSPOSE]] {axis = 1 : i32, nan_mode = IGNORE} : (tensor<8x4xf32>) -> tensor<8x1xf32>
// CONVERTED-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG3]] {max_val = 6 : i64, min_val = -1 : i64} : (tensor<2xi64>) -> tensor<2xi64>
// CONVERTED-NEXT:    %[[CUSTOM:.*]] = tosa.custom %[[CLAMP]] {domain_name = "ours", implementation_attrs = "", operator_name = "op"} : (tensor<2xi64>) -> tensor<2xi64>
// CONVERTED-NEXT:    return
// CONVERTED-NEXT:  }
// CONVERTED-NEXT:  tosa.variable @state {sym_visibility = "private"} : tensor<2xf32>
func.func @clauses(%x: tensor<1x4x4x2xf32>, %w: tensor<2x1x1x2xf32>, %b: tensor<2xf32>, %n: tensor<2xi64>) {
  %zero = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  %shape = tosa.const_shape values(dense<[4, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
  %0 = tosa.conv2d %x, %w, %b, %zero, %zero pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) local_bound(true) : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %1 = tosa.reshape %0, %shape : (tensor<1x4x4x2xf32>, !tosa.shape<2>) -> tensor<4x8xf32>
  %2 = tosa.transpose %1 perms([1, 0]) {note = "kept"} : (tensor<4x8xf32>) -> tensor<8x4xf32>
  %3 = tosa.reduce_max %2 axis(1) nan_mode<IGNORE> : (tensor<8x4xf32>) -> tensor<8x1xf32>
  %4 = tosa.clamp %n min_val(-1 : i64) max_val(6 : i64) : (tensor<2xi64>) -> tensor<2xi64>
  %5 = tosa.custom %4 operator_name("op") domain_name("ours") implementation_attrs("") : (tensor<2xi64>) -> tensor<2xi64>
  return
}
tosa.variable "private" @state : tensor<2xf32>
