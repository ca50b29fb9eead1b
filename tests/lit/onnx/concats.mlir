// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @same_axis(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x7xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG2]], %[[ARG0]], %[[ARG1]], %[[ARG0]]) {axis = 1 : si64, onnx_node_name = "last"} : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x7xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<2x7xf32>
// CHECK-NEXT:  }
func.func @same_axis(%a: tensor<2x1xf32>, %b: tensor<2x2xf32>, %c: tensor<2x3xf32>) -> tensor<2x7xf32> {
  %0 = "onnx.Concat"(%a, %b) {axis = 1 : si64} : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x3xf32>
  %1 = "onnx.Concat"(%c, %0) {axis = 1 : si64} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
  %2 = "onnx.Concat"(%1, %a) {axis = 1 : si64, onnx_node_name = "last"} : (tensor<2x6xf32>, tensor<2x1xf32>) -> tensor<2x7xf32>
  return %2 : tensor<2x7xf32>
}

// CHECK-LABEL: func.func @negative_axis(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4xi8>) -> tensor<3x4x4xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]], %[[ARG0]]) {axis = -3 : si64} : (tensor<1x4x4xi8>, tensor<1x4x4xi8>, tensor<1x4x4xi8>) -> tensor<3x4x4xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<3x4x4xi8>
// CHECK-NEXT:  }
func.func @negative_axis(%a: tensor<1x4x4xi8>) -> tensor<3x4x4xi8> {
  %0 = "onnx.Concat"(%a, %a) {axis = 0 : si64} : (tensor<1x4x4xi8>, tensor<1x4x4xi8>) -> tensor<2x4x4xi8>
  %1 = "onnx.Concat"(%0, %a) {axis = -3 : si64} : (tensor<2x4x4xi8>, tensor<1x4x4xi8>) -> tensor<3x4x4xi8>
  return %1 : tensor<3x4x4xi8>
}

// CHECK-LABEL: func.func @negative_axis_that_is_another(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<2x1xi8>) -> tensor<2x2xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]]) {axis = 0 : si64} : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<2x1xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "onnx.Concat"(%[[CONCAT]], %[[ARG1]]) {axis = -1 : si64} : (tensor<2x1xi8>, tensor<2x1xi8>) -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @negative_axis_that_is_another(%a: tensor<1x1xi8>, %b: tensor<2x1xi8>) -> tensor<2x2xi8> {
  %0 = "onnx.Concat"(%a, %a) {axis = 0 : si64} : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<2x1xi8>
  %1 = "onnx.Concat"(%0, %b) {axis = -1 : si64} : (tensor<2x1xi8>, tensor<2x1xi8>) -> tensor<2x2xi8>
  return %1 : tensor<2x2xi8>
}

// CHECK-LABEL: func.func @negative_axis_of_unknown_rank(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]]) {axis = 0 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "onnx.Concat"(%[[CONCAT]], %[[ARG0]]) {axis = -1 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @negative_axis_of_unknown_rank(%a: tensor<*xi8>) -> tensor<*xi8> {
  %0 = "onnx.Concat"(%a, %a) {axis = 0 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  %1 = "onnx.Concat"(%0, %a) {axis = -1 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}

// CHECK-LABEL: func.func @equal_axes_of_unknown_rank(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]], %[[ARG0]]) {axis = -1 : si64} : (tensor<*xi8>, tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @equal_axes_of_unknown_rank(%a: tensor<*xi8>) -> tensor<*xi8> {
  %0 = "onnx.Concat"(%a, %a) {axis = -1 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  %1 = "onnx.Concat"(%0, %a) {axis = -1 : si64} : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  return %1 : tensor<*xi8>
}

// CHECK-LABEL: func.func @other_axis(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<1x2xi8>) -> tensor<2x2xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]]) {axis = 1 : si64} : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<1x2xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "onnx.Concat"(%[[CONCAT]], %[[ARG1]]) {axis = 0 : si64} : (tensor<1x2xi8>, tensor<1x2xi8>) -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @other_axis(%a: tensor<1x1xi8>, %b: tensor<1x2xi8>) -> tensor<2x2xi8> {
  %0 = "onnx.Concat"(%a, %a) {axis = 1 : si64} : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<1x2xi8>
  %1 = "onnx.Concat"(%0, %b) {axis = 0 : si64} : (tensor<1x2xi8>, tensor<1x2xi8>) -> tensor<2x2xi8>
  return %1 : tensor<2x2xi8>
}

// CHECK-LABEL: func.func @inner_concat_with_another_user(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi8>) -> (tensor<2xi8>, tensor<3xi8>) {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]], %[[ARG0]]) {axis = 0 : si64} : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "onnx.Concat"(%[[CONCAT]], %[[ARG0]]) {axis = 0 : si64} : (tensor<2xi8>, tensor<1xi8>) -> tensor<3xi8>
// CHECK-NEXT:    return %[[CONCAT]], %[[CONCAT_1]] : tensor<2xi8>, tensor<3xi8>
// CHECK-NEXT:  }
func.func @inner_concat_with_another_user(%a: tensor<1xi8>) -> (tensor<2xi8>, tensor<3xi8>) {
  %0 = "onnx.Concat"(%a, %a) {axis = 0 : si64} : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = "onnx.Concat"(%0, %a) {axis = 0 : si64} : (tensor<2xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %0, %1 : tensor<2xi8>, tensor<3xi8>
}

// CHECK-LABEL: func.func @tosa_concat_inside(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi8>) -> tensor<3xi8> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG0]] {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[CONCAT_1:.*]] = "onnx.Concat"(%[[CONCAT]], %[[ARG0]]) {axis = 0 : si64} : (tensor<2xi8>, tensor<1xi8>) -> tensor<3xi8>
// CHECK-NEXT:    return %[[CONCAT_1]] : tensor<3xi8>
// CHECK-NEXT:  }
func.func @tosa_concat_inside(%a: tensor<1xi8>) -> tensor<3xi8> {
  %0 = tosa.concat %a, %a {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = "onnx.Concat"(%0, %a) {axis = 0 : si64} : (tensor<2xi8>, tensor<1xi8>) -> tensor<3xi8>
  return %1 : tensor<3xi8>
}

// CHECK-LABEL: func.func @one_input(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<3xi8>) -> tensor<3xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<3xi8>
// CHECK-NEXT:  }
func.func @one_input(%a: tensor<3xi8>) -> tensor<3xi8> {
  %0 = "onnx.Concat"(%a) {axis = 0 : si64} : (tensor<3xi8>) -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: func.func @one_input_of_another_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<3xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<3xi8> to tensor<*xi8>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @one_input_of_another_type(%a: tensor<3xi8>) -> tensor<*xi8> {
  %0 = "onnx.Concat"(%a) {axis = 0 : si64} : (tensor<3xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}

// CHECK-LABEL: func.func @one_input_that_no_cast_suits(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<3xi8>) -> tensor<3xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "onnx.Concat"(%[[ARG0]]) {axis = 0 : si64} : (tensor<3xi8>) -> tensor<3xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<3xf32>
// CHECK-NEXT:  }
func.func @one_input_that_no_cast_suits(%a: tensor<3xi8>) -> tensor<3xf32> {
  %0 = "onnx.Concat"(%a) {axis = 0 : si64} : (tensor<3xi8>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
