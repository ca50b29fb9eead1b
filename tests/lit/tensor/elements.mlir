// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @from_elements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG1]] : f32
// CHECK-NEXT:  }
func.func @from_elements(%a: f32, %b: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %x = tensor.from_elements %a, %a, %b, %a : tensor<2x2xf32>
  %0 = tensor.extract %x[%c1, %c0] : tensor<2x2xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @from_elements_out_of_bounds(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[C_1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG0]] : tensor<1xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[FROM_ELEMENTS]][%[[C_1]]] : tensor<1xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @from_elements_out_of_bounds(%a: f32) -> f32 {
  %c-1 = arith.constant -1 : index
  %x = tensor.from_elements %a : tensor<1xf32>
  %0 = tensor.extract %x[%c-1] : tensor<1xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @just_inserted(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG1]] : f32
// CHECK-NEXT:  }
func.func @just_inserted(%y: tensor<4xf32>, %v: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %x = tensor.insert %v into %y[%c2] : tensor<4xf32>
  %0 = tensor.extract %x[%c2] : tensor<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @inserted_elsewhere(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[ARG1]] into %[[ARG0]][%[[C2]]] : tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[INSERTED]][%[[C3]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @inserted_elsewhere(%y: tensor<4xf32>, %v: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %x = tensor.insert %v into %y[%c2] : tensor<4xf32>
  %0 = tensor.extract %x[%c3] : tensor<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: index) -> f32 {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG1]]] : tensor<?xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @of_cast(%y: tensor<?xf32>, %i: index) -> f32 {
  %x = tensor.cast %y : tensor<?xf32> to tensor<4xf32>
  %0 = tensor.extract %x[%i] : tensor<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @of_cast_from_unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<*xf32>, %[[ARG1:[^ ,:]+]]: index) -> f32 {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<*xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[CAST]][%[[ARG1]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @of_cast_from_unranked(%y: tensor<*xf32>, %i: index) -> f32 {
  %x = tensor.cast %y : tensor<*xf32> to tensor<4xf32>
  %0 = tensor.extract %x[%i] : tensor<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @of_index_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi32>, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG1]]] : tensor<4xi32>
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[EXTRACTED]] : i32 to index
// CHECK-NEXT:    return %[[INDEX_CAST]] : index
// CHECK-NEXT:  }
func.func @of_index_cast(%y: tensor<4xi32>, %i: index) -> index {
  %x = arith.index_cast %y : tensor<4xi32> to tensor<4xindex>
  %0 = tensor.extract %x[%i] : tensor<4xindex>
  return %0 : index
}

// CHECK-LABEL: func.func @of_generate(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:    return %[[SUBI]] : index
// CHECK-NEXT:  }
func.func @of_generate(%i: index, %j: index) -> index {
  %x = tensor.generate {
  ^bb0(%row: index, %column: index):
    %difference = arith.subi %row, %column : index
    tensor.yield %difference : index
  } : tensor<4x4xindex>
  %0 = tensor.extract %x[%i, %j] : tensor<4x4xindex>
  return %0 : index
}

// CHECK-LABEL: func.func @of_generate_with_effects(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: index):
// CHECK-NEXT:      %[[READ:.*]] = "device.read"(%[[ARG1]]) : (index) -> index
// CHECK-NEXT:      tensor.yield %[[READ]] : index
// CHECK-NEXT:    } : tensor<4xindex>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[GENERATED]][%[[ARG0]]] : tensor<4xindex>
// CHECK-NEXT:    return %[[EXTRACTED]] : index
// CHECK-NEXT:  }
func.func @of_generate_with_effects(%i: index) -> index {
  %x = tensor.generate {
  ^bb0(%at: index):
    %next = "device.read"(%at) : (index) -> index
    tensor.yield %next : index
  } : tensor<4xindex>
  %0 = tensor.extract %x[%i] : tensor<4xindex>
  return %0 : index
}

// CHECK-LABEL: func.func @of_generate_with_unregistered_op(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: index):
// CHECK-NEXT:      %[[BITS:.*]] = math.later %[[ARG1]] : index
// CHECK-NEXT:      tensor.yield %[[BITS]] : index
// CHECK-NEXT:    } : tensor<4xindex>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[GENERATED]][%[[ARG0]]] : tensor<4xindex>
// CHECK-NEXT:    return %[[EXTRACTED]] : index
// CHECK-NEXT:  }
func.func @of_generate_with_unregistered_op(%i: index) -> index {
  %x = tensor.generate {
  ^bb0(%at: index):
    %bits = math.later %at : index
    tensor.yield %bits : index
  } : tensor<4xindex>
  %0 = tensor.extract %x[%i] : tensor<4xindex>
  return %0 : index
}

// CHECK-LABEL: func.func @insert_into_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[ARG1]] into %[[ARG0]][%[[ARG2]]] {note} : tensor<4xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[INSERTED]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @insert_into_cast(%y: tensor<4xf32>, %v: f32, %i: index) -> tensor<?xf32> {
  %x = tensor.cast %y : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.insert %v into %x[%i] {note} : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @insert_into_cast_that_asserts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[ARG1]] into %[[CAST]][%[[ARG2]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[INSERTED]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @insert_into_cast_that_asserts(%y: tensor<?xf32>, %v: f32, %i: index) -> tensor<4xf32> {
  %x = tensor.cast %y : tensor<?xf32> to tensor<4xf32>
  %0 = tensor.insert %v into %x[%i] : tensor<4xf32>
  return %0 : tensor<4xf32>
}
