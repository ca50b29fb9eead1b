// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s --check-prefixes=CHECK,ON
// RUN: mlirlite-opt --canonicalize=disable-patterns=insert-slice-to-expand-shape %s | FileCheck %s --check-prefixes=CHECK,OFF

// ON-LABEL: func.func @leading_ones(
// ON-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32> {
// ON-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1, 2], [3]] output_shape [1, 1, 2, 3] : tensor<2x3xf32> into tensor<1x1x2x3xf32>
// ON-NEXT:    return %[[EXPANDED]] : tensor<1x1x2x3xf32>
// ON-NEXT:  }
// OFF-LABEL: func.func @leading_ones(
// OFF-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32> {
// OFF-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0, 0, 0] [1, 1, 2, 3] [1, 1, 1, 1] : tensor<2x3xf32> into tensor<1x1x2x3xf32>
// OFF-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x1x2x3xf32>
// OFF-NEXT:  }
func.func @leading_ones(%x: tensor<2x3xf32>, %y: tensor<1x1x2x3xf32>) -> tensor<1x1x2x3xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert_slice %x into %y[0, 0, 0, %c0] [1, 1, 2, 3] [1, 1, 1, 1] : tensor<2x3xf32> into tensor<1x1x2x3xf32>
  return %0 : tensor<1x1x2x3xf32>
}

// ON-LABEL: func.func @rank_0(
// ON-SAME:      %[[ARG0:[^ ,:]+]]: tensor<f32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<1xf32> {
// ON-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] [] output_shape [1] : tensor<f32> into tensor<1xf32>
// ON-NEXT:    return %[[EXPANDED]] : tensor<1xf32>
// ON-NEXT:  }
// OFF-LABEL: func.func @rank_0(
// OFF-SAME:      %[[ARG0:[^ ,:]+]]: tensor<f32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<1xf32> {
// OFF-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0] [1] [1] : tensor<f32> into tensor<1xf32>
// OFF-NEXT:    return %[[INSERTED_SLICE]] : tensor<1xf32>
// OFF-NEXT:  }
func.func @rank_0(%x: tensor<f32>, %y: tensor<1xf32>) -> tensor<1xf32> {
  %0 = tensor.insert_slice %x into %y[0] [1] [1] : tensor<f32> into tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: func.func @trailing_one(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x1xf32>) -> tensor<2x1xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<2x1xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<2x1xf32>
// CHECK-NEXT:  }
func.func @trailing_one(%x: tensor<2xf32>, %y: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %0 = tensor.insert_slice %x into %y[0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// CHECK-LABEL: func.func @one_row_of_several(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<2x3xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @one_row_of_several(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tensor.insert_slice %x into %y[0, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @backwards(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> tensor<1x3xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 2] [1, 3] [1, -1] : tensor<3xf32> into tensor<1x3xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x3xf32>
// CHECK-NEXT:  }
func.func @backwards(%x: tensor<3xf32>, %y: tensor<1x3xf32>) -> tensor<1x3xf32> {
  %0 = tensor.insert_slice %x into %y[0, 2] [1, 3] [1, -1] : tensor<3xf32> into tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: func.func @dynamic_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x?xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<1x?xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0] [1, %[[ARG2]]] [1, 1] : tensor<?xf32> into tensor<1x?xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x?xf32>
// CHECK-NEXT:  }
func.func @dynamic_size(%x: tensor<?xf32>, %y: tensor<1x?xf32>, %n: index) -> tensor<1x?xf32> {
  %0 = tensor.insert_slice %x into %y[0, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// CHECK-LABEL: func.func @other_encoding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32, "tiled">) -> tensor<1x3xf32, "tiled"> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<1x3xf32, "tiled">
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<1x3xf32, "tiled">
// CHECK-NEXT:  }
func.func @other_encoding(%x: tensor<3xf32>, %y: tensor<1x3xf32, "tiled">) -> tensor<1x3xf32, "tiled"> {
  %0 = tensor.insert_slice %x into %y[0, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<1x3xf32, "tiled">
  return %0 : tensor<1x3xf32, "tiled">
}
