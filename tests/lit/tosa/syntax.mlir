// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt %s --syntax=24 | mlirlite-opt --syntax=22 | FileCheck %s

// CHECK:       tosa.variable @counter = dense<0> : tensor<2xi32>
// CHECK-NEXT:  tosa.variable @buffer : tensor<?x2xf32>
tosa.variable @counter = dense<0> : tensor<2xi32>
tosa.variable @buffer : tensor<?x2xf32>

// CHECK-LABEL: func.func @defaults_are_left_out(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x2x2xf32>) {
// CHECK-NEXT:    %[[MINIMUM:.*]] = tosa.minimum %[[ARG0]], %[[ARG0]] : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
// CHECK-NEXT:    %[[MINIMUM_1:.*]] = tosa.minimum %[[ARG0]], %[[ARG0]] {marked = unit, nan_mode = IGNORE} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
// CHECK-NEXT:    %[[OUTPUT_REAL:[^ ,:]+]], %[[OUTPUT_IMAG:[^ ,:]+]] = tosa.rfft2d %[[ARG0]] : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @defaults_are_left_out(%x: tensor<1x2x2xf32>) {
  %0 = tosa.minimum %x, %x {nan_mode = PROPAGATE} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %1 = tosa.minimum %x, %x {marked = unit, nan_mode = IGNORE} : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %2:2 = tosa.rfft2d %x {local_bound = false} : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
  return
}

// CHECK-LABEL: func.func @types_and_attributes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<32x!tosa.mxint8>) attributes {env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int16, fft]>} {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[DIM:.*]] = tosa.dim %[[ARG0]] {axis = 0 : i32} : (tensor<32x!tosa.mxint8>) -> !tosa.shape<1>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @types_and_attributes(%x: tensor<32x!tosa.mxint8>) attributes {env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int16, fft]>} {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = tosa.dim %x {axis = 0 : i32} : (tensor<32x!tosa.mxint8>) -> !tosa.shape<1>
  return
}

// CHECK-LABEL: func.func @control_flow(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<i1>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[VARIABLE_READ:.*]] = tosa.variable_read @counter : tensor<2xi32>
// CHECK-NEXT:    %[[COND_IF:[^ ,:]+]] = tosa.cond_if %[[ARG0]] (%[[ARG1:[^ ,:]+]] = %[[VARIABLE_READ]]) : tensor<i1> (tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    ^bb0(%[[ARG1_1:.*]]: tensor<2xi32>):
// CHECK-NEXT:      tosa.yield %[[ARG1_1]] : tensor<2xi32>
// CHECK-NEXT:    } else {
// CHECK-NEXT:    ^bb0(%[[ARG1_2:.*]]: tensor<2xi32>):
// CHECK-NEXT:      tosa.yield %[[VARIABLE_READ]] : tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[WHILE_LOOP:[^ ,:]+]] = tosa.while_loop (%[[ARG1_3:[^ ,:]+]] = %[[COND_IF]]) : (tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:      tosa.yield %[[ARG0]] : tensor<i1>
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG1_4:.*]]: tensor<2xi32>):
// CHECK-NEXT:      tosa.variable_write @counter, %[[ARG1_4]] : tensor<2xi32>
// CHECK-NEXT:      tosa.yield %[[ARG1_4]] : tensor<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[WHILE_LOOP]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @control_flow(%c: tensor<i1>) -> tensor<2xi32> {
  %start = tosa.variable_read @counter : tensor<2xi32>
  %0 = tosa.cond_if %c (%a = %start) : tensor<i1> (tensor<2xi32>) -> tensor<2xi32> {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %a : tensor<2xi32>
  } else {
  ^bb0(%a: tensor<2xi32>):
    tosa.yield %start : tensor<2xi32>
  }
  %1 = tosa.while_loop (%a = %0) : (tensor<2xi32>) -> tensor<2xi32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<2xi32>):
    tosa.variable_write @counter, %a : tensor<2xi32>
    tosa.yield %a : tensor<2xi32>
  }
  return %1 : tensor<2xi32>
}
