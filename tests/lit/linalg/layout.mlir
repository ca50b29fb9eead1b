// RUN: mlirlite-opt --canonicalize=test-convergence --mlir-print-local-scope %s | FileCheck %s

#same = affine_map<(i) -> (i)>
#diagonal = affine_map<(i) -> (i, i)>

// CHECK-LABEL: func.func @identity(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @identity(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @diagonal_is_no_identity(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x2xf32>) -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2x2xf32>) outs(%[[ARG1]] : tensor<2x2xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      linalg.yield %[[IN]] : f32
// CHECK-NEXT:    } -> tensor<2x2xf32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @diagonal_is_no_identity(%x: tensor<2x2xf32>, %y: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = linalg.generic {indexing_maps = [#diagonal, #diagonal], iterator_types = ["parallel"]} ins(%x : tensor<2x2xf32>) outs(%y : tensor<2x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @transposes_cancel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x4x2xf32>) -> tensor<2x3x4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2x3x4xf32>
// CHECK-NEXT:  }
func.func @transposes_cancel(%x: tensor<2x3x4xf32>, %y: tensor<3x4x2xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.transpose ins(%x : tensor<2x3x4xf32>) outs(%y : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%x : tensor<2x3x4xf32>) permutation = [2, 0, 1]
  return %1 : tensor<2x3x4xf32>
}

// CHECK-LABEL: func.func @transpose_of_broadcast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x5x3xf32>, %[[ARG2:[^ ,:]+]]: tensor<5x3x?xf32>) -> tensor<5x3x?xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x3xf32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[DIM]]) : tensor<3x?xf32>
// CHECK-NEXT:    %[[TRANSPOSED:.*]] = linalg.transpose ins(%[[ARG0]] : tensor<?x3xf32>) outs(%[[EMPTY]] : tensor<3x?xf32>) permutation = [1, 0]
// CHECK-NEXT:    %[[BROADCASTED:.*]] = linalg.broadcast ins(%[[TRANSPOSED]] : tensor<3x?xf32>) outs(%[[ARG2]] : tensor<5x3x?xf32>) dimensions = [0]
// CHECK-NEXT:    return %[[BROADCASTED]] : tensor<5x3x?xf32>
// CHECK-NEXT:  }
func.func @transpose_of_broadcast(%x: tensor<?x3xf32>, %y: tensor<?x5x3xf32>, %z: tensor<5x3x?xf32>) -> tensor<5x3x?xf32> {
  %0 = linalg.broadcast ins(%x : tensor<?x3xf32>) outs(%y : tensor<?x5x3xf32>) dimensions = [1]
  %1 = linalg.transpose ins(%0 : tensor<?x5x3xf32>) outs(%z : tensor<5x3x?xf32>) permutation = [1, 2, 0]
  return %1 : tensor<5x3x?xf32>
}

// CHECK-LABEL: func.func @broadcasts_merge(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x4xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
// CHECK-NEXT:    %[[BROADCASTED:.*]] = linalg.broadcast ins(%[[ARG0]] : tensor<3xf32>) outs(%[[ARG2]] : tensor<2x3x4xf32>) dimensions = [0, 2]
// CHECK-NEXT:    return %[[BROADCASTED]] : tensor<2x3x4xf32>
// CHECK-NEXT:  }
func.func @broadcasts_merge(%x: tensor<3xf32>, %y: tensor<3x4xf32>, %z: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.broadcast ins(%x : tensor<3xf32>) outs(%y : tensor<3x4xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<3x4xf32>) outs(%z : tensor<2x3x4xf32>) dimensions = [0]
  return %1 : tensor<2x3x4xf32>
}
