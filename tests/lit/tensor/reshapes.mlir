// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @chain(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<6xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xindex>, %[[ARG2:[^ ,:]+]]: tensor<3xindex>) -> tensor<1x2x3xf32> {
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG2]]) : (tensor<6xf32>, tensor<3xindex>) -> tensor<1x2x3xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<1x2x3xf32>
// CHECK-NEXT:  }
func.func @chain(%x: tensor<6xf32>, %a: tensor<2xindex>, %b: tensor<3xindex>) -> tensor<1x2x3xf32> {
  %0 = tensor.reshape %x(%a) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %0(%b) : (tensor<?x?xf32>, tensor<3xindex>) -> tensor<1x2x3xf32>
  return %1 : tensor<1x2x3xf32>
}

// CHECK-LABEL: func.func @ends_disagree(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<6xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xindex>, %[[ARG2:[^ ,:]+]]: tensor<1xindex>) -> tensor<7xf32> {
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG1]]) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
// CHECK-NEXT:    %[[RESHAPE_0:.*]] = tensor.reshape %[[RESHAPE]](%[[ARG2]]) : (tensor<?x?xf32>, tensor<1xindex>) -> tensor<7xf32>
// CHECK-NEXT:    return %[[RESHAPE_0]] : tensor<7xf32>
// CHECK-NEXT:  }
func.func @ends_disagree(%x: tensor<6xf32>, %a: tensor<2xindex>, %b: tensor<1xindex>) -> tensor<7xf32> {
  %0 = tensor.reshape %x(%a) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %0(%b) : (tensor<?x?xf32>, tensor<1xindex>) -> tensor<7xf32>
  return %1 : tensor<7xf32>
}

// CHECK-LABEL: func.func @rank_1(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xindex>) -> tensor<?xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @rank_1(%x: tensor<?xf32>, %shape: tensor<1xindex>) -> tensor<?xf32> {
  %0 = tensor.reshape %x(%shape) : (tensor<?xf32>, tensor<1xindex>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @own_sizes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x3xf32>) -> tensor<?x3xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @own_sizes(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %rows = tensor.dim %x, %c0 : tensor<?x3xf32>
  %shape = tensor.from_elements %rows, %c3 : tensor<2xindex>
  %0 = tensor.reshape %x(%shape) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @own_sizes_swapped(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x?xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<?x?xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[DIM_0]], %[[DIM]] : tensor<2xindex>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[FROM_ELEMENTS]]) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @own_sizes_swapped(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %x, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %x, %c1 : tensor<?x?xf32>
  %shape = tensor.from_elements %columns, %rows : tensor<2xindex>
  %0 = tensor.reshape %x(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
