// RUN: mlirlite-opt --linalg-fuse-elementwise-ops --verify-rewrites --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: func.func @collapse_sinks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x?xindex>, %[[ARG1:[^ ,:]+]]: tensor<?xindex>) -> tensor<?xindex> {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<2x?xindex>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG1]] {{\[\[}}0, 1]] output_shape [2, %[[DIM]]] : tensor<?xindex> into tensor<2x?xindex>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[EXPANDED]], %[[C1]] : tensor<2x?xindex>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[DIM_0]]) : tensor<2x?xindex>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]] : tensor<2x?xindex>) outs(%[[EMPTY]] : tensor<2x?xindex>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: index, %[[OUT:[^ ,:]+]]: index):
// CHECK-NEXT:      %[[INDEX:.*]] = linalg.index 1 : index
// CHECK-NEXT:      %[[INDEX_1:.*]] = linalg.index 0 : index
// CHECK-NEXT:      %[[APPLY:.*]] = affine.apply affine_map<()[s0, s1, s2] -> (s1 + s0 * s2)>()[%[[DIM]], %[[INDEX]], %[[INDEX_1]]]
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[IN]], %[[APPLY]] : index
// CHECK-NEXT:      linalg.yield %[[ADDI]] : index
// CHECK-NEXT:    } -> tensor<2x?xindex>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[GENERIC]] {{\[\[}}0, 1]] : tensor<2x?xindex> into tensor<?xindex>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?xindex>
// CHECK-NEXT:  }
func.func @collapse_sinks(%x: tensor<2x?xindex>, %y: tensor<?xindex>) -> tensor<?xindex> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x?xindex> into tensor<?xindex>
  %1 = linalg.map ins(%0 : tensor<?xindex>) outs(%y : tensor<?xindex>) (%a: index, %o: index) {
    %i = linalg.index 0 : index
    %sum = arith.addi %a, %i : index
    linalg.yield %sum : index
  }
  return %1 : tensor<?xindex>
}

// CHECK-LABEL: func.func @expand_rises_past_a_transpose(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6x4xf32>) -> tensor<4x2x3xf32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<4x6xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
// CHECK-NEXT:    %[[EXPANDED_0:.*]] = tensor.expand_shape %[[EMPTY]] {{\[\[}}0], [1, 2]] output_shape [4, 2, 3] : tensor<4x6xf32> into tensor<4x2x3xf32>
// CHECK-NEXT:    %[[TRANSPOSED:.*]] = linalg.transpose ins(%[[EXPANDED]] : tensor<2x3x4xf32>) outs(%[[EXPANDED_0]] : tensor<4x2x3xf32>) permutation = [2, 0, 1]
// CHECK-NEXT:    return %[[TRANSPOSED]] : tensor<4x2x3xf32>
// CHECK-NEXT:  }
func.func @expand_rises_past_a_transpose(%x: tensor<6x4xf32>) -> tensor<4x2x3xf32> {
  %out = tensor.empty() : tensor<4x6xf32>
  %0 = linalg.transpose ins(%x : tensor<6x4xf32>) outs(%out : tensor<4x6xf32>) permutation = [1, 0]
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [4, 2, 3] : tensor<4x6xf32> into tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// CHECK-LABEL: func.func @pads(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<6x4xf32>, %[[ARG2:[^ ,:]+]]: f32) -> (tensor<6x5xf32>, tensor<2x3x5xf32>) {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG1]] {{\[\[}}0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[0, 0, 1] high[0, 0, 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index, %[[ARG5:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<2x3x4xf32> to tensor<2x3x5xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[PADDED]] {{\[\[}}0, 1], [2]] : tensor<2x3x5xf32> into tensor<6x5xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[EXPANDED]] low[0, 0, 0] high[0, 0, 1] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index, %[[ARG5_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<2x3x4xf32> to tensor<2x3x5xf32>
// CHECK-NEXT:    return %[[COLLAPSED]], %[[PADDED_0]] : tensor<6x5xf32>, tensor<2x3x5xf32>
// CHECK-NEXT:  }
func.func @pads(%x: tensor<2x3x4xf32>, %y: tensor<6x4xf32>, %v: f32) -> (tensor<6x5xf32>, tensor<2x3x5xf32>) {
  %0 = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.pad %0 low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x5xf32>
  %2 = tensor.pad %y low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x4xf32> to tensor<6x5xf32>
  %3 = tensor.expand_shape %2 [[0, 1], [2]] output_shape [2, 3, 5] : tensor<6x5xf32> into tensor<2x3x5xf32>
  return %1, %3 : tensor<6x5xf32>, tensor<2x3x5xf32>
}

// CHECK-LABEL: func.func @reshapes_of_other_dimensions_swap(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x4xf32>) -> tensor<6x2x2xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xf32> into tensor<2x3x2x2xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[EXPANDED]] {{\[\[}}0, 1], [2], [3]] : tensor<2x3x2x2xf32> into tensor<6x2x2xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<6x2x2xf32>
// CHECK-NEXT:  }
func.func @reshapes_of_other_dimensions_swap(%x: tensor<2x3x4xf32>) -> tensor<6x2x2xf32> {
  %0 = tensor.collapse_shape %x [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [6, 2, 2] : tensor<6x4xf32> into tensor<6x2x2xf32>
  return %1 : tensor<6x2x2xf32>
}
