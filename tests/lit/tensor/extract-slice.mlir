// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @whole(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x3xf32>) -> tensor<4x3xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4x3xf32>
// CHECK-NEXT:  }
func.func @whole(%x: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.extract_slice %x[0, %c0] [4, 3] [1, 1] : tensor<4x3xf32> to tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL: func.func @same_type_but_backwards(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][3] [4] [-1] : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @same_type_but_backwards(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.extract_slice %x[3] [4] [-1] : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @just_inserted(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @just_inserted(%x: tensor<2xf32>, %y: tensor<8xf32>, %i: index) -> tensor<2xf32> {
  %0 = tensor.insert_slice %x into %y[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.extract_slice %0[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @inserted_elsewhere(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<2xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][%[[ARG2]]] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[INSERTED_SLICE]][%[[ARG2]]] [2] [2] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @inserted_elsewhere(%x: tensor<2xf32>, %y: tensor<8xf32>, %i: index) -> tensor<2xf32> {
  %0 = tensor.insert_slice %x into %y[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.extract_slice %0[%i] [2] [2] : tensor<8xf32> to tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][1] [3] [2] : tensor<8xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @constants(%x: tensor<8xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.extract_slice %x[%c1] [%c3] [%c2] : tensor<8xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @constant_out_of_bounds(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][%[[C7]]] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @constant_out_of_bounds(%x: tensor<8xf32>) -> tensor<2xf32> {
  %c7 = arith.constant 7 : index
  %0 = tensor.extract_slice %x[%c7] [2] [1] : tensor<8xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @negative_constant(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[C_1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0] [%[[C_1]]] [1] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @negative_constant(%x: tensor<8xf32>) -> tensor<?xf32> {
  %c-1 = arith.constant -1 : index
  %0 = tensor.extract_slice %x[0] [%c-1] [1] : tensor<8xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @drops_the_same_dimension(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8x8x8xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0, 0] [1, %[[ARG1]], 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<1x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<1x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @drops_the_same_dimension(%x: tensor<8x8x8xf32>, %n: index) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %x[0, 0, 0] [%c1, %n, 1] [1, 1, 1] : tensor<8x8x8xf32> to tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @keeps_encoding(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8x8xf32, "tiled">) -> tensor<?xf32, "tiled"> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0] [1, 3] [1, 1] : tensor<8x8xf32, "tiled"> to tensor<3xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<3xf32, "tiled"> to tensor<?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32, "tiled">
// CHECK-NEXT:  }
func.func @keeps_encoding(%x: tensor<8x8xf32, "tiled">) -> tensor<?xf32, "tiled"> {
  %c3 = arith.constant 3 : index
  %0 = tensor.extract_slice %x[0, 0] [1, %c3] [1, 1] : tensor<8x8xf32, "tiled"> to tensor<?xf32, "tiled">
  return %0 : tensor<?xf32, "tiled">
}

// CHECK-LABEL: func.func @of_cast(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<3xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][5] [3] [1] : tensor<8xf32> to tensor<3xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<3xf32>
// CHECK-NEXT:  }
func.func @of_cast(%y: tensor<8xf32>) -> tensor<3xf32> {
  %x = tensor.cast %y : tensor<8xf32> to tensor<?xf32>
  %0 = tensor.extract_slice %x[5] [3] [1] : tensor<?xf32> to tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: func.func @of_cast_out_of_bounds(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<3xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[CAST]][6] [3] [1] : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<3xf32>
// CHECK-NEXT:  }
func.func @of_cast_out_of_bounds(%y: tensor<8xf32>) -> tensor<3xf32> {
  %x = tensor.cast %y : tensor<8xf32> to tensor<?xf32>
  %0 = tensor.extract_slice %x[6] [3] [1] : tensor<?xf32> to tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: func.func @then_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8x8xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<5xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0] [1, 5] [1, 1] : tensor<8x8xf32> to tensor<5xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<5xf32>
// CHECK-NEXT:  }
func.func @then_cast(%x: tensor<8x8xf32>, %n: index) -> tensor<5xf32> {
  %0 = tensor.extract_slice %x[0, 0] [1, %n] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<5xf32>
  return %1 : tensor<5xf32>
}

// CHECK-LABEL: func.func @then_cast_out_of_bounds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<9xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0] [%[[ARG1]]] [1] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<?xf32> to tensor<9xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<9xf32>
// CHECK-NEXT:  }
func.func @then_cast_out_of_bounds(%x: tensor<8xf32>, %n: index) -> tensor<9xf32> {
  %0 = tensor.extract_slice %x[0] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<9xf32>
  return %1 : tensor<9xf32>
}
