// RUN: mlirlite-opt %s --tosa-convert-integer-type-to-signless | FileCheck %s

// CHECK-LABEL: func.func @bits_stay(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[-56, 1]> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[BITWISE_XOR:.*]] = tosa.bitwise_xor %[[ARG0]], %[[CONST]] : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[BITWISE_XOR]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @bits_stay(%a: tensor<2xui8>) -> tensor<2xui8> {
  %k = "tosa.const"() <{values = dense<[200, 1]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %0 = tosa.bitwise_xor %a, %k : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// CHECK-LABEL: func.func @a_cast_still_extends_with_zeros(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<255> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG0]] : (tensor<2xi8>) -> tensor<2xi32>
// CHECK-NEXT:    %[[BITWISE_AND:.*]] = tosa.bitwise_and %[[CAST]], %[[CONST]] : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[BITWISE_AND]] : (tensor<2xi32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CAST_1]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @a_cast_still_extends_with_zeros(%a: tensor<2xui8>) -> tensor<2xf32> {
  %0 = tosa.cast %a : (tensor<2xui8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
