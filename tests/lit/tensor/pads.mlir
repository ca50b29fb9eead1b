// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @same_static_type(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index) -> tensor<4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @same_static_type(%x: tensor<4xf32>, %v: f32, %n: index) -> tensor<4xf32> {
  %0 = tensor.pad %x low[%n] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @same_type_but_shifted(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<4xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[-1] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @same_type_but_shifted(%x: tensor<4xf32>, %v: f32) -> tensor<4xf32> {
  %0 = tensor.pad %x low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @by_nothing(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @by_nothing(%x: tensor<?xf32>, %v: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.pad %x low[0] high[%c0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @by_nothing_but_nofold(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<4xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] nofold low[0] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @by_nothing_but_nofold(%x: tensor<4xf32>, %v: f32) -> tensor<4xf32> {
  %0 = tensor.pad %x nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } {note} : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PADDED]] : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @of_cast(%y: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %x = tensor.cast %y : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } {note} : tensor<?xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @of_cast_that_contradicts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<9xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[CAST]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<9xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<9xf32>
// CHECK-NEXT:  }
func.func @of_cast_that_contradicts(%y: tensor<4xf32>, %v: f32) -> tensor<9xf32> {
  %x = tensor.cast %y : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<9xf32>
  return %0 : tensor<9xf32>
}

// CHECK-LABEL: func.func @of_cast_keeps_encoding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32, "tiled">, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32, "tiled"> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32, "tiled"> to tensor<7xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PADDED]] : tensor<7xf32, "tiled"> to tensor<?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32, "tiled">
// CHECK-NEXT:  }
func.func @of_cast_keeps_encoding(%y: tensor<4xf32, "tiled">, %v: f32) -> tensor<?xf32, "tiled"> {
  %x = tensor.cast %y : tensor<4xf32, "tiled"> to tensor<?xf32, "tiled">
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32, "tiled"> to tensor<?xf32, "tiled">
  return %0 : tensor<?xf32, "tiled">
}

// CHECK-LABEL: func.func @then_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<7xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<7xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<7xf32>
// CHECK-NEXT:  }
func.func @then_cast(%x: tensor<?xf32>, %v: f32) -> tensor<7xf32> {
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<7xf32>
  return %1 : tensor<7xf32>
}

// CHECK-LABEL: func.func @then_cast_and_another_use(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32) -> (tensor<?xf32>, tensor<7xf32>) {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PADDED]] : tensor<?xf32> to tensor<7xf32>
// CHECK-NEXT:    return %[[PADDED]], %[[CAST]] : tensor<?xf32>, tensor<7xf32>
// CHECK-NEXT:  }
func.func @then_cast_and_another_use(%x: tensor<?xf32>, %v: f32) -> (tensor<?xf32>, tensor<7xf32>) {
  %0 = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<7xf32>
  return %0, %1 : tensor<?xf32>, tensor<7xf32>
}

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] nofold low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PADDED]] : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @constants(%x: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %x nofold low[%c1] high[%c2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @constants_keep_encoding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32, "tiled">, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32, "tiled"> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32, "tiled"> to tensor<5xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PADDED]] : tensor<5xf32, "tiled"> to tensor<?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32, "tiled">
// CHECK-NEXT:  }
func.func @constants_keep_encoding(%x: tensor<4xf32, "tiled">, %v: f32) -> tensor<?xf32, "tiled"> {
  %c1 = arith.constant 1 : index
  %0 = tensor.pad %x low[%c1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32, "tiled"> to tensor<?xf32, "tiled">
  return %0 : tensor<?xf32, "tiled">
}

// CHECK-LABEL: func.func @constant_crops_too_much(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[C_6:.*]] = arith.constant -6 : index
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[%[[C_6]]] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @constant_crops_too_much(%x: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %c-6 = arith.constant -6 : index
  %0 = tensor.pad %x low[%c-6] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}
