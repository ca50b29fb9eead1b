// RUN: mlirlite-opt %s --tosa-narrow-i64-to-i32="aggressive-rewrite convert-function-boundaries" --tosa-narrow-f64-to-f32=aggressive-rewrite | FileCheck %s

// CHECK-LABEL: func.func private @elsewhere(tensor<2xi32>) -> tensor<2xi32>
func.func private @elsewhere(tensor<2xi64>) -> tensor<2xi64>

// CHECK-LABEL: func.func @calls_follow_and_integers_saturate(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[2147483647, -2147483648]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    %[[CALL:.*]] = call @elsewhere(%[[ADD]]) : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[CALL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @calls_follow_and_integers_saturate(%a: tensor<2xi64>) -> tensor<2xi64> {
  %k = "tosa.const"() <{values = dense<[4294967296, -4294967296]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %0 = tosa.add %a, %k : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  %1 = call @elsewhere(%0) : (tensor<2xi64>) -> tensor<2xi64>
  return %1 : tensor<2xi64>
}

// CHECK-LABEL: func.func @floats_round(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1.000000e-01, 0x7F800000]> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[CONST_1]], %[[CONST]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[SUB]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @floats_round(%a: tensor<2xf32>) -> tensor<2xf32> {
  %k = "tosa.const"() <{values = dense<[0.1, 1.0e+300]> : tensor<2xf64>}> : () -> tensor<2xf64>
  %absent = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf64>}> : () -> tensor<2xf64>
  %0 = tosa.sub %absent, %k : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  %1 = tosa.cast %0 : (tensor<2xf64>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
