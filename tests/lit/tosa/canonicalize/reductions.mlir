// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @unit_axis(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4xi32>, %[[ARG1:[^ ,:]+]]: tensor<?x1xi1>) -> (tensor<1x4xi32>, tensor<?x1xi1>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : tensor<1x4xi32>, tensor<?x1xi1>
// CHECK-NEXT:  }
func.func @unit_axis(%x: tensor<1x4xi32>, %flags: tensor<?x1xi1>) -> (tensor<1x4xi32>, tensor<?x1xi1>) {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1x4xi32>) -> tensor<1x4xi32>
  %1 = tosa.reduce_product %0 {axis = 0 : i32} : (tensor<1x4xi32>) -> tensor<1x4xi32>
  %2 = tosa.reduce_max %1 {axis = 0 : i32} : (tensor<1x4xi32>) -> tensor<1x4xi32>
  %3 = tosa.reduce_min %2 {axis = 0 : i32} : (tensor<1x4xi32>) -> tensor<1x4xi32>
  %4 = tosa.reduce_all %flags {axis = 1 : i32} : (tensor<?x1xi1>) -> tensor<?x1xi1>
  %5 = tosa.reduce_any %4 {axis = 1 : i32} : (tensor<?x1xi1>) -> tensor<?x1xi1>
  return %3, %5 : tensor<1x4xi32>, tensor<?x1xi1>
}

// CHECK-LABEL: func.func @longer_or_unknown_axis_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4xi32>, %[[ARG1:[^ ,:]+]]: tensor<?xi32>, %[[ARG2:[^ ,:]+]]: tensor<*xi32>) -> (tensor<1x1xi32>, tensor<?xi32>, tensor<*xi32>) {
// CHECK-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 1 : i32} : (tensor<1x4xi32>) -> tensor<1x1xi32>
// CHECK-NEXT:    %[[REDUCE_MAX:.*]] = tosa.reduce_max %[[ARG1]] {axis = 0 : i32} : (tensor<?xi32>) -> tensor<?xi32>
// CHECK-NEXT:    %[[REDUCE_MIN:.*]] = tosa.reduce_min %[[ARG2]] {axis = 0 : i32} : (tensor<*xi32>) -> tensor<*xi32>
// CHECK-NEXT:    return %[[REDUCE_SUM]], %[[REDUCE_MAX]], %[[REDUCE_MIN]] : tensor<1x1xi32>, tensor<?xi32>, tensor<*xi32>
// CHECK-NEXT:  }
func.func @longer_or_unknown_axis_stays(%x: tensor<1x4xi32>, %y: tensor<?xi32>, %z: tensor<*xi32>) -> (tensor<1x1xi32>, tensor<?xi32>, tensor<*xi32>) {
  %0 = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<1x4xi32>) -> tensor<1x1xi32>
  %1 = tosa.reduce_max %y {axis = 0 : i32} : (tensor<?xi32>) -> tensor<?xi32>
  %2 = tosa.reduce_min %z {axis = 0 : i32} : (tensor<*xi32>) -> tensor<*xi32>
  return %0, %1, %2 : tensor<1x1xi32>, tensor<?xi32>, tensor<*xi32>
}

// CHECK-LABEL: func.func @argmax_of_unit_axis(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4xf32>) -> tensor<4xi64> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<4xi64>}> : () -> tensor<4xi64>
// CHECK-NEXT:    return %[[CONST]] : tensor<4xi64>
// CHECK-NEXT:  }
func.func @argmax_of_unit_axis(%x: tensor<1x4xf32>) -> tensor<4xi64> {
  %0 = tosa.argmax %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// CHECK-LABEL: func.func @other_argmax_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x?xf32>) -> (tensor<1xi32>, tensor<?xi32>) {
// CHECK-NEXT:    %[[ARGMAX:.*]] = tosa.argmax %[[ARG0]] {axis = 1 : i32} : (tensor<1x4xf32>) -> tensor<1xi32>
// CHECK-NEXT:    %[[ARGMAX_1:.*]] = tosa.argmax %[[ARG1]] {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<?xi32>
// CHECK-NEXT:    return %[[ARGMAX]], %[[ARGMAX_1]] : tensor<1xi32>, tensor<?xi32>
// CHECK-NEXT:  }
func.func @other_argmax_stays(%x: tensor<1x4xf32>, %y: tensor<1x?xf32>) -> (tensor<1xi32>, tensor<?xi32>) {
  %0 = tosa.argmax %x {axis = 1 : i32} : (tensor<1x4xf32>) -> tensor<1xi32>
  %1 = tosa.argmax %y {axis = 0 : i32} : (tensor<1x?xf32>) -> tensor<?xi32>
  return %0, %1 : tensor<1xi32>, tensor<?xi32>
}
