// RUN: mlirlite-opt --canonicalize=test-convergence --cse --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: func.func @sizes_are_shared(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x?xf32>, %[[ARG2:[^ ,:]+]]: tensor<?x?xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2x?xf32> to tensor<2x3xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[ARG2]] : tensor<?x?xf32> to tensor<2x?xf32>
// CHECK-NEXT:    %[[MATMUL:.*]] = linalg.matmul ins(%[[CAST]], %[[ARG1]] : tensor<2x3xf32>, tensor<3x?xf32>) outs(%[[CAST_0]] : tensor<2x?xf32>) -> tensor<2x?xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[MATMUL]] : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:    return %[[CAST_1]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @sizes_are_shared(%a: tensor<2x?xf32>, %b: tensor<3x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<2x?xf32>, tensor<3x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @cast_of_input(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x?xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<?x?xf32> to tensor<3x2xf32>
// CHECK-NEXT:    %[[TRANSPOSED:.*]] = linalg.transpose ins(%[[ARG0]] : tensor<2x3xf32>) outs(%[[CAST]] : tensor<3x2xf32>) permutation = [1, 0]
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[TRANSPOSED]] : tensor<3x2xf32> to tensor<?x?xf32>
// CHECK-NEXT:    return %[[CAST_0]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @cast_of_input(%x: tensor<2x3xf32>, %y: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tensor.cast %x : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.transpose ins(%0 : tensor<?x?xf32>) outs(%y : tensor<?x?xf32>) permutation = [1, 0]
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @cast_of_result(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> (tensor<4xf32>, tensor<?xf32>, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[EXP:.*]] = linalg.exp ins(%[[CAST_0]] : tensor<4xf32>) outs(%[[CAST]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[EXP]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    return %[[EXP]], %[[CAST_1]], %[[DIM]] : tensor<4xf32>, tensor<?xf32>, index
// CHECK-NEXT:  }
func.func @cast_of_result(%x: tensor<?xf32>, %y: tensor<?xf32>) -> (tensor<4xf32>, tensor<?xf32>, index) {
  %zero = arith.constant 0 : index
  %0 = linalg.exp ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  %2 = linalg.softmax dimension(0) ins(%x : tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %2, %zero : tensor<?xf32>
  return %1, %0, %size : tensor<4xf32>, tensor<?xf32>, index
}

// CHECK-LABEL: func.func @sizes_that_conflict(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[CAST]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[EXP:.*]] = linalg.exp ins(%[[CAST_0]] : tensor<4xf32>) outs(%[[ARG1]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:    return %[[EXP]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @sizes_that_conflict(%x: tensor<3xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
  %1 = linalg.exp ins(%0 : tensor<?xf32>) outs(%y : tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: func.func @index_of_unit_loop(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xindex>) -> tensor<1xindex> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[MAPPED:.*]] = linalg.map outs(%[[ARG0]] : tensor<1xindex>)
// CHECK-NEXT:      (%[[INIT:.*]]: index) {
// CHECK-NEXT:        linalg.yield %[[C0]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:    return %[[MAPPED]] : tensor<1xindex>
// CHECK-NEXT:  }
func.func @index_of_unit_loop(%y: tensor<1xindex>) -> tensor<1xindex> {
  %0 = linalg.map outs(%y : tensor<1xindex>) (%unused: index) {
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  return %0 : tensor<1xindex>
}

// Only an op that cannot touch a buffer goes, and two that write are not merged.
// CHECK-LABEL: func.func @buffers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<0xf32>, %[[ARG2:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:    linalg.exp ins(%[[ARG2]] : memref<4xf32>) outs(%[[ARG2]] : memref<4xf32>)
// CHECK-NEXT:    linalg.exp ins(%[[ARG2]] : memref<4xf32>) outs(%[[ARG2]] : memref<4xf32>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @buffers(%v: f32, %none: memref<0xf32>, %m: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%none : memref<0xf32>)
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
