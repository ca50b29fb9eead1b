// RUN: mlirlite-opt %s --tosa-layerwise-constant-fold=aggressive-reduce-constant | FileCheck %s

// CHECK-LABEL: func.func @a_shared_constant_is_reduced() -> (tensor<2xi32>, tensor<1xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[3, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xi32>, tensor<1xi32>
// CHECK-NEXT:  }
func.func @a_shared_constant_is_reduced() -> (tensor<2xi32>, tensor<1xi32>) {
  %k = "tosa.const"() <{values = dense<[3, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.reduce_product %k {axis = 0 : i32} : (tensor<2xi32>) -> tensor<1xi32>
  return %k, %0 : tensor<2xi32>, tensor<1xi32>
}
