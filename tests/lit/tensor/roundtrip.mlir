// RUN: mlirlite-opt %s | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt | FileCheck %s

// CHECK-LABEL: func.func @casts_and_queries(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x?xf32>, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] {note} : tensor<4x?xf32> to tensor<*xf32>
// CHECK-NEXT:    %[[BITCAST:.*]] = tensor.bitcast %[[ARG0]] : tensor<4x?xf32> to tensor<4x?xui32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim {note} %[[CAST]], %[[ARG1]] : tensor<*xf32>
// CHECK-NEXT:    %[[RANK:.*]] = tensor.rank %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @casts_and_queries(%x: tensor<4x?xf32>, %n: index) {
  %0 = tensor.cast %x {note} : tensor<4x?xf32> to tensor<*xf32>
  %1 = tensor.bitcast %x : tensor<4x?xf32> to tensor<4x?xui32>
  %2 = tensor.dim {note} %0, %n : tensor<*xf32>
  %3 = tensor.rank %0 : tensor<*xf32>
  return
}

// CHECK-LABEL: func.func @new_tensors(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG1]]) : tensor<2x?xf32, "tiled">
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG0]] : tensor<f32>
// CHECK-NEXT:    %[[SPLAT_0:.*]] = tensor.splat %[[ARG0]][%[[ARG1]], %[[ARG1]]] {note} : tensor<?x?xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG0]], %[[ARG0]] : tensor<2x1xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS_1:.*]] = tensor.from_elements : tensor<0xf32>
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate %[[ARG1]] {
// CHECK-NEXT:    ^bb0(%[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } {note} : tensor<?x3xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @new_tensors(%v: f32, %n: index) {
  %0 = tensor.empty(%n) : tensor<2x?xf32, "tiled">
  %1 = tensor.splat %v : tensor<f32>
  %2 = tensor.splat %v[%n, %n] {note} : tensor<?x?xf32>
  %3 = tensor.from_elements %v, %v : tensor<2x1xf32>
  %4 = tensor.from_elements : tensor<0xf32>
  %5 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } {note} : tensor<?x3xf32>
  return
}

// CHECK-LABEL: func.func @elements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x5xf32>, %[[ARG1:[^ ,:]+]]: tensor<7x1xi32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG2]], %[[ARG2]]] : tensor<4x5xf32>
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[EXTRACTED]] into %[[ARG0]][%[[ARG2]], %[[ARG2]]] : tensor<4x5xf32>
// CHECK-NEXT:    %[[GATHER:.*]] = tensor.gather %[[ARG0]][%[[ARG1]]] gather_dims([1]) : (tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<7x4x1xf32>
// CHECK-NEXT:    %[[SCATTER:.*]] = tensor.scatter %[[GATHER]] into %[[ARG0]][%[[ARG1]]] scatter_dims([1]) unique {note} : (tensor<7x4x1xf32>, tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<4x5xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @elements(%x: tensor<4x5xf32>, %at: tensor<7x1xi32>, %n: index) {
  %0 = tensor.extract %x[%n, %n] : tensor<4x5xf32>
  %1 = tensor.insert %0 into %x[%n, %n] : tensor<4x5xf32>
  %2 = tensor.gather %x[%at] gather_dims([1]) : (tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<7x4x1xf32>
  %3 = tensor.scatter %2 into %x[%at] scatter_dims([1]) unique {note} : (tensor<7x4x1xf32>, tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<4x5xf32>
  return
}

// CHECK-LABEL: func.func @slices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<f32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][3, %[[ARG2]]] [1, %[[ARG2]]] [1, -2] {note} : tensor<4x?xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG0]][%[[ARG2]], 0] [1, %[[ARG2]]] [1, %[[ARG2]]] : tensor<?xf32> into tensor<4x?xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[ARG1]][] [] [] : tensor<f32> to tensor<f32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @slices(%x: tensor<4x?xf32>, %scalar: tensor<f32>, %n: index) {
  %0 = tensor.extract_slice %x[3, %n] [1, %n] [1, -2] {note} : tensor<4x?xf32> to tensor<?xf32>
  %1 = tensor.insert_slice %0 into %x[%n, 0] [1, %n] [1, %n] : tensor<?xf32> into tensor<4x?xf32>
  %2 = tensor.extract_slice %scalar[] [] [] : tensor<f32> to tensor<f32>
  return
}

// CHECK-LABEL: func.func @layout(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xindex>, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(1) %[[ARG0]], %[[ARG0]] : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<4x?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] nofold low[-1, %[[ARG3]]] high[2, 0] {
// CHECK-NEXT:    ^bb0(%[[ARG4:[^ ,:]+]]: index, %[[ARG5:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } {note} : tensor<4x?xf32> to tensor<5x9xf32>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG1]]) : (tensor<4x?xf32>, tensor<?xindex>) -> tensor<*xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<4x?xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [%[[ARG3]], 2] {note} : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT:    %[[COLLAPSED_0:.*]] = tensor.collapse_shape %[[COLLAPSED]] [] : tensor<?xf32> into tensor<f32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @layout(%x: tensor<4x?xf32>, %shape: tensor<?xindex>, %v: f32, %n: index) {
  %0 = tensor.concat dim(1) %x, %x : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<4x?xf32>
  %1 = tensor.pad %x nofold low[-1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } {note} : tensor<4x?xf32> to tensor<5x9xf32>
  %2 = tensor.reshape %x(%shape) : (tensor<4x?xf32>, tensor<?xindex>) -> tensor<*xf32>
  %3 = tensor.collapse_shape %x [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
  %4 = tensor.expand_shape %3 [[0, 1]] output_shape [%n, 2] {note} : tensor<?xf32> into tensor<?x2xf32>
  %5 = tensor.collapse_shape %3 [] : tensor<?xf32> into tensor<f32>
  return
}

// CHECK-LABEL: func.func @expand_before_llvm_19(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>) {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?xf32> into tensor<?x2xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @expand_before_llvm_19(%x: tensor<?xf32>) {
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<?xf32> into tensor<?x2xf32>
  return
}
