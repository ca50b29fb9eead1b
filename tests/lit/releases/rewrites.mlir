// RUN: mlirlite-opt %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @llvm_17_merges_concats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xf32>) -> tensor<3xf32> {
// CHECK-NEXT:    %[[CONCAT:.*]] = "tosa.concat"(%[[ARG0]], %[[ARG0]], %[[ARG0]]) <{axis = 0 : i64}> : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3xf32>
// CHECK-NEXT:    %[[EXP:.*]] = "tosa.exp"(%[[CONCAT]]) : (tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT:    return %[[EXP]] : tensor<3xf32>
// CHECK-NEXT:  }
func.func @llvm_17_merges_concats(%x: tensor<1xf32>) -> tensor<3xf32> {
  %dead = "tosa.abs"(%x) : (tensor<1xf32>) -> tensor<1xf32>
  %0 = "tosa.concat"(%x, %x) {axis = 0 : i64} : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %1 = "tosa.concat"(%0, %x) {axis = 0 : i64} : (tensor<2xf32>, tensor<1xf32>) -> tensor<3xf32>
  %2 = "tosa.exp"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// Folding the sum, or the comparison, would build a constant that LLVM 19 cannot read.
// CHECK-LABEL: func.func @llvm_19_gets_no_newer_form(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi32>) -> (tensor<3xi32>, tensor<1xi1>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[CONST]], %[[CONST]] : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ADD]], %[[ARG0]], %[[ARG0]] {axis = 0 : i32} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
// CHECK-NEXT:    %[[EQUAL:.*]] = tosa.equal %[[ARG0]], %[[ARG0]] : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
// CHECK-NEXT:    return %[[CONCAT]], %[[EQUAL]] : tensor<3xi32>, tensor<1xi1>
// CHECK-NEXT:  }
func.func @llvm_19_gets_no_newer_form(%x: tensor<1xi32>) -> (tensor<3xi32>, tensor<1xi1>) {
  %one = "tosa.const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %same = "tosa.const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %dead = tosa.reshape %x {new_shape = array<i64: 1, 1>} : (tensor<1xi32>) -> tensor<1x1xi32>
  %0 = tosa.add %one, %same : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = tosa.concat %1, %x {axis = 0 : i32} : (tensor<2xi32>, tensor<1xi32>) -> tensor<3xi32>
  %3 = tosa.equal %x, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
  return %2, %3 : tensor<3xi32>, tensor<1xi1>
}

// -----

// CHECK-LABEL: func.func @llvm_21_merges_clamps(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @llvm_21_merges_clamps(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %x {max_val = 6.0 : f32, min_val = -1.0 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {max_val = 9.0 : f32, min_val = 0.0 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

// CHECK-LABEL: func.func @llvm_24_folds_a_signed_cast_only() -> (tensor<1xi32>, tensor<1xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = tosa.const values(dense<-1> : tensor<1xi8>) : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = tosa.const values(dense<-1> : tensor<1xi32>) : () -> tensor<1xi32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[CONST]] input_unsigned(true) : (tensor<1xi8>) -> tensor<1xi32>
// CHECK-NEXT:    return %[[CONST_1]], %[[CAST]] : tensor<1xi32>, tensor<1xi32>
// CHECK-NEXT:  }
func.func @llvm_24_folds_a_signed_cast_only() -> (tensor<1xi32>, tensor<1xi32>) {
  %byte = tosa.const values(dense<-1> : tensor<1xi8>) : () -> tensor<1xi8>
  %0 = tosa.cast %byte : (tensor<1xi8>) -> tensor<1xi32>
  %1 = tosa.cast %byte input_unsigned(true) : (tensor<1xi8>) -> tensor<1xi32>
  return %0, %1 : tensor<1xi32>, tensor<1xi32>
}
