// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// LLVM 21 has TOSA 1.0, and writes some of it otherwise than LLVM 22.

// CHECK-LABEL: func.func @enums_are_strings(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: i32, %[[ARG2:[^ ,:]+]]: i8) -> (tensor<2xf32>, i32) {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[MAXIMUM:.*]] = tosa.maximum %[[CLAMP]], %[[ARG0]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[APPLY_SCALE:.*]] = tosa.apply_scale %[[ARG1]], %[[ARG1]], %[[ARG2]] {rounding_mode = "DOUBLE_ROUND"} : (i32, i32, i8) -> i32
// CHECK-NEXT:    return %[[MAXIMUM]], %[[APPLY_SCALE]] : tensor<2xf32>, i32
// CHECK-NEXT:  }
func.func @enums_are_strings(%x: tensor<2xf32>, %n: i32, %s: i8) -> (tensor<2xf32>, i32) {
  %0 = tosa.clamp %x {max_val = 6.0 : f32, min_val = 0.0 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.maximum %0, %x {nan_mode = "PROPAGATE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.apply_scale %n, %n, %s {rounding_mode = "DOUBLE_ROUND"} : (i32, i32, i8) -> i32
  return %1, %2 : tensor<2xf32>, i32
}

// -----

// The older custom form cannot show the inputs of the second op, nor its condition's type.
// CHECK-LABEL: func.func @conditions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<1xi1>) -> tensor<1xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[COND_IF:.*]] = tosa.cond_if %[[ARG0]] -> (tensor<1xi32>) {
// CHECK-NEXT:      tosa.yield %[[CONST]] : tensor<1xi32>
// CHECK-NEXT:    } else {
// CHECK-NEXT:      tosa.yield %[[CONST]] : tensor<1xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[COND_IF_1:.*]] = "tosa.cond_if"(%[[ARG1]], %[[COND_IF]]) ({
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: tensor<1xi32>):
// CHECK-NEXT:      tosa.yield %[[ARG2]] : tensor<1xi32>
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: tensor<1xi32>):
// CHECK-NEXT:      tosa.yield %[[ARG2_1]] : tensor<1xi32>
// CHECK-NEXT:    }) : (tensor<1xi1>, tensor<1xi32>) -> tensor<1xi32>
// CHECK-NEXT:    return %[[COND_IF_1]] : tensor<1xi32>
// CHECK-NEXT:  }
func.func @conditions(%c: tensor<i1>, %d: tensor<1xi1>) -> tensor<1xi32> {
  %x = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.cond_if %c -> (tensor<1xi32>) {
    tosa.yield %x : tensor<1xi32>
  } else {
    tosa.yield %x : tensor<1xi32>
  }
  %1 = "tosa.cond_if"(%d, %0) ({
  ^bb0(%a: tensor<1xi32>):
    tosa.yield %a : tensor<1xi32>
  }, {
  ^bb0(%a: tensor<1xi32>):
    tosa.yield %a : tensor<1xi32>
  }) : (tensor<1xi1>, tensor<1xi32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// -----

// CHECK-LABEL: func.func @variable_in_a_function() {
// CHECK-NEXT:    tosa.variable @state : tensor<2xi32>
// CHECK-NEXT:    %[[VARIABLE_READ:.*]] = tosa.variable_read @state : tensor<2xi32>
// CHECK-NEXT:    tosa.variable_write @state, %[[VARIABLE_READ]] : tensor<2xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @variable_in_a_function() {
  tosa.variable @state : tensor<2xi32>
  %0 = tosa.variable_read @state : tensor<2xi32>
  tosa.variable_write @state, %0 : tensor<2xi32>
  return
}

// -----

!u8 = tensor<2x!quant.uniform<u8:f32, 0.5:3>>
// CHECK-LABEL: func.func @unsigned_storage_is_signless() -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[CONST]] {max_val = 9 : i8, min_val = 1 : i8, nan_mode = "IGNORE"} : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2x!quant.uniform<u8:f32, 5.000000e-01:3>>
// CHECK-NEXT:  }
func.func @unsigned_storage_is_signless() -> !u8 {
  %0 = "tosa.const"() <{values = dense<7> : tensor<2xi8>}> : () -> !u8
  %1 = tosa.clamp %0 {max_val = 9 : i8, min_val = 1 : i8, nan_mode = "IGNORE"} : (!u8) -> !u8
  return %1 : !u8
}
