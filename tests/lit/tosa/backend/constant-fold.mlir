// RUN: mlirlite-opt %s --tosa-layerwise-constant-fold | FileCheck %s

// CHECK-LABEL: func.func @transpose_and_reciprocal() -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1.000000e+00, 2.500000e-01], [5.000000e-01, 0xFF800000]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
// CHECK-NEXT:    return %[[CONST]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @transpose_and_reciprocal() -> tensor<2x2xf32> {
  %k = "tosa.const"() <{values = dense<[[1.0, 2.0], [4.0, -0.0]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %0 = tosa.transpose %k {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = tosa.reciprocal %0 : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @unsigned_maximum_and_a_sum_that_wraps() -> (tensor<1xui8>, tensor<1xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<250> : tensor<1xui8>}> : () -> tensor<1xui8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-55> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<1xui8>, tensor<1xi8>
// CHECK-NEXT:  }
func.func @unsigned_maximum_and_a_sum_that_wraps() -> (tensor<1xui8>, tensor<1xi8>) {
  %a = "tosa.const"() <{values = dense<[3, 250]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %b = "tosa.const"() <{values = dense<[100, 101]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %0 = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  %1 = tosa.reduce_sum %b {axis = 0 : i32} : (tensor<2xi8>) -> tensor<1xi8>
  return %0, %1 : tensor<1xui8>, tensor<1xi8>
}

// CHECK-LABEL: func.func @a_shared_constant_stays() -> (tensor<2x2xi32>, tensor<1x2xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[CONST]] {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
// CHECK-NEXT:    %[[REDUCE_PRODUCT:.*]] = tosa.reduce_product %[[CONST]] {axis = 0 : i32} : (tensor<2x2xi32>) -> tensor<1x2xi32>
// CHECK-NEXT:    return %[[TRANSPOSE]], %[[REDUCE_PRODUCT]] : tensor<2x2xi32>, tensor<1x2xi32>
// CHECK-NEXT:  }
func.func @a_shared_constant_stays() -> (tensor<2x2xi32>, tensor<1x2xi32>) {
  %k = "tosa.const"() <{values = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %0 = tosa.transpose %k {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = tosa.reduce_product %k {axis = 0 : i32} : (tensor<2x2xi32>) -> tensor<1x2xi32>
  return %0, %1 : tensor<2x2xi32>, tensor<1x2xi32>
}
