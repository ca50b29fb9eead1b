// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// LLVM 17 has only the generic form of TOSA's ops.

// CHECK-LABEL: func.func @wide_attributes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xi32>) -> tensor<4xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
// CHECK-NEXT:    %[[ADD:.*]] = "tosa.add"(%[[ARG0]], %[[CONST]]) : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
// CHECK-NEXT:    %[[DIV:.*]] = "tosa.div"(%[[ADD]], %[[ARG0]]) : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
// CHECK-NEXT:    %[[MUL:.*]] = "tosa.mul"(%[[DIV]], %[[ARG0]]) <{shift = 0 : i32}> : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
// CHECK-NEXT:    %[[CONCAT:.*]] = "tosa.concat"(%[[MUL]], %[[ARG0]]) <{axis = 0 : i64}> : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
// CHECK-NEXT:    %[[REDUCE_MAX:.*]] = "tosa.reduce_max"(%[[CONCAT]]) <{axis = 1 : i64}> : (tensor<4x3xi32>) -> tensor<4x1xi32>
// CHECK-NEXT:    %[[ARGMAX:.*]] = "tosa.argmax"(%[[REDUCE_MAX]]) <{axis = 1 : i64}> : (tensor<4x1xi32>) -> tensor<4xi32>
// CHECK-NEXT:    %[[CUSTOM:.*]] = "tosa.custom"(%[[ARGMAX]]) <{config = "c", identifier = "id", implementation_attrs = ""}> : (tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    return %[[CUSTOM]] : tensor<4xi32>
// CHECK-NEXT:  }
func.func @wide_attributes(%x: tensor<2x3xi32>) -> tensor<4xi32> {
  %one = "tosa.const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tosa.add"(%x, %one) : (tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xi32>
  %1 = "tosa.div"(%0, %x) : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %2 = "tosa.mul"(%1, %x) {shift = 0 : i32} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %3 = "tosa.concat"(%2, %x) {axis = 0 : i64} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<4x3xi32>
  %4 = "tosa.reduce_max"(%3) {axis = 1 : i64} : (tensor<4x3xi32>) -> tensor<4x1xi32>
  %5 = "tosa.argmax"(%4) {axis = 1 : i64} : (tensor<4x1xi32>) -> tensor<4xi32>
  %6 = "tosa.custom"(%5) {config = "c", identifier = "id", implementation_attrs = ""} : (tensor<4xi32>) -> tensor<4xi32>
  return %6 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @control(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2xi32>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[WHILE_LOOP:.*]] = "tosa.while_loop"(%[[ARG1]]) ({
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: tensor<2xi32>):
// CHECK-NEXT:      "tosa.yield"(%[[ARG0]]) : (tensor<i1>) -> ()
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: tensor<2xi32>):
// CHECK-NEXT:      "tosa.yield"(%[[ARG2_1]]) : (tensor<2xi32>) -> ()
// CHECK-NEXT:    }) : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    %[[RESCALE:.*]] = "tosa.rescale"(%[[WHILE_LOOP]]) <{double_round = false, input_zp = 0 : i32, multiplier = array<i32: 7>, output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i32: 9>}> : (tensor<2xi32>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[RESCALE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @control(%c: tensor<i1>, %x: tensor<2xi32>) -> tensor<2xi8> {
  %0 = "tosa.while_loop"(%x) ({
  ^bb0(%a: tensor<2xi32>):
    "tosa.yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<2xi32>):
    "tosa.yield"(%a) : (tensor<2xi32>) -> ()
  }) : (tensor<2xi32>) -> tensor<2xi32>
  %1 = "tosa.rescale"(%0) {double_round = false, input_zp = 0 : i32, multiplier = array<i32: 7>, output_zp = 0 : i32, per_channel = false, scale32 = true, shift = array<i32: 9>} : (tensor<2xi32>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
