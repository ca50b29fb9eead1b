// RUN: mlirlite-opt --canonicalize=test-convergence --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: func.func @moved(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<2x4xf32>, %[[ARG2:[^ ,:]+]]: tensor<4x2xf32>, %[[ARG3:[^ ,:]+]]: tensor<2x4xf32>, %[[ARG4:[^ ,:]+]]: index) -> (tensor<4x4xf32>, tensor<2x4xf32>, f32) {
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(1) %[[ARG2]], %[[ARG2]] : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[CONCAT]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:    %[[FILL_1:.*]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[ARG3]] : tensor<2x4xf32>) -> tensor<2x4xf32>
// CHECK-NEXT:    return %[[FILL]], %[[FILL_1]], %[[ARG0]] : tensor<4x4xf32>, tensor<2x4xf32>, f32
// CHECK-NEXT:  }
func.func @moved(%v: f32, %x: tensor<2x4xf32>, %y: tensor<4x2xf32>, %tiles: tensor<2x4xf32>, %i: index) -> (tensor<4x4xf32>, tensor<2x4xf32>, f32) {
  %0 = linalg.fill ins(%v : f32) outs(%x : tensor<2x4xf32>) -> tensor<2x4xf32>
  %1 = linalg.transpose ins(%0 : tensor<2x4xf32>) outs(%y : tensor<4x2xf32>) permutation = [1, 0]
  %2 = tensor.concat dim(1) %1, %1 : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x4xf32>
  %3 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  %4 = linalg.pack %3 inner_dims_pos = [0] inner_tiles = [4] into %tiles : tensor<8xf32> -> tensor<2x4xf32>
  %5 = tensor.extract %3[%i] : tensor<8xf32>
  return %2, %4, %5 : tensor<4x4xf32>, tensor<2x4xf32>, f32
}

// CHECK-LABEL: func.func @copies_that_convert(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i32, %[[ARG2:[^ ,:]+]]: tensor<4xi8>, %[[ARG3:[^ ,:]+]]: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[ARG0]] : i8) outs(%[[ARG2]] : tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT:    %[[COPY:.*]] = linalg.copy ins(%[[FILL]] : tensor<4xi8>) outs(%[[ARG3]] : tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[COPY_1:.*]] = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%[[ARG2]] : tensor<4xi8>) outs(%[[ARG3]] : tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    return %[[COPY]], %[[COPY_1]] : tensor<4xi32>, tensor<4xi32>
// CHECK-NEXT:  }
func.func @copies_that_convert(%v: i8, %w: i32, %x: tensor<4xi8>, %y: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0 = linalg.fill ins(%v : i8) outs(%x : tensor<4xi8>) -> tensor<4xi8>
  %1 = linalg.copy ins(%0 : tensor<4xi8>) outs(%y : tensor<4xi32>) -> tensor<4xi32>
  %2 = linalg.fill ins(%w : i32) outs(%y : tensor<4xi32>) -> tensor<4xi32>
  %3 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%x : tensor<4xi8>) outs(%2 : tensor<4xi32>) -> tensor<4xi32>
  return %1, %3 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: func.func @padded(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    %[[APPLY:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1 + 2)>()[%[[DIM]], %[[ARG2]]]
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[APPLY]]) : tensor<?xf32>
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[EMPTY]] : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[FILL]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @padded(%v: f32, %x: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %0 = linalg.fill ins(%v : f32) outs(%x : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.pad %0 low[2] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// The last slice has a stride, so it keeps its padding.
// CHECK-LABEL: func.func @padded_slices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<16xf32>) -> tensor<16xf32> {
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[ARG2]] : tensor<16xf32>) -> tensor<16xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG1]] low[1] high[1] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } : tensor<2xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[FILL]][1] [2] [1] : tensor<2xf32> into tensor<16xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[ARG1]] into %[[INSERTED_SLICE]][5] [2] [1] : tensor<2xf32> into tensor<16xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_1:.*]] = tensor.insert_slice %[[PADDED]] into %[[INSERTED_SLICE_0]][8] [4] [2] : tensor<4xf32> into tensor<16xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE_1]] : tensor<16xf32>
// CHECK-NEXT:  }
func.func @padded_slices(%v: f32, %x: tensor<2xf32>, %y: tensor<16xf32>) -> tensor<16xf32> {
  %0 = linalg.fill ins(%v : f32) outs(%y : tensor<16xf32>) -> tensor<16xf32>
  %1 = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %2 = tensor.insert_slice %1 into %0[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
  %3 = tensor.insert_slice %1 into %2[4] [4] [1] : tensor<4xf32> into tensor<16xf32>
  %4 = tensor.insert_slice %1 into %3[8] [4] [2] : tensor<4xf32> into tensor<16xf32>
  return %4 : tensor<16xf32>
}
