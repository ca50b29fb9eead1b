// RUN: mlirlite-opt %s --tosa-narrow-i64-to-i32 --tosa-narrow-f64-to-f32 | FileCheck %s

// CHECK-LABEL: func.func @casts_stand_at_the_boundary(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi64>) -> (tensor<4xi64>, tensor<2xi64>) {
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG0]] : (tensor<2xi64>) -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[7, -2147483648]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[CAST]], %[[CONST]] {axis = 0 : i32} : (tensor<2xi32>, tensor<2xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[CONCAT]] {max_val = 5 : i32, min_val = -5 : i32} : (tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[CLAMP]] : (tensor<4xi32>) -> tensor<4xi64>
// CHECK-NEXT:    return %[[CAST_1]], %[[ARG0]] : tensor<4xi64>, tensor<2xi64>
// CHECK-NEXT:  }
func.func @casts_stand_at_the_boundary(%a: tensor<2xi64>) -> (tensor<4xi64>, tensor<2xi64>) {
  %k = "tosa.const"() <{values = dense<[7, -2147483648]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %0 = tosa.concat %a, %k {axis = 0 : i32} : (tensor<2xi64>, tensor<2xi64>) -> tensor<4xi64>
  %1 = tosa.clamp %0 {min_val = -5 : i64, max_val = 5 : i64} : (tensor<4xi64>) -> tensor<4xi64>
  return %1, %a : tensor<4xi64>, tensor<2xi64>
}

// CHECK-LABEL: func.func @argmax_keeps_its_nan_mode(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<i64> {
// CHECK-NEXT:    %[[ARGMAX:.*]] = tosa.argmax %[[ARG0]] {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<i32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARGMAX]] : (tensor<i32>) -> tensor<i64>
// CHECK-NEXT:    return %[[CAST]] : tensor<i64>
// CHECK-NEXT:  }
func.func @argmax_keeps_its_nan_mode(%a: tensor<2xf32>) -> tensor<i64> {
  %0 = tosa.argmax %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<i64>
  return %0 : tensor<i64>
}

// CHECK-LABEL: func.func @regions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf64>, %[[ARG1:[^ ,:]+]]: tensor<i1>) -> tensor<2xf64> {
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG0]] : (tensor<2xf64>) -> tensor<2xf32>
// CHECK-NEXT:    %[[WHILE_LOOP:[^ ,:]+]] = tosa.while_loop (%[[ARG2:[^ ,:]+]] = %[[CAST]]) : (tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:      tosa.yield %[[ARG1]] : tensor<i1>
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: tensor<2xf32>):
// CHECK-NEXT:      %[[CONST:.*]] = "tosa.const"() <{values = dense<[5.000000e-01, 0x7FC00000]> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:      tosa.yield %[[CONST]] : tensor<2xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[WHILE_LOOP]] : (tensor<2xf32>) -> tensor<2xf64>
// CHECK-NEXT:    return %[[CAST_1]] : tensor<2xf64>
// CHECK-NEXT:  }
func.func @regions(%a: tensor<2xf64>, %c: tensor<i1>) -> tensor<2xf64> {
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf64>) -> tensor<2xf64> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%y: tensor<2xf64>):
    %k = "tosa.const"() <{values = dense<[0.5, 0x7FF8000000000000]> : tensor<2xf64>}> : () -> tensor<2xf64>
    tosa.yield %k : tensor<2xf64>
  }
  return %0 : tensor<2xf64>
}

// CHECK-LABEL: func.func @other_dialects_follow_only_if_they_compute_nothing() -> tensor<1x2xi64> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[CST]] {{\[\[}}0, 1]] output_shape [1, 2] : tensor<2xi32> into tensor<1x2xi32>
// CHECK-NEXT:    %[[IDENTITY:.*]] = tosa.identity %[[EXPANDED]] : (tensor<1x2xi32>) -> tensor<1x2xi32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[IDENTITY]] : (tensor<1x2xi32>) -> tensor<1x2xi64>
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[CAST]], %[[CAST]] : tensor<1x2xi64>
// CHECK-NEXT:    return %[[MULI]] : tensor<1x2xi64>
// CHECK-NEXT:  }
func.func @other_dialects_follow_only_if_they_compute_nothing() -> tensor<1x2xi64> {
  %k = arith.constant dense<[1, 2]> : tensor<2xi64>
  %0 = tensor.expand_shape %k [[0, 1]] output_shape [1, 2] : tensor<2xi64> into tensor<1x2xi64>
  %1 = tosa.identity %0 : (tensor<1x2xi64>) -> tensor<1x2xi64>
  %2 = arith.muli %1, %1 : tensor<1x2xi64>
  return %2 : tensor<1x2xi64>
}
