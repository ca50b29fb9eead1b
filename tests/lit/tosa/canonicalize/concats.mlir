// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @lone_concat_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x1xf32>) -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG0]] {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @lone_concat_stays(%a: tensor<2x1xf32>) -> tensor<2x2xf32> {
  %0 = tosa.concat %a, %a {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @inner_concat_in_the_middle(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG3:[^ ,:]+]]: tensor<2x4xf32>) -> tensor<2x10xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]] {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x2xf32>, tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<2x10xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<2x10xf32>
// CHECK-NEXT:  }
func.func @inner_concat_in_the_middle(%a: tensor<2x1xf32>, %b: tensor<2x2xf32>, %c: tensor<2x3xf32>, %d: tensor<2x4xf32>) -> tensor<2x10xf32> {
  %0 = tosa.concat %b, %c {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
  %1 = tosa.concat %a, %0, %d {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x5xf32>, tensor<2x4xf32>) -> tensor<2x10xf32>
  return %1 : tensor<2x10xf32>
}

// CHECK-LABEL: func.func @three_levels_and_a_repeated_input(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<10xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG1]], %[[ARG0]], %[[ARG1]], %[[ARG1]], %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<2xi8>, tensor<1xi8>, tensor<2xi8>, tensor<2xi8>, tensor<1xi8>, tensor<2xi8>) -> tensor<10xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<10xi8>
// CHECK-NEXT:  }
func.func @three_levels_and_a_repeated_input(%a: tensor<1xi8>, %b: tensor<2xi8>) -> tensor<10xi8> {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<1xi8>, tensor<2xi8>) -> tensor<3xi8>
  %1 = tosa.concat %b, %0 {axis = 0 : i32} : (tensor<2xi8>, tensor<3xi8>) -> tensor<5xi8>
  %2 = tosa.concat %1, %1 {axis = 0 : i32} : (tensor<5xi8>, tensor<5xi8>) -> tensor<10xi8>
  return %2 : tensor<10xi8>
}

// CHECK-LABEL: func.func @two_inner_concats(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> tensor<6xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG0]], %[[ARG1]], %[[ARG1]] {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>, tensor<2xi8>, tensor<2xi8>) -> tensor<6xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<6xi8>
// CHECK-NEXT:  }
func.func @two_inner_concats(%a: tensor<1xi8>, %b: tensor<2xi8>) -> tensor<6xi8> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = tosa.concat %b, %b {axis = 0 : i32} : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  %2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2xi8>, tensor<4xi8>) -> tensor<6xi8>
  return %2 : tensor<6xi8>
}

// CHECK-LABEL: func.func @other_axis_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x1xf32>) -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG0]] {axis = 0 : i32} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<2x1xf32>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = tosa.concat %[[CONCAT]], %[[CONCAT]] {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @other_axis_stays(%a: tensor<1x1xf32>) -> tensor<2x2xf32> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<2x1xf32>
  %1 = tosa.concat %0, %0 {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @only_the_same_axis_merges(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> tensor<2x5xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG1]], %[[ARG1]] {axis = 0 : i32} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = tosa.concat %[[ARG0]], %[[ARG0]], %[[CONCAT]] {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<2x5xf32>
// CHECK-NEXT:  }
func.func @only_the_same_axis_merges(%a: tensor<2x1xf32>, %b: tensor<1x3xf32>) -> tensor<2x5xf32> {
  %0 = tosa.concat %a, %a {axis = 1 : i32} : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %1 = tosa.concat %b, %b {axis = 0 : i32} : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.concat %0, %1 {axis = 1 : i32} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x5xf32>
  return %2 : tensor<2x5xf32>
}

// CHECK-LABEL: func.func @inner_concat_with_another_user(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>) -> (tensor<3xi8>, tensor<4xi8>) {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<1xi8>, tensor<2xi8>) -> tensor<3xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = tosa.concat %[[ARG0]], %[[ARG1]], %[[ARG0]] {axis = 0 : i32} : (tensor<1xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<4xi8>
// CHECK-NEXT:    return %[[CONCAT]], %[[CONCAT_1]] : tensor<3xi8>, tensor<4xi8>
// CHECK-NEXT:  }
func.func @inner_concat_with_another_user(%a: tensor<1xi8>, %b: tensor<2xi8>) -> (tensor<3xi8>, tensor<4xi8>) {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<1xi8>, tensor<2xi8>) -> tensor<3xi8>
  %1 = tosa.concat %0, %a {axis = 0 : i32} : (tensor<3xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %0, %1 : tensor<3xi8>, tensor<4xi8>
}

// CHECK-LABEL: func.func @dynamic_and_unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<*xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]], %[[ARG0]] {axis = 0 : i32} : (tensor<?xi8>, tensor<*xi8>, tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @dynamic_and_unranked(%a: tensor<?xi8>, %b: tensor<*xi8>) -> tensor<?xi8> {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<?xi8>, tensor<*xi8>) -> tensor<*xi8>
  %1 = tosa.concat %0, %a {axis = 0 : i32} : (tensor<*xi8>, tensor<?xi8>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: func.func @one_input(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @one_input(%a: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.concat %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @one_input_of_another_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @one_input_of_another_type(%a: tensor<2xf32>) -> tensor<?xf32> {
  %0 = tosa.concat %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
