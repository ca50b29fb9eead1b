// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @one_input(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @one_input(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.concat dim(0) %x : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @one_input_of_another_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @one_input_of_another_type(%x: tensor<4xf32>) -> tensor<?xf32> {
  %0 = tensor.concat dim(0) %x : (tensor<4xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @inputs_share_sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x?xf32>) -> tensor<?x3xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<2x?xf32> to tensor<2x3xf32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[ARG0]], %[[CAST]] : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @inputs_share_sizes(%x: tensor<?x3xf32>, %y: tensor<2x?xf32>) -> tensor<?x3xf32> {
  %0 = tensor.concat dim(0) %x, %y : (tensor<?x3xf32>, tensor<2x?xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @result_learns_sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[ARG0]], %[[ARG1]] : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<3x3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[CONCAT]] : tensor<3x3xf32> to tensor<?x?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @result_learns_sizes(%x: tensor<1x3xf32>, %y: tensor<2x3xf32>) -> tensor<?x?xf32> {
  %0 = tensor.concat dim(0) %x, %y : (tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @result_knows_more(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> tensor<3x8xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(1) %[[ARG0]], %[[ARG0]] : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<3x8xf32>
// CHECK-NEXT:    return %[[CONCAT]] : tensor<3x8xf32>
// CHECK-NEXT:  }
func.func @result_knows_more(%x: tensor<?x?xf32>) -> tensor<3x8xf32> {
  %0 = tensor.concat dim(1) %x, %x : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<3x8xf32>
  return %0 : tensor<3x8xf32>
}

// CHECK-LABEL: func.func @encoding_is_kept(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x3xf32, "tiled">, %[[ARG1:[^ ,:]+]]: tensor<2x?xf32, "tiled">) -> tensor<?x?xf32, "tiled"> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<2x?xf32, "tiled"> to tensor<2x3xf32, "tiled">
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[ARG0]], %[[CAST]] : (tensor<1x3xf32, "tiled">, tensor<2x3xf32, "tiled">) -> tensor<3x3xf32, "tiled">
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[CONCAT]] : tensor<3x3xf32, "tiled"> to tensor<?x?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST_0]] : tensor<?x?xf32, "tiled">
// CHECK-NEXT:  }
func.func @encoding_is_kept(%x: tensor<1x3xf32, "tiled">, %y: tensor<2x?xf32, "tiled">) -> tensor<?x?xf32, "tiled"> {
  %0 = tensor.concat dim(0) %x, %y : (tensor<1x3xf32, "tiled">, tensor<2x?xf32, "tiled">) -> tensor<?x?xf32, "tiled">
  return %0 : tensor<?x?xf32, "tiled">
}
