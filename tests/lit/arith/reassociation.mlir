// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @add_add(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C13_I8:.*]] = arith.constant 13 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C13_I8]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @add_add(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.addi %x, %c10 : i8
  %1 = arith.addi %0, %c3 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @subtract_add(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_7_I8:.*]] = arith.constant -7 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C_7_I8]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @subtract_add(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.subi %x, %c10 : i8
  %1 = arith.addi %0, %c3 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @add_subtract(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C7_I8:.*]] = arith.constant 7 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C7_I8]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @add_subtract(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.addi %x, %c10 : i8
  %1 = arith.subi %0, %c3 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @subtract_subtract(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C13_I8:.*]] = arith.constant 13 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[C13_I8]] : i8
// CHECK-NEXT:    return %[[SUBI]] : i8
// CHECK-NEXT:  }
func.func @subtract_subtract(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.subi %x, %c10 : i8
  %1 = arith.subi %0, %c3 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @from_a_constant_first(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C7_I8:.*]] = arith.constant 7 : i8
// CHECK-NEXT:    %[[C13_I8:.*]] = arith.constant 13 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[C13_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    %[[SUBI_1:.*]] = arith.subi %[[C7_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[SUBI]], %[[SUBI_1]] : i8, i8
// CHECK-NEXT:  }
func.func @from_a_constant_first(%x: i8) -> (i8, i8) {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.subi %c10, %x : i8
  %1 = arith.addi %0, %c3 : i8
  %2 = arith.subi %0, %c3 : i8
  return %1, %2 : i8, i8
}

// CHECK-LABEL: func.func @from_a_constant_last(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C13_I8:.*]] = arith.constant 13 : i8
// CHECK-NEXT:    %[[C_7_I8:.*]] = arith.constant -7 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[C_7_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    %[[SUBI_1:.*]] = arith.subi %[[C13_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[SUBI]], %[[SUBI_1]] : i8, i8
// CHECK-NEXT:  }
func.func @from_a_constant_last(%x: i8) -> (i8, i8) {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.addi %x, %c10 : i8
  %1 = arith.subi %c3, %0 : i8
  %2 = arith.subi %x, %c10 : i8
  %3 = arith.subi %c3, %2 : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: func.func @from_a_constant_twice(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_7_I8:.*]] = arith.constant -7 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C_7_I8]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @from_a_constant_twice(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.subi %c10, %x : i8
  %1 = arith.subi %c3, %0 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @multiply_multiply(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C30_I8:.*]] = arith.constant 30 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[C30_I8]] : i8
// CHECK-NEXT:    return %[[MULI]] : i8
// CHECK-NEXT:  }
func.func @multiply_multiply(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.muli %x, %c10 : i8
  %1 = arith.muli %0, %c3 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @only_scalars_merge(
// CHECK-SAME:      %[[ARG0:.*]]: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<2> : vector<2xi8>
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[ADDI]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ADDI_1]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[MULI]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:    return %[[MULI_1]] : vector<2xi8>
// CHECK-NEXT:  }
func.func @only_scalars_merge(%x: vector<2xi8>) -> vector<2xi8> {
  %c2 = arith.constant dense<2> : vector<2xi8>
  %0 = arith.addi %x, %c2 : vector<2xi8>
  %1 = arith.addi %0, %c2 : vector<2xi8>
  %2 = arith.muli %1, %c2 : vector<2xi8>
  %3 = arith.muli %2, %c2 : vector<2xi8>
  return %3 : vector<2xi8>
}

// CHECK-LABEL: func.func @shared_flags_stay(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C13_I8:.*]] = arith.constant 13 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C13_I8]] overflow<nsw> : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @shared_flags_stay(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.addi %x, %c10 overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %c3 overflow<nsw> : i8
  return %1 : i8
}

// With x = -100 neither sum overflows, but x + -56 does.
// CHECK-LABEL: func.func @wrapped_sum_loses_nsw(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_56_I8:.*]] = arith.constant -56 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C_56_I8]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @wrapped_sum_loses_nsw(%x: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %0 = arith.addi %x, %c100 overflow<nsw> : i8
  %1 = arith.addi %0, %c100 overflow<nsw> : i8
  return %1 : i8
}

// With x = 10 neither step overflows, but x + 249 does.
// CHECK-LABEL: func.func @negative_sum_loses_nuw(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_7_I8:.*]] = arith.constant -7 : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[C_7_I8]] overflow<nsw> : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @negative_sum_loses_nuw(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.subi %x, %c10 overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %c3 overflow<nsw, nuw> : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @product_keeps_flags(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C30_I8:.*]] = arith.constant 30 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[C30_I8]] overflow<nsw, nuw> : i8
// CHECK-NEXT:    return %[[MULI]] : i8
// CHECK-NEXT:  }
func.func @product_keeps_flags(%x: i8) -> i8 {
  %c10 = arith.constant 10 : i8
  %c3 = arith.constant 3 : i8
  %0 = arith.muli %x, %c10 overflow<nsw, nuw> : i8
  %1 = arith.muli %0, %c3 overflow<nsw, nuw> : i8
  return %1 : i8
}

// With x = -1 the products reach -128, but x * -128 overflows.
// CHECK-LABEL: func.func @wrapped_product_loses_nsw(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[C_128_I8]] : i8
// CHECK-NEXT:    return %[[MULI]] : i8
// CHECK-NEXT:  }
func.func @wrapped_product_loses_nsw(%x: i8) -> i8 {
  %c64 = arith.constant 64 : i8
  %c2 = arith.constant 2 : i8
  %0 = arith.muli %x, %c64 overflow<nsw> : i8
  %1 = arith.muli %0, %c2 overflow<nsw> : i8
  return %1 : i8
}
