// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// Before LLVM 19, expand_shape has no output_shape, and no rewrite may add one.

// CHECK-LABEL: func.func @two_expands(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>) -> tensor<?x2x3xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1, 2]] : tensor<?xf32> into tensor<?x2x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x2x3xf32>
// CHECK-NEXT:  }
func.func @two_expands(%x: tensor<?xf32>) -> tensor<?x2x3xf32> {
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<?xf32> into tensor<?x6xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] : tensor<?x6xf32> into tensor<?x2x3xf32>
  return %1 : tensor<?x2x3xf32>
}

// CHECK-LABEL: func.func @collapse_of_expand(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>) -> tensor<?x3xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?xf32> into tensor<?x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @collapse_of_expand(%x: tensor<?xf32>) -> tensor<?x3xf32> {
  %0 = tensor.expand_shape %x [[0, 1, 2]] : tensor<?xf32> into tensor<?x2x3xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x6xf32>) -> tensor<?x2x3xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] : tensor<?x6xf32> into tensor<?x2x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x2x3xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse(%x: tensor<?x6xf32>) -> tensor<?x2x3xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1, 2]] : tensor<?xf32> into tensor<?x2x3xf32>
  return %1 : tensor<?x2x3xf32>
}

// CHECK-LABEL: func.func @constant() -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1.000000e+00> : tensor<2x3xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @constant() -> tensor<2x3xf32> {
  %x = arith.constant dense<1.0> : tensor<6xf32>
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<6xf32> into tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @insert_slice_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<6xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<6xf32> into tensor<2x3xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[EXPANDED]] into %[[ARG1]][0, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<2x3xf32> into tensor<1x2x3xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x2x3xf32>
// CHECK-NEXT:  }
func.func @insert_slice_stays(%x: tensor<6xf32>, %y: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<6xf32> into tensor<2x3xf32>
  %1 = tensor.insert_slice %0 into %y[0, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<2x3xf32> into tensor<1x2x3xf32>
  return %1 : tensor<1x2x3xf32>
}

// CHECK-LABEL: func.func @dim_of_unpack(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> index {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @dim_of_unpack(%y: tensor<?x4xf32>, %dest: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %x = tensor.unpack %y inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?x4xf32> -> tensor<?xf32>
  %0 = tensor.dim %x, %c0 : tensor<?xf32>
  return %0 : index
}
