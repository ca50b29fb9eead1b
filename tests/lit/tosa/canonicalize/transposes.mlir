// RUN: mlirlite-opt --canonicalize --as-mlir-opt %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @splat() -> tensor<3x2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<3x2xi8>}> : () -> tensor<3x2xi8>
// CHECK-NEXT:    return %[[CONST]] : tensor<3x2xi8>
// CHECK-NEXT:  }
func.func @splat() -> tensor<3x2xi8> {
  %c = "tosa.const"() <{values = dense<7> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %0 = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %0 : tensor<3x2xi8>
}

// CHECK-LABEL: func.func @other_constants_stay() -> (tensor<2x2xi8>, tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<7> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[CONST]] {perms = array<i32: 1, 0>} : (tensor<2x2xi8>) -> tensor<2x2xi8>
// CHECK-NEXT:    %[[TRANSPOSE_1:.*]] = tosa.transpose %[[CONST_1]] {perms = array<i32: 1, 0>} : (tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    return %[[TRANSPOSE]], %[[TRANSPOSE_1]] : tensor<2x2xi8>, tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:  }
func.func @other_constants_stay() -> (tensor<2x2xi8>, tensor<3x2x!q8>) {
  %c = "tosa.const"() <{values = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %q = "tosa.const"() <{values = dense<7> : tensor<2x3xi8>}> : () -> tensor<2x3x!q8>
  %0 = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x2xi8>) -> tensor<2x2xi8>
  %1 = tosa.transpose %q {perms = array<i32: 1, 0>} : (tensor<2x3x!q8>) -> tensor<3x2x!q8>
  return %0, %1 : tensor<2x2xi8>, tensor<3x2x!q8>
}

// CHECK-LABEL: func.func @identity(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x3xi8>) -> tensor<?x3xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x3xi8>
// CHECK-NEXT:  }
func.func @identity(%x: tensor<?x3xi8>) -> tensor<?x3xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 1>} : (tensor<?x3xi8>) -> tensor<?x3xi8>
  return %0 : tensor<?x3xi8>
}

// CHECK-LABEL: func.func @chain(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x4xi8>) -> tensor<3x4x2xi8> {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[ARG0]] {perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xi8>) -> tensor<3x4x2xi8>
// CHECK-NEXT:    return %[[TRANSPOSE]] : tensor<3x4x2xi8>
// CHECK-NEXT:  }
func.func @chain(%x: tensor<2x3x4xi8>) -> tensor<3x4x2xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0, 2>} : (tensor<2x3x4xi8>) -> tensor<3x2x4xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 0, 2, 1>} : (tensor<3x2x4xi8>) -> tensor<3x4x2xi8>
  return %1 : tensor<3x4x2xi8>
}

// CHECK-LABEL: func.func @there_and_back(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x3x4xi8>) -> tensor<1x3x4xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<1x3x4xi8>
// CHECK-NEXT:  }
func.func @there_and_back(%x: tensor<1x3x4xi8>) -> tensor<1x3x4xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 2, 0>} : (tensor<1x3x4xi8>) -> tensor<3x4x1xi8>
  %1 = tosa.transpose %0 {perms = array<i32: 2, 0, 1>} : (tensor<3x4x1xi8>) -> tensor<1x3x4xi8>
  return %1 : tensor<1x3x4xi8>
}

// CHECK-LABEL: func.func @only_unit_axes_move(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x1x4xi8>) -> tensor<?x4x1xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<?x1x4xi8>, !tosa.shape<3>) -> tensor<?x4x1xi8>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<?x4x1xi8>
// CHECK-NEXT:  }
func.func @only_unit_axes_move(%x: tensor<?x1x4xi8>) -> tensor<?x4x1xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<?x1x4xi8>) -> tensor<?x4x1xi8>
  return %0 : tensor<?x4x1xi8>
}

// CHECK-LABEL: func.func @two_dynamic_sizes_stay(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x1x?xi8>) -> tensor<?x?x1xi8> {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[ARG0]] {perms = array<i32: 0, 2, 1>} : (tensor<?x1x?xi8>) -> tensor<?x?x1xi8>
// CHECK-NEXT:    return %[[TRANSPOSE]] : tensor<?x?x1xi8>
// CHECK-NEXT:  }
func.func @two_dynamic_sizes_stay(%x: tensor<?x1x?xi8>) -> tensor<?x?x1xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<?x1x?xi8>) -> tensor<?x?x1xi8>
  return %0 : tensor<?x?x1xi8>
}

// CHECK-LABEL: func.func @unranked_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xi8>) -> tensor<*xi8> {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[ARG0]] {perms = array<i32: 1, 0>} : (tensor<*xi8>) -> tensor<*xi8>
// CHECK-NEXT:    return %[[TRANSPOSE]] : tensor<*xi8>
// CHECK-NEXT:  }
func.func @unranked_stays(%x: tensor<*xi8>) -> tensor<*xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
