// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @same_type(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.cast %x : tensor<4xf32> to tensor<4xf32>
  %1 = tensor.bitcast %0 : tensor<4xf32> to tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: func.func @chain(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x?xf32>) -> tensor<?x8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?x8xf32>
// CHECK-NEXT:  }
func.func @chain(%x: tensor<4x?xf32>) -> tensor<?x8xf32> {
  %0 = tensor.cast %x : tensor<4x?xf32> to tensor<*xf32>
  %1 = tensor.cast %0 : tensor<*xf32> to tensor<?x8xf32>
  return %1 : tensor<?x8xf32>
}

// CHECK-LABEL: func.func @middle_type_asserts_a_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> tensor<?x8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?x?xf32> to tensor<4x?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[CAST]] : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:    return %[[CAST_0]] : tensor<?x8xf32>
// CHECK-NEXT:  }
func.func @middle_type_asserts_a_size(%x: tensor<?x?xf32>) -> tensor<?x8xf32> {
  %0 = tensor.cast %x : tensor<?x?xf32> to tensor<4x?xf32>
  %1 = tensor.cast %0 : tensor<4x?xf32> to tensor<?x8xf32>
  return %1 : tensor<?x8xf32>
}

// CHECK-LABEL: func.func @ends_disagree(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<5xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[CAST]] : tensor<?xf32> to tensor<5xf32>
// CHECK-NEXT:    return %[[CAST_0]] : tensor<5xf32>
// CHECK-NEXT:  }
func.func @ends_disagree(%x: tensor<4xf32>) -> tensor<5xf32> {
  %0 = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<5xf32>
  return %1 : tensor<5xf32>
}

// CHECK-LABEL: func.func @bitcast_chain(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<4xui32> {
// CHECK-NEXT:    %[[BITCAST:.*]] = tensor.bitcast %[[ARG0]] : tensor<4xf32> to tensor<4xui32>
// CHECK-NEXT:    return %[[BITCAST]] : tensor<4xui32>
// CHECK-NEXT:  }
func.func @bitcast_chain(%x: tensor<4xf32>) -> tensor<4xui32> {
  %0 = tensor.bitcast %x : tensor<4xf32> to tensor<4xi32>
  %1 = tensor.bitcast %0 : tensor<4xi32> to tensor<4xui32>
  return %1 : tensor<4xui32>
}

// CHECK-LABEL: func.func @bitcast_ends_disagree(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<5xui32> {
// CHECK-NEXT:    %[[BITCAST:.*]] = tensor.bitcast %[[ARG0]] : tensor<4xf32> to tensor<?xi32>
// CHECK-NEXT:    %[[BITCAST_1:.*]] = tensor.bitcast %[[BITCAST]] : tensor<?xi32> to tensor<5xui32>
// CHECK-NEXT:    return %[[BITCAST_1]] : tensor<5xui32>
// CHECK-NEXT:  }
func.func @bitcast_ends_disagree(%x: tensor<4xf32>) -> tensor<5xui32> {
  %0 = tensor.bitcast %x : tensor<4xf32> to tensor<?xi32>
  %1 = tensor.bitcast %0 : tensor<?xi32> to tensor<5xui32>
  return %1 : tensor<5xui32>
}
