// RUN: mlirlite-opt %s --tosa-arith-const-to-tosa-const | FileCheck %s

// CHECK-LABEL: func.func @only_tensors_that_tosa_can_hold() -> (tensor<2xf32>, i32, tensor<2xindex>, tensor<0xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1> : tensor<2xindex>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<> : tensor<0xi8>
// CHECK-NEXT:    return %[[CONST]], %[[C1_I32]], %[[CST]], %[[CST_0]] : tensor<2xf32>, i32, tensor<2xindex>, tensor<0xi8>
// CHECK-NEXT:  }
func.func @only_tensors_that_tosa_can_hold() -> (tensor<2xf32>, i32, tensor<2xindex>, tensor<0xi8>) {
  %0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %1 = arith.constant 1 : i32
  %2 = arith.constant dense<1> : tensor<2xindex>
  %3 = arith.constant dense<> : tensor<0xi8>
  return %0, %1, %2, %3 : tensor<2xf32>, i32, tensor<2xindex>, tensor<0xi8>
}
