// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @spreads(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: f32) -> (i8, f32, i16, i32) {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : i8
// CHECK-NEXT:    %[[POISON_1:.*]] = ub.poison : f32
// CHECK-NEXT:    %[[POISON_2:.*]] = ub.poison : i16
// CHECK-NEXT:    %[[POISON_3:.*]] = ub.poison : i32
// CHECK-NEXT:    return %[[POISON]], %[[POISON_1]], %[[POISON_2]], %[[POISON_3]] : i8, f32, i16, i32
// CHECK-NEXT:  }
func.func @spreads(%x: i8, %y: f32) -> (i8, f32, i16, i32) {
  %poison = ub.poison : i8
  %poison_0 = ub.poison : f32
  %0 = arith.addi %x, %poison : i8
  %1 = arith.mulf %poison_0, %y : f32
  %2 = arith.extsi %poison : i8 to i16
  %3 = arith.bitcast %poison_0 : f32 to i32
  return %0, %1, %2, %3 : i8, f32, i16, i32
}

// CHECK-LABEL: func.func @spreads_to_both_results(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i1) {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : i8
// CHECK-NEXT:    %[[POISON_1:.*]] = ub.poison : i1
// CHECK-NEXT:    return %[[POISON]], %[[POISON_1]] : i8, i1
// CHECK-NEXT:  }
func.func @spreads_to_both_results(%x: i8) -> (i8, i1) {
  %poison = ub.poison : i8
  %0:2 = arith.addui_extended %x, %poison : i8, i1
  return %0#0, %0#1 : i8, i1
}

// CHECK-LABEL: func.func @spreads_in_a_dynamic_shape(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : tensor<?xi8>
// CHECK-NEXT:    return %[[POISON]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @spreads_in_a_dynamic_shape(%x: tensor<?xi8>) -> tensor<?xi8> {
  %poison = ub.poison : tensor<?xi8>
  %0 = arith.subi %x, %poison : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: func.func @loses_to_zero() -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]] : i8
// CHECK-NEXT:  }
func.func @loses_to_zero() -> i8 {
  %poison = ub.poison : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.muli %poison, %c0 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @is_not_selected(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG1]] : i8
// CHECK-NEXT:  }
func.func @is_not_selected(%b: i1, %x: i8) -> i8 {
  %poison = ub.poison : i8
  %0 = arith.select %b, %poison, %x : i8
  %1 = arith.select %b, %0, %poison : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @stays_in_shifts_and_comparisons(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i1) {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : i8
// CHECK-NEXT:    %[[SHLI:.*]] = arith.shli %[[ARG0]], %[[POISON]] : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[POISON]] : i8
// CHECK-NEXT:    return %[[SHLI]], %[[CMPI]] : i8, i1
// CHECK-NEXT:  }
func.func @stays_in_shifts_and_comparisons(%x: i8) -> (i8, i1) {
  %poison = ub.poison : i8
  %0 = arith.shli %x, %poison : i8
  %1 = arith.cmpi eq, %x, %poison : i8
  return %0, %1 : i8, i1
}
