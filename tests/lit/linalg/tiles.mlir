// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @absorb_memref_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: memref<*xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG1]] : memref<*xf32> to memref<?xf32>
// CHECK-NEXT:    linalg.copy ins(%[[ARG0]] : memref<4xf32>) outs(%[[CAST]] : memref<?xf32>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @absorb_memref_casts(%x: memref<4xf32>, %y: memref<*xf32>) {
  %0 = memref.cast %x : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %y : memref<*xf32> to memref<?xf32>
  linalg.copy ins(%0 : memref<?xf32>) outs(%1 : memref<?xf32>)
  return
}

// CHECK-LABEL: func.func @slice_of_unpack_keeps_its_dynamic_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x2x4xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> (tensor<?x7xf32>, tensor<?x7xf32>) {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG1]]) : tensor<?x8xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[EMPTY]][0, 0] [%[[ARG1]], 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
// CHECK-NEXT:    %[[UNPACK:.*]] = linalg.unpack %[[ARG0]] inner_dims_pos = [1] inner_tiles = [4] into %[[EXTRACTED_SLICE]] : tensor<?x2x4xf32> -> tensor<?x7xf32>
// CHECK-NEXT:    %[[UNPACK_0:.*]] = linalg.unpack %[[ARG0]] inner_dims_pos = [1] inner_tiles = [4] into %[[EMPTY]] : tensor<?x2x4xf32> -> tensor<?x8xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[UNPACK_0]][0, 0] [%[[ARG2]], 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
// CHECK-NEXT:    return %[[UNPACK]], %[[EXTRACTED_SLICE_1]] : tensor<?x7xf32>, tensor<?x7xf32>
// CHECK-NEXT:  }
func.func @slice_of_unpack_keeps_its_dynamic_size(%x: tensor<?x2x4xf32>, %n: index, %m: index) -> (tensor<?x7xf32>, tensor<?x7xf32>) {
  %y = tensor.empty(%n) : tensor<?x8xf32>
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %y : tensor<?x2x4xf32> -> tensor<?x8xf32>
  %same = tensor.extract_slice %0[0, 0] [%n, 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
  %1 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %y : tensor<?x2x4xf32> -> tensor<?x8xf32>
  %other = tensor.extract_slice %1[0, 0] [%m, 7] [1, 1] : tensor<?x8xf32> to tensor<?x7xf32>
  return %same, %other : tensor<?x7xf32>, tensor<?x7xf32>
}

// The two slices change places, as in mlir-opt.
// CHECK-LABEL: func.func @tile_loses_a_dimension(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x8xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x8xf32>) -> tensor<1x8xf32> {
// CHECK-NEXT:    %[[FORALL:[^ ,:]+]] = scf.forall (%[[ARG2:[^ ,:]+]]) in (8) shared_outs(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (tensor<1x8xf32>) {
// CHECK-NEXT:      %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG3]][0, %[[ARG2]]] [1, 1] [1, 1] : tensor<1x8xf32> to tensor<1x1xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[ARG0]][0, %[[ARG2]]] [1, 1] [1, 1] : tensor<1x8xf32> to tensor<1x1xf32>
// CHECK-NEXT:      %[[EXP:.*]] = linalg.exp ins(%[[EXTRACTED_SLICE_0]] : tensor<1x1xf32>) outs(%[[EXTRACTED_SLICE]] : tensor<1x1xf32>) -> tensor<1x1xf32>
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[EXP]] into %[[ARG3]][0, %[[ARG2]]] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<1x8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FORALL]] : tensor<1x8xf32>
// CHECK-NEXT:  }
func.func @tile_loses_a_dimension(%x: tensor<1x8xf32>, %y: tensor<1x8xf32>) -> tensor<1x8xf32> {
  %r = scf.forall (%i, %j) in (1, 8) shared_outs(%out = %y) -> tensor<1x8xf32> {
    %n = affine.min affine_map<(i) -> (1 - i, 4)>(%i)
    %a = tensor.extract_slice %x[%i, %j] [%n, 1] [1, 1] : tensor<1x8xf32> to tensor<?x1xf32>
    %b = tensor.extract_slice %out[%i, %j] [%n, 1] [1, 1] : tensor<1x8xf32> to tensor<?x1xf32>
    %c = linalg.exp ins(%a : tensor<?x1xf32>) outs(%b : tensor<?x1xf32>) -> tensor<?x1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %c into %out[%i, %j] [%n, 1] [1, 1] : tensor<?x1xf32> into tensor<1x8xf32>
    }
  }
  return %r : tensor<1x8xf32>
}
