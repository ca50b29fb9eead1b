// RUN: mlirlite-opt --linalg-fold-unit-extent-dims --verify-rewrites=where-possible --mlir-print-local-scope %s | FileCheck %s
// RUN: mlirlite-opt --linalg-fold-unit-extent-dims=use-rank-reducing-slices --verify-rewrites=where-possible --mlir-print-local-scope %s | FileCheck %s --check-prefix=SLICES

// CHECK-LABEL: func.func @sum_of_one(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x?x1xindex>, %[[ARG1:[^ ,:]+]]: tensor<?x1xindex>) -> tensor<?x1xindex> {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2]] : tensor<1x?x1xindex> into tensor<?xindex>
// CHECK-NEXT:    %[[COLLAPSED_0:.*]] = tensor.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : tensor<?x1xindex> into tensor<?xindex>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x1xindex>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[DIM]]) : tensor<?xindex>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[COLLAPSED]], %[[COLLAPSED_0]] : tensor<?xindex>, tensor<?xindex>) outs(%[[EMPTY]] : tensor<?xindex>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: index, %[[IN_2:[^ ,:]+]]: index, %[[OUT:[^ ,:]+]]: index):
// CHECK-NEXT:      %[[INDEX:.*]] = linalg.index 0 : index
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[IN]], %[[INDEX]] : index
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[MULI]], %[[IN_2]] : index
// CHECK-NEXT:      linalg.yield %[[ADDI]] : index
// CHECK-NEXT:    } -> tensor<?xindex>
// CHECK-NEXT:    %[[DIM_1:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<1x?x1xindex>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[GENERIC]] {{\[\[}}0, 1]] output_shape [%[[DIM_1]], 1] : tensor<?xindex> into tensor<?x1xindex>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x1xindex>
// CHECK-NEXT:  }
// SLICES-LABEL: func.func @sum_of_one(
// SLICES-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x?x1xindex>, %[[ARG1:[^ ,:]+]]: tensor<?x1xindex>) -> tensor<?x1xindex> {
// SLICES-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// SLICES-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// SLICES-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<1x?x1xindex>
// SLICES-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0, 0] [1, %[[DIM]], 1] [1, 1, 1] : tensor<1x?x1xindex> to tensor<?xindex>
// SLICES-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x1xindex>
// SLICES-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[ARG1]][0, 0] [%[[DIM_0]], 1] [1, 1] : tensor<?x1xindex> to tensor<?xindex>
// SLICES-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[DIM_0]]) : tensor<?xindex>
// SLICES-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE_1]] : tensor<?xindex>, tensor<?xindex>) outs(%[[EMPTY]] : tensor<?xindex>) {
// SLICES-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: index, %[[IN_3:[^ ,:]+]]: index, %[[OUT:[^ ,:]+]]: index):
// SLICES-NEXT:      %[[INDEX:.*]] = linalg.index 0 : index
// SLICES-NEXT:      %[[MULI:.*]] = arith.muli %[[IN]], %[[INDEX]] : index
// SLICES-NEXT:      %[[ADDI:.*]] = arith.addi %[[MULI]], %[[IN_3]] : index
// SLICES-NEXT:      linalg.yield %[[ADDI]] : index
// SLICES-NEXT:    } -> tensor<?xindex>
// SLICES-NEXT:    %[[DIM_2:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x1xindex>
// SLICES-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[GENERIC]] into %[[ARG1]][0, 0] [%[[DIM_2]], 1] [1, 1] : tensor<?xindex> into tensor<?x1xindex>
// SLICES-NEXT:    return %[[INSERTED_SLICE]] : tensor<?x1xindex>
// SLICES-NEXT:  }
func.func @sum_of_one(%x: tensor<1x?x1xindex>, %y: tensor<?x1xindex>) -> tensor<?x1xindex> {
  %0 = linalg.generic {indexing_maps = [affine_map<(k, i, j) -> (k, i, j)>, affine_map<(k, i, j) -> (i, j)>], iterator_types = ["reduction", "parallel", "parallel"]} ins(%x : tensor<1x?x1xindex>) outs(%y : tensor<?x1xindex>) {
  ^bb0(%a: index, %o: index):
    %i = linalg.index 1 : index
    %product = arith.muli %a, %i : index
    %sum = arith.addi %product, %o : index
    linalg.yield %sum : index
  } -> tensor<?x1xindex>
  return %0 : tensor<?x1xindex>
}

// CHECK-LABEL: func.func @pad(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x1x3xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<1x2x3xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1], [2]] : tensor<1x1x3xf32> into tensor<1x3xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[COLLAPSED]] low[1, 0] high[0, 0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<1x3xf32> to tensor<2x3xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[PADDED]] {{\[\[}}0, 1], [2]] output_shape [1, 2, 3] : tensor<2x3xf32> into tensor<1x2x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<1x2x3xf32>
// CHECK-NEXT:  }
// SLICES-LABEL: func.func @pad(
// SLICES-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x1x3xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<1x2x3xf32> {
// SLICES-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0, 0] [1, 1, 3] [1, 1, 1] : tensor<1x1x3xf32> to tensor<1x3xf32>
// SLICES-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[1, 0] high[0, 0] {
// SLICES-NEXT:    ^bb0(%[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index):
// SLICES-NEXT:      tensor.yield %[[ARG1]] : f32
// SLICES-NEXT:    } : tensor<1x3xf32> to tensor<2x3xf32>
// SLICES-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<1x2x3xf32>
// SLICES-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[PADDED]] into %[[EMPTY]][0, 0, 0] [1, 2, 3] [1, 1, 1] : tensor<2x3xf32> into tensor<1x2x3xf32>
// SLICES-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x2x3xf32>
// SLICES-NEXT:  }
func.func @pad(%x: tensor<1x1x3xf32>, %v: f32) -> tensor<1x2x3xf32> {
  %0 = tensor.pad %x low[0, 1, 0] high[0, 0, 0] {
  ^bb0(%i: index, %j: index, %k: index):
    tensor.yield %v : f32
  } : tensor<1x1x3xf32> to tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// CHECK-LABEL: func.func @slices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> (tensor<1x3xf32>, tensor<4x3xf32>) {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][1, 0] [1, 3] [1, 1] : tensor<4x3xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[EXTRACTED_SLICE]] {{\[\[}}0, 1]] output_shape [1, 3] : tensor<3xf32> into tensor<1x3xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : tensor<1x3xf32> into tensor<3xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[COLLAPSED]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<4x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]], %[[INSERTED_SLICE]] : tensor<1x3xf32>, tensor<4x3xf32>
// CHECK-NEXT:  }
// SLICES-LABEL: func.func @slices(
// SLICES-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> (tensor<1x3xf32>, tensor<4x3xf32>) {
// SLICES-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][1, 0] [1, 3] [1, 1] : tensor<4x3xf32> to tensor<1x3xf32>
// SLICES-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[ARG0]][2, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<4x3xf32>
// SLICES-NEXT:    return %[[EXTRACTED_SLICE]], %[[INSERTED_SLICE]] : tensor<1x3xf32>, tensor<4x3xf32>
// SLICES-NEXT:  }
func.func @slices(%x: tensor<4x3xf32>, %row: tensor<1x3xf32>) -> (tensor<1x3xf32>, tensor<4x3xf32>) {
  %0 = tensor.extract_slice %x[1, 0] [1, 3] [1, 1] : tensor<4x3xf32> to tensor<1x3xf32>
  %1 = tensor.insert_slice %row into %x[2, 0] [1, 3] [1, 1] : tensor<1x3xf32> into tensor<4x3xf32>
  return %0, %1 : tensor<1x3xf32>, tensor<4x3xf32>
}

// CHECK-LABEL: func.func @sizes_need_no_tensor(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x2xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT:    %[[APPLY:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%[[DIM]], %[[DIM_0]]]
// CHECK-NEXT:    %[[APPLY_1:.*]] = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%[[APPLY]]]
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[APPLY_1]]) : tensor<?xf32>
// CHECK-NEXT:    return %[[EMPTY]] : tensor<?xf32>
// CHECK-NEXT:  }
// SLICES-LABEL: func.func @sizes_need_no_tensor(
// SLICES-SAME:      %[[ARG0:.*]]: tensor<?x2xf32>) -> tensor<?xf32> {
// SLICES-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// SLICES-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x2xf32>
// SLICES-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x2xf32>
// SLICES-NEXT:    %[[APPLY:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%[[DIM]], %[[DIM_0]]]
// SLICES-NEXT:    %[[APPLY_1:.*]] = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%[[APPLY]]]
// SLICES-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[APPLY_1]]) : tensor<?xf32>
// SLICES-NEXT:    return %[[EMPTY]] : tensor<?xf32>
// SLICES-NEXT:  }
func.func @sizes_need_no_tensor(%x: tensor<?x2xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %twice = tensor.concat dim(0) %x, %x : (tensor<?x2xf32>, tensor<?x2xf32>) -> tensor<?x2xf32>
  %n = tensor.dim %twice, %c0 : tensor<?x2xf32>
  %0 = tensor.empty(%n) : tensor<?x2xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @output_shows_beside_the_diagonal(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x2xi32>) -> tensor<2x2xi32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} outs(%[[ARG0]] : tensor<2x2xi32>) {
// CHECK-NEXT:    ^bb0(%[[OUT:.*]]: i32):
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[OUT]], %[[OUT]] : i32
// CHECK-NEXT:      linalg.yield %[[MULI]] : i32
// CHECK-NEXT:    } -> tensor<2x2xi32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2x2xi32>
// CHECK-NEXT:  }
// SLICES-LABEL: func.func @output_shows_beside_the_diagonal(
// SLICES-SAME:      %[[ARG0:.*]]: tensor<2x2xi32>) -> tensor<2x2xi32> {
// SLICES-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} outs(%[[ARG0]] : tensor<2x2xi32>) {
// SLICES-NEXT:    ^bb0(%[[OUT:.*]]: i32):
// SLICES-NEXT:      %[[MULI:.*]] = arith.muli %[[OUT]], %[[OUT]] : i32
// SLICES-NEXT:      linalg.yield %[[MULI]] : i32
// SLICES-NEXT:    } -> tensor<2x2xi32>
// SLICES-NEXT:    return %[[GENERIC]] : tensor<2x2xi32>
// SLICES-NEXT:  }
func.func @output_shows_beside_the_diagonal(%y: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%y : tensor<2x2xi32>) {
  ^bb0(%o: i32):
    %square = arith.muli %o, %o : i32
    linalg.yield %square : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}
