// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @whole(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @whole(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.insert_slice %x into %y[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @same_dynamic_type(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0] [%[[ARG2]]] [1] : tensor<?xf32> into tensor<?xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @same_dynamic_type(%x: tensor<?xf32>, %y: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %0 = tensor.insert_slice %x into %y[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @overwritten(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[ARG2]][1] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @overwritten(%a: tensor<2xf32>, %b: tensor<2xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tensor.insert_slice %a into %y[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.insert_slice %b into %0[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func.func @partly_overwritten(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG2]][1] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[ARG1]] into %[[INSERTED_SLICE]][2] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE_0]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @partly_overwritten(%a: tensor<2xf32>, %b: tensor<2xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %0 = tensor.insert_slice %a into %y[1] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %1 = tensor.insert_slice %b into %0[2] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func.func @put_back(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<8xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @put_back(%y: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %0 = tensor.extract_slice %y[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %0 into %y[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func.func @put_into_another(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<8xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][%[[ARG2]]] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG1]][%[[ARG2]]] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @put_into_another(%x: tensor<8xf32>, %y: tensor<8xf32>, %i: index) -> tensor<8xf32> {
  %0 = tensor.extract_slice %x[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.insert_slice %0 into %y[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: func.func @no_elements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    return %[[ARG1]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @no_elements(%x: tensor<?xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert_slice %x into %y[0] [%c0] [1] : tensor<?xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG1]][1] [3] [2] : tensor<3xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @constants(%x: tensor<?xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.insert_slice %x into %y[%c1] [%c3] [%c2] : tensor<?xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @constant_out_of_bounds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0] [%[[C9]]] [1] : tensor<?xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @constant_out_of_bounds(%x: tensor<?xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %c9 = arith.constant 9 : index
  %0 = tensor.insert_slice %x into %y[0] [%c9] [1] : tensor<?xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @zero_stride(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0] [2] [%[[C0]]] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @zero_stride(%x: tensor<2xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert_slice %x into %y[0] [2] [%c0] : tensor<2xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @drops_the_same_dimension(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<8x8x8xf32>) -> tensor<8x8x8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<1x?xf32> to tensor<1x5xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG1]][0, 0, 0] [1, 5, 1] [1, 1, 1] : tensor<1x5xf32> into tensor<8x8x8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8x8x8xf32>
// CHECK-NEXT:  }
func.func @drops_the_same_dimension(%x: tensor<1x?xf32>, %y: tensor<8x8x8xf32>) -> tensor<8x8x8xf32> {
  %c5 = arith.constant 5 : index
  %0 = tensor.insert_slice %x into %y[0, 0, 0] [1, %c5, 1] [1, 1, 1] : tensor<1x?xf32> into tensor<8x8x8xf32>
  return %0 : tensor<8x8x8xf32>
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][2] [3] [1] : tensor<3xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[INSERTED_SLICE]] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @casts(%a: tensor<3xf32>, %b: tensor<8xf32>, %n: index) -> tensor<?xf32> {
  %x = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  %y = tensor.cast %b : tensor<8xf32> to tensor<?xf32>
  %0 = tensor.insert_slice %x into %y[2] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @cast_out_of_bounds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<7xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG1]][2] [%[[ARG2]]] [1] : tensor<?xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @cast_out_of_bounds(%a: tensor<7xf32>, %y: tensor<8xf32>, %n: index) -> tensor<8xf32> {
  %x = tensor.cast %a : tensor<7xf32> to tensor<?xf32>
  %0 = tensor.insert_slice %x into %y[2] [%n] [1] : tensor<?xf32> into tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @cast_sizes_go_to_their_own_dimensions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x3x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<8x8x8x8xf32>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> tensor<8x8x8x8xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][0, 0, 0, 0] [1, 1, 3, 1] [1, 1, 1, 1] : tensor<1x3x1xf32> into tensor<8x8x8x8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8x8x8x8xf32>
// CHECK-NEXT:  }
func.func @cast_sizes_go_to_their_own_dimensions(%a: tensor<1x3x1xf32>, %y: tensor<8x8x8x8xf32>, %m: index, %n: index) -> tensor<8x8x8x8xf32> {
  %x = tensor.cast %a : tensor<1x3x1xf32> to tensor<?x?x1xf32>
  %0 = tensor.insert_slice %x into %y[0, 0, 0, 0] [1, %m, %n, 1] [1, 1, 1, 1] : tensor<?x?x1xf32> into tensor<8x8x8x8xf32>
  return %0 : tensor<8x8x8x8xf32>
}

// CHECK-LABEL: func.func @cast_to_a_one_after_a_dropped_one(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xf32>, %[[ARG1:[^ ,:]+]]: tensor<8x8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<8x8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<1xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG1]][0, 0] [1, %[[ARG2]]] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8x8xf32>
// CHECK-NEXT:  }
func.func @cast_to_a_one_after_a_dropped_one(%a: tensor<1xf32>, %y: tensor<8x8xf32>, %n: index) -> tensor<8x8xf32> {
  %x = tensor.cast %a : tensor<1xf32> to tensor<?xf32>
  %0 = tensor.insert_slice %x into %y[0, 0] [1, %n] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}

// CHECK-LABEL: func.func @parallel_with_constant(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[FORALL:[^ ,:]+]] = scf.forall (%[[I:[^ ,:]+]]) in (4) shared_outs(%[[OUT:[^ ,:]+]] = %[[ARG1]]) -> (tensor<8xf32>) {
// CHECK-NEXT:      %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[CAST]] into %[[OUT]][%[[I]]] [2] [4] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FORALL]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @parallel_with_constant(%x: tensor<?xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %c2 = arith.constant 2 : index
  %0 = scf.forall (%i) in (4) shared_outs(%out = %y) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [%c2] [4] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @parallel_of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<8xf32> {
// CHECK-NEXT:    %[[FORALL:[^ ,:]+]] = scf.forall (%[[I:[^ ,:]+]]) in (4) shared_outs(%[[OUT:[^ ,:]+]] = %[[ARG1]]) -> (tensor<8xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG0]] into %[[OUT]][%[[I]]] [2] [4] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FORALL]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @parallel_of_cast(%a: tensor<2xf32>, %y: tensor<8xf32>, %n: index) -> tensor<8xf32> {
  %x = tensor.cast %a : tensor<2xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (4) shared_outs(%out = %y) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %out[%i] [%n] [4] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}
