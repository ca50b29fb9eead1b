// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @lone_concat_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x1xf32>) -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "tosa.concat"(%[[ARG0]], %[[ARG0]]) <{axis = 1 : i64}> : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @lone_concat_stays(%a: tensor<2x1xf32>) -> tensor<2x2xf32> {
  %0 = "tosa.concat"(%a, %a) {axis = 1} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @three_levels(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<9xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "tosa.concat"(%[[ARG1]], %[[ARG0]], %[[ARG1]], %[[ARG0]], %[[ARG0]], %[[ARG1]]) <{axis = 0 : i64}> : (tensor<2xi8>, tensor<1xi8>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>, tensor<2xi8>) -> tensor<9xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<9xi8>
// CHECK-NEXT:  }
func.func @three_levels(%a: tensor<1xi8>, %b: tensor<2xi8>) -> tensor<9xi8> {
  %0 = "tosa.concat"(%a, %b) {axis = 0} : (tensor<1xi8>, tensor<2xi8>) -> tensor<3xi8>
  %1 = "tosa.concat"(%b, %0, %a) {axis = 0} : (tensor<2xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<6xi8>
  %2 = "tosa.concat"(%1, %0) {axis = 0} : (tensor<6xi8>, tensor<3xi8>) -> tensor<9xi8>
  return %2 : tensor<9xi8>
}

// CHECK-LABEL: func.func @only_the_same_axis_merges(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> tensor<2x5xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "tosa.concat"(%[[ARG1]], %[[ARG1]]) <{axis = 0 : i64}> : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "tosa.concat"(%[[ARG0]], %[[ARG0]], %[[CONCAT]]) <{axis = 1 : i64}> : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<2x5xf32>
// CHECK-NEXT:  }
func.func @only_the_same_axis_merges(%a: tensor<2x1xf32>, %b: tensor<1x3xf32>) -> tensor<2x5xf32> {
  %0 = "tosa.concat"(%a, %a) {axis = 1} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %1 = "tosa.concat"(%b, %b) {axis = 0} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tosa.concat"(%0, %1) {axis = 1} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
  return %2 : tensor<2x5xf32>
}

// CHECK-LABEL: func.func @one_input(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @one_input(%a: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tosa.concat"(%a) {axis = 0} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
