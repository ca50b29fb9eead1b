// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @abs_twice(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[ABS]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @abs_twice(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.abs %0 : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @abs_that_changes_the_type_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[ABS_1:.*]] = tosa.abs %[[ABS]] : (tensor<2xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[ABS_1]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @abs_that_changes_the_type_stays(%x: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.abs %0 : (tensor<2xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @negate_floats_twice(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @negate_floats_twice(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.negate %x, %zero, %zero : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %1 = tosa.negate %0, %zero, %zero : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @negate_with_a_zero_point_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[ARG0]], %[[CONST_1]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[NEGATE_1:.*]] = tosa.negate %[[NEGATE]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[NEGATE_1]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @negate_with_a_zero_point_stays(%x: tensor<2xi8>) -> tensor<2xi8> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %point = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %x, %point, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = tosa.negate %0, %zero, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @negate_with_an_unknown_zero_point_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[ARG0]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[NEGATE_1:.*]] = tosa.negate %[[NEGATE]], %[[CONST]], %[[ARG1]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[NEGATE_1]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @negate_with_an_unknown_zero_point_stays(%x: tensor<2xi8>, %point: tensor<1xi8>) -> tensor<2xi8> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %x, %zero, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = tosa.negate %0, %zero, %point : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @negate_wide_integers_twice(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @negate_wide_integers_twice(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.negate %x, %zero, %zero : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %1 = tosa.negate %0, %zero, %zero : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}
