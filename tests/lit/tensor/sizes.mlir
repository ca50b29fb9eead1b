// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @empty(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<?x?xf32, "tiled"> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG0]]) : tensor<?x5xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EMPTY]] : tensor<?x5xf32, "tiled"> to tensor<?x?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?x?xf32, "tiled">
// CHECK-NEXT:  }
func.func @empty(%n: index) -> tensor<?x?xf32, "tiled"> {
  %c5 = arith.constant 5 : index
  %0 = tensor.empty(%n, %c5) : tensor<?x?xf32, "tiled">
  return %0 : tensor<?x?xf32, "tiled">
}

// CHECK-LABEL: func.func @negative_size() -> tensor<?xf32> {
// CHECK-NEXT:    %[[C_2:.*]] = arith.constant -2 : index
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[C_2]]) : tensor<?xf32>
// CHECK-NEXT:    return %[[EMPTY]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @negative_size() -> tensor<?xf32> {
  %c-2 = arith.constant -2 : index
  %0 = tensor.empty(%c-2) : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @generate(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } : tensor<5xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[GENERATED]] : tensor<5xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @generate(%v: f32) -> tensor<?xf32> {
  %c5 = arith.constant 5 : index
  %0 = tensor.generate %c5 {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @cast_of_empty(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> tensor<3x?xf32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG1]]) : tensor<3x?xf32>
// CHECK-NEXT:    return %[[EMPTY]] : tensor<3x?xf32>
// CHECK-NEXT:  }
func.func @cast_of_empty(%m: index, %n: index) -> tensor<3x?xf32> {
  %x = tensor.empty(%m, %n) : tensor<?x?xf32>
  %0 = tensor.cast %x : tensor<?x?xf32> to tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: func.func @cast_of_empty_keeps_encoding(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<3xf32, "tiled"> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<3xf32, "tiled">
// CHECK-NEXT:    return %[[EMPTY]] : tensor<3xf32, "tiled">
// CHECK-NEXT:  }
func.func @cast_of_empty_keeps_encoding(%n: index) -> tensor<3xf32, "tiled"> {
  %x = tensor.empty(%n) : tensor<?xf32, "tiled">
  %0 = tensor.cast %x : tensor<?xf32, "tiled"> to tensor<3xf32, "tiled">
  return %0 : tensor<3xf32, "tiled">
}

// CHECK-LABEL: func.func @cast_that_also_forgets(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<3x?xf32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG0]]) : tensor<?x2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EMPTY]] : tensor<?x2xf32> to tensor<3x?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<3x?xf32>
// CHECK-NEXT:  }
func.func @cast_that_also_forgets(%n: index) -> tensor<3x?xf32> {
  %x = tensor.empty(%n) : tensor<?x2xf32>
  %0 = tensor.cast %x : tensor<?x2xf32> to tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}
