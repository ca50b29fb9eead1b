// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @rank(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> index {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    return %[[C2]] : index
// CHECK-NEXT:  }
func.func @rank(%x: tensor<?x?xf32>) -> index {
  %0 = tensor.rank %x : tensor<?x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @rank_of_unranked(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xf32>) -> index {
// CHECK-NEXT:    %[[RANK:.*]] = tensor.rank %[[ARG0]] : tensor<*xf32>
// CHECK-NEXT:    return %[[RANK]] : index
// CHECK-NEXT:  }
func.func @rank_of_unranked(%x: tensor<*xf32>) -> index {
  %0 = tensor.rank %x : tensor<*xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @static_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x7xf32>) -> index {
// CHECK-NEXT:    %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:    return %[[C7]] : index
// CHECK-NEXT:  }
func.func @static_size(%x: tensor<?x7xf32>) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.dim %x, %c1 : tensor<?x7xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @no_such_dimension(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<7xf32>) -> index {
// CHECK-NEXT:    %[[C_1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C_1]] : tensor<7xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @no_such_dimension(%x: tensor<7xf32>) -> index {
  %c-1 = arith.constant -1 : index
  %0 = tensor.dim %x, %c-1 : tensor<7xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_empty(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    return %[[ARG1]] : index
// CHECK-NEXT:  }
func.func @of_empty(%m: index, %n: index) -> index {
  %c2 = arith.constant 2 : index
  %x = tensor.empty(%m, %n) : tensor<?x3x?xf32>
  %0 = tensor.dim %x, %c2 : tensor<?x3x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_generate(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> index {
// CHECK-NEXT:    return %[[ARG0]] : index
// CHECK-NEXT:  }
func.func @of_generate(%n: index, %v: f32) -> index {
  %c1 = arith.constant 1 : index
  %x = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<3x?xf32>
  %0 = tensor.dim %x, %c1 : tensor<3x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_slice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8x8xf32>, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    return %[[ARG1]] : index
// CHECK-NEXT:  }
func.func @of_slice(%y: tensor<8x8xf32>, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %x = tensor.extract_slice %y[0, 0] [2, %n] [1, 1] : tensor<8x8xf32> to tensor<2x?xf32>
  %0 = tensor.dim %x, %c1 : tensor<2x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_slice_of_lower_rank(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8x8xf32>, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0] [1, %[[ARG1]]] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[EXTRACTED_SLICE]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @of_slice_of_lower_rank(%y: tensor<8x8xf32>, %n: index) -> index {
  %c0 = arith.constant 0 : index
  %x = tensor.extract_slice %y[0, 0] [1, %n] [1, 1] : tensor<8x8xf32> to tensor<?xf32>
  %0 = tensor.dim %x, %c0 : tensor<?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_cast_that_forgets(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<5xf32>) -> index {
// CHECK-NEXT:    %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:    return %[[C5]] : index
// CHECK-NEXT:  }
func.func @of_cast_that_forgets(%y: tensor<5xf32>) -> index {
  %c0 = arith.constant 0 : index
  %x = tensor.cast %y : tensor<5xf32> to tensor<?xf32>
  %0 = tensor.dim %x, %c0 : tensor<?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_cast_from_unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<*xf32>, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[ARG1]] : tensor<*xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @of_cast_from_unranked(%y: tensor<*xf32>, %i: index) -> index {
  %x = tensor.cast %y : tensor<*xf32> to tensor<?xf32>
  %0 = tensor.dim %x, %i : tensor<?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_cast_from_rank_0(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<f32>, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<f32> to tensor<*xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[CAST]], %[[ARG1]] : tensor<*xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @of_cast_from_rank_0(%y: tensor<f32>, %i: index) -> index {
  %x = tensor.cast %y : tensor<f32> to tensor<*xf32>
  %0 = tensor.dim %x, %i : tensor<*xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_inserts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[ARG3]] : tensor<?xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @of_inserts(%dest: tensor<?xf32>, %part: tensor<2xf32>, %v: f32, %i: index) -> index {
  %y = tensor.insert_slice %part into %dest[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
  %x = tensor.insert %v into %y[%i] : tensor<?xf32>
  %0 = tensor.dim %x, %i : tensor<?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_pack(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x4xf32>) -> index {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x4xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @of_pack(%y: tensor<?xf32>, %dest: tensor<?x4xf32>) -> index {
  %c0 = arith.constant 0 : index
  %x = linalg.pack %y inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<?x4xf32>
  %0 = tensor.dim %x, %c0 : tensor<?x4xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_reshape(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xindex>, %[[ARG2:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG1]][%[[ARG2]]] : tensor<2xindex>
// CHECK-NEXT:    return %[[EXTRACTED]] : index
// CHECK-NEXT:  }
func.func @of_reshape(%y: tensor<?xf32>, %shape: tensor<2xindex>, %i: index) -> index {
  %x = tensor.reshape %y(%shape) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %0 = tensor.dim %x, %i : tensor<?x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_reshape_by_integers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xi32>, %[[ARG2:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG1]][%[[ARG2]]] : tensor<2xi32>
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[EXTRACTED]] : i32 to index
// CHECK-NEXT:    return %[[INDEX_CAST]] : index
// CHECK-NEXT:  }
func.func @of_reshape_by_integers(%y: tensor<?xf32>, %shape: tensor<2xi32>, %i: index) -> index {
  %x = tensor.reshape %y(%shape) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %0 = tensor.dim %x, %i : tensor<?x?xf32>
  return %0 : index
}

// CHECK-LABEL: func.func @of_a_ring_of_inserts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:    "test.graph"() ({
// CHECK-NEXT:      %[[INSERTED:[^ ,:]+]] = tensor.insert %[[ARG0]] into %[[INSERTED_0:[^ ,:]+]][%[[ARG1]]] : tensor<?xf32>
// CHECK-NEXT:      %[[INSERTED_0_1:.*]] = tensor.insert %[[ARG0]] into %[[INSERTED]][%[[ARG1]]] : tensor<?xf32>
// CHECK-NEXT:      %[[DIM:.*]] = tensor.dim %[[INSERTED_0_1]], %[[ARG1]] : tensor<?xf32>
// CHECK-NEXT:      "test.use"(%[[DIM]]) : (index) -> ()
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @of_a_ring_of_inserts(%v: f32, %i: index) {
  "test.graph"() ({
    %a = tensor.insert %v into %b[%i] : tensor<?xf32>
    %b = tensor.insert %v into %a[%i] : tensor<?xf32>
    %size = tensor.dim %b, %i : tensor<?xf32>
    "test.use"(%size) : (index) -> ()
  }) : () -> ()
  return
}
