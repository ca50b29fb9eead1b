// RUN: mlirlite-opt %s --tosa-reduce-transposes | FileCheck %s

// CHECK-LABEL: func.func @every_source_absorbs_it(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<3xf32>) -> tensor<3x2xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1.000000e+00, 4.000000e+00], [2.000000e+00, 5.000000e+00], [3.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG1]], %[[CONST_SHAPE]] : (tensor<3xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[ADD]], %[[RESHAPE]] : (tensor<3x2xf32>, tensor<3x1xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:    return %[[SUB]] : tensor<3x2xf32>
// CHECK-NEXT:  }
func.func @every_source_absorbs_it(%x: tensor<3x2xf32>, %v: tensor<3xf32>) -> tensor<3x2xf32> {
  %k = "tosa.const"() <{values = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>}> : () -> tensor<2x3xf32>
  %row = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %1 = tosa.reshape %v, %row : (tensor<3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
  %2 = tosa.add %0, %k : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = tosa.sub %2, %1 : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %4 = tosa.transpose %3 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %4 : tensor<3x2xf32>
}

// CHECK-LABEL: func.func @a_value_needed_in_both_layouts_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = tosa.transpose %[[ARG0]] {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[TRANSPOSE]] : (tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    %[[TRANSPOSE_1:.*]] = tosa.transpose %[[ABS]] {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:    return %[[TRANSPOSE_1]], %[[ABS]] : tensor<3x2xf32>, tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @a_value_needed_in_both_layouts_stays(%x: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %1 = tosa.abs %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %2, %1 : tensor<3x2xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: func.func @booleans() -> tensor<2x2xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}true, false], [true, false]]> : tensor<2x2xi1>}> : () -> tensor<2x2xi1>
// CHECK-NEXT:    return %[[CONST]] : tensor<2x2xi1>
// CHECK-NEXT:  }
func.func @booleans() -> tensor<2x2xi1> {
  %k = "tosa.const"() <{values = dense<[[true, true], [false, false]]> : tensor<2x2xi1>}> : () -> tensor<2x2xi1>
  %0 = tosa.transpose %k {perms = array<i32: 1, 0>} : (tensor<2x2xi1>) -> tensor<2x2xi1>
  return %0 : tensor<2x2xi1>
}
