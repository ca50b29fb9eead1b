// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @subtract_self(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> (i8, vector<2xi8>) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT:    return %[[C0_I8]], %[[CST]] : i8, vector<2xi8>
// CHECK-NEXT:  }
func.func @subtract_self(%x: i8, %v: vector<2xi8>) -> (i8, vector<2xi8>) {
  %0 = arith.subi %x, %x : i8
  %1 = arith.subi %v, %v : vector<2xi8>
  return %0, %1 : i8, vector<2xi8>
}

// No constant has a dynamic shape.
// CHECK-LABEL: func.func @zeros_of_dynamic_shape(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:    %[[SUBI_1:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : tensor<?xi8>
// CHECK-NEXT:    %[[SUBI_2:.*]] = arith.subi %[[SUBI_1]], %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:    return %[[SUBI]], %[[XORI]], %[[SUBI_2]] : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
// CHECK-NEXT:  }
func.func @zeros_of_dynamic_shape(%x: tensor<?xi8>, %y: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi8>) {
  %0 = arith.subi %x, %x : tensor<?xi8>
  %1 = arith.xori %x, %x : tensor<?xi8>
  %2 = arith.subi %x, %y : tensor<?xi8>
  %3 = arith.subi %2, %x : tensor<?xi8>
  return %0, %1, %3 : tensor<?xi8>, tensor<?xi8>, tensor<?xi8>
}

// CHECK-LABEL: func.func @add_zero(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: tensor<2xindex>) -> (i8, tensor<2xindex>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : i8, tensor<2xindex>
// CHECK-NEXT:  }
func.func @add_zero(%x: i8, %t: tensor<2xindex>) -> (i8, tensor<2xindex>) {
  %c0 = arith.constant 0 : i8
  %c0_0 = arith.constant dense<0> : tensor<2xindex>
  %0 = arith.addi %c0, %x : i8
  %1 = arith.subi %0, %c0 : i8
  %2 = arith.addi %t, %c0_0 : tensor<2xindex>
  return %1, %2 : i8, tensor<2xindex>
}

// CHECK-LABEL: func.func @zero_minus_x(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[C0_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[SUBI]] : i8
// CHECK-NEXT:  }
func.func @zero_minus_x(%x: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %0 = arith.subi %c0, %x : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @inverse_steps(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : i8, i8
// CHECK-NEXT:  }
func.func @inverse_steps(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.subi %x, %y : i8
  %1 = arith.addi %y, %0 : i8
  %2 = arith.addi %x, %y : i8
  %3 = arith.subi %2, %x : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: func.func @add_the_minuend(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[SUBI]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @add_the_minuend(%x: i8, %y: i8) -> i8 {
  %0 = arith.subi %x, %y : i8
  %1 = arith.addi %0, %x : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @multiply_by_zero(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]] : i8
// CHECK-NEXT:  }
func.func @multiply_by_zero(%x: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %0 = arith.muli %x, %c0 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @by_one(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @by_one(%x: i8) -> i8 {
  %c1 = arith.constant 1 : i8
  %0 = arith.muli %x, %c1 : i8
  %1 = arith.divui %0, %c1 : i8
  %2 = arith.divsi %1, %c1 : i8
  %3 = arith.ceildivui %2, %c1 : i8
  %4 = arith.ceildivsi %3, %c1 : i8
  %5 = arith.floordivsi %4, %c1 : i8
  return %5 : i8
}

// CHECK-LABEL: func.func @remainder_by_one(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]], %[[C0_I8]] : i8, i8
// CHECK-NEXT:  }
func.func @remainder_by_one(%x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %0 = arith.remsi %x, %c1 : i8
  %1 = arith.remui %x, %c1 : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: func.func @one_over_x(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[DIVSI:.*]] = arith.divsi %[[C1_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[DIVSI]] : i8
// CHECK-NEXT:  }
func.func @one_over_x(%x: i8) -> i8 {
  %c1 = arith.constant 1 : i8
  %0 = arith.divsi %c1, %x : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @divide_a_product(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : i8, i8
// CHECK-NEXT:  }
func.func @divide_a_product(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.muli %x, %y overflow<nsw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %x, %y overflow<nuw> : i8
  %3 = arith.divui %2, %x : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: func.func @divide_a_product_that_may_wrap(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[ARG1]] overflow<nsw> : i8
// CHECK-NEXT:    %[[DIVUI:.*]] = arith.divui %[[MULI]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[DIVUI]] : i8
// CHECK-NEXT:  }
func.func @divide_a_product_that_may_wrap(%x: i8, %y: i8) -> i8 {
  %0 = arith.muli %x, %y overflow<nsw> : i8
  %1 = arith.divui %0, %y : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @extreme_of_self(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @extreme_of_self(%x: i8) -> i8 {
  %0 = arith.maxsi %x, %x : i8
  %1 = arith.minui %0, %0 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @limits_that_win(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8, i8, i8) {
// CHECK-NEXT:    %[[C127_I8:.*]] = arith.constant 127 : i8
// CHECK-NEXT:    %[[C_128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C127_I8]], %[[C_128_I8]], %[[C_1_I8]], %[[C0_I8]] : i8, i8, i8, i8
// CHECK-NEXT:  }
func.func @limits_that_win(%x: i8) -> (i8, i8, i8, i8) {
  %c127 = arith.constant 127 : i8
  %c-128 = arith.constant -128 : i8
  %c-1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.maxsi %x, %c127 : i8
  %1 = arith.minsi %x, %c-128 : i8
  %2 = arith.maxui %x, %c-1 : i8
  %3 = arith.minui %x, %c0 : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @limits_that_lose(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @limits_that_lose(%x: i8) -> i8 {
  %c127 = arith.constant 127 : i8
  %c-128 = arith.constant -128 : i8
  %c-1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.minsi %x, %c127 : i8
  %1 = arith.maxsi %0, %c-128 : i8
  %2 = arith.minui %1, %c-1 : i8
  %3 = arith.maxui %2, %c0 : i8
  return %3 : i8
}

// CHECK-LABEL: func.func @limit_of_the_other_signedness(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C127_I8:.*]] = arith.constant 127 : i8
// CHECK-NEXT:    %[[MAXUI:.*]] = arith.maxui %[[ARG0]], %[[C127_I8]] : i8
// CHECK-NEXT:    return %[[MAXUI]] : i8
// CHECK-NEXT:  }
func.func @limit_of_the_other_signedness(%x: i8) -> i8 {
  %c127 = arith.constant 127 : i8
  %0 = arith.maxui %x, %c127 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @sums_wrap() -> (i8, i1, i48) {
// CHECK-NEXT:    %[[C_128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[C140737488355327_I48:.*]] = arith.constant 140737488355327 : i48
// CHECK-NEXT:    return %[[C_128_I8]], %[[FALSE]], %[[C140737488355327_I48]] : i8, i1, i48
// CHECK-NEXT:  }
func.func @sums_wrap() -> (i8, i1, i48) {
  %c127 = arith.constant 127 : i8
  %c1 = arith.constant 1 : i8
  %true = arith.constant true
  %c-140737488355328 = arith.constant -140737488355328 : i48
  %c1_0 = arith.constant 1 : i48
  %0 = arith.addi %c127, %c1 : i8
  %1 = arith.addi %true, %true : i1
  %2 = arith.subi %c-140737488355328, %c1_0 : i48
  return %0, %1, %2 : i8, i1, i48
}

// CHECK-LABEL: func.func @wide_products() -> (index, i128) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C18446744073709551616_I128:.*]] = arith.constant 18446744073709551616 : i128
// CHECK-NEXT:    return %[[C0]], %[[C18446744073709551616_I128]] : index, i128
// CHECK-NEXT:  }
func.func @wide_products() -> (index, i128) {
  %c4294967296 = arith.constant 4294967296 : index
  %c4294967296_0 = arith.constant 4294967296 : i128
  %0 = arith.muli %c4294967296, %c4294967296 : index
  %1 = arith.muli %c4294967296_0, %c4294967296_0 : i128
  return %0, %1 : index, i128
}

// CHECK-LABEL: func.func @extremes_of_constants() -> (i8, i8) {
// CHECK-NEXT:    %[[C5_I8:.*]] = arith.constant 5 : i8
// CHECK-NEXT:    %[[C_3_I8:.*]] = arith.constant -3 : i8
// CHECK-NEXT:    return %[[C5_I8]], %[[C_3_I8]] : i8, i8
// CHECK-NEXT:  }
func.func @extremes_of_constants() -> (i8, i8) {
  %c-3 = arith.constant -3 : i8
  %c5 = arith.constant 5 : i8
  %0 = arith.maxsi %c-3, %c5 : i8
  %1 = arith.maxui %c-3, %c5 : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: func.func @elementwise() -> (tensor<3xi8>, tensor<3xi8>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[5, 10, 15]> : tensor<3xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[5, 12, 5]> : tensor<3xi8>
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : tensor<3xi8>, tensor<3xi8>
// CHECK-NEXT:  }
func.func @elementwise() -> (tensor<3xi8>, tensor<3xi8>) {
  %cst = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %c5 = arith.constant dense<5> : tensor<3xi8>
  %cst_0 = arith.constant sparse<[[1]], [7]> : tensor<3xi8>
  %0 = arith.muli %cst, %c5 : tensor<3xi8>
  %1 = arith.addi %cst_0, %c5 : tensor<3xi8>
  return %0, %1 : tensor<3xi8>, tensor<3xi8>
}

// CHECK-LABEL: func.func @weights_out_of_reach() -> tensor<3xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense_resource<weights> : tensor<3xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<5> : tensor<3xi8>
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[CST]], %[[CST_0]] : tensor<3xi8>
// CHECK-NEXT:    return %[[ADDI]] : tensor<3xi8>
// CHECK-NEXT:  }
func.func @weights_out_of_reach() -> tensor<3xi8> {
  %cst = arith.constant dense_resource<weights> : tensor<3xi8>
  %c5 = arith.constant dense<5> : tensor<3xi8>
  %0 = arith.addi %cst, %c5 : tensor<3xi8>
  return %0 : tensor<3xi8>
}

// CHECK-LABEL: func.func @signed_divisions() -> (i8, i8, i16, i8) {
// CHECK-NEXT:    %[[C_3_I8:.*]] = arith.constant -3 : i8
// CHECK-NEXT:    %[[C_4_I8:.*]] = arith.constant -4 : i8
// CHECK-NEXT:    %[[C4_I16:.*]] = arith.constant 4 : i16
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    return %[[C_3_I8]], %[[C_4_I8]], %[[C4_I16]], %[[C_1_I8]] : i8, i8, i16, i8
// CHECK-NEXT:  }
func.func @signed_divisions() -> (i8, i8, i16, i8) {
  %c-7 = arith.constant -7 : i8
  %c2 = arith.constant 2 : i8
  %c7 = arith.constant 7 : i16
  %c2_0 = arith.constant 2 : i16
  %0 = arith.divsi %c-7, %c2 : i8
  %1 = arith.floordivsi %c-7, %c2 : i8
  %2 = arith.ceildivsi %c7, %c2_0 : i16
  %3 = arith.remsi %c-7, %c2 : i8
  return %0, %1, %2, %3 : i8, i8, i16, i8
}

// CHECK-LABEL: func.func @unsigned_divisions() -> (i8, i8, i8) {
// CHECK-NEXT:    %[[C124_I8:.*]] = arith.constant 124 : i8
// CHECK-NEXT:    %[[C125_I8:.*]] = arith.constant 125 : i8
// CHECK-NEXT:    %[[C9_I8:.*]] = arith.constant 9 : i8
// CHECK-NEXT:    return %[[C124_I8]], %[[C125_I8]], %[[C9_I8]] : i8, i8, i8
// CHECK-NEXT:  }
func.func @unsigned_divisions() -> (i8, i8, i8) {
  %c-7 = arith.constant -7 : i8
  %c2 = arith.constant 2 : i8
  %c10 = arith.constant 10 : i8
  %0 = arith.divui %c-7, %c2 : i8
  %1 = arith.ceildivui %c-7, %c2 : i8
  %2 = arith.remui %c-7, %c10 : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func.func @undefined_divisions() -> (i8, i8, vector<2xi8>) {
// CHECK-NEXT:    %[[C_128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[2, 0]> : vector<2xi8>
// CHECK-NEXT:    %[[DIVSI:.*]] = arith.divsi %[[C_128_I8]], %[[C_1_I8]] : i8
// CHECK-NEXT:    %[[REMUI:.*]] = arith.remui %[[C_1_I8]], %[[C0_I8]] : i8
// CHECK-NEXT:    %[[DIVUI:.*]] = arith.divui %[[CST]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:    return %[[DIVSI]], %[[REMUI]], %[[DIVUI]] : i8, i8, vector<2xi8>
// CHECK-NEXT:  }
func.func @undefined_divisions() -> (i8, i8, vector<2xi8>) {
  %c-128 = arith.constant -128 : i8
  %c-1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %c4 = arith.constant dense<4> : vector<2xi8>
  %cst = arith.constant dense<[2, 0]> : vector<2xi8>
  %0 = arith.divsi %c-128, %c-1 : i8
  %1 = arith.remui %c-1, %c0 : i8
  %2 = arith.divui %c4, %cst : vector<2xi8>
  return %0, %1, %2 : i8, i8, vector<2xi8>
}

// CHECK-LABEL: func.func @add_a_negation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG1]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[SUBI]] : i8
// CHECK-NEXT:  }
func.func @add_a_negation(%y: i8, %x: i8) -> i8 {
  %c-1 = arith.constant -1 : i8
  %0 = arith.muli %y, %c-1 : i8
  %1 = arith.addi %0, %x overflow<nsw> : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @add_another_multiple(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_2_I8:.*]] = arith.constant -2 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[C_2_I8]] : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[MULI]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @add_another_multiple(%y: i8, %x: i8) -> i8 {
  %c-2 = arith.constant -2 : i8
  %0 = arith.muli %y, %c-2 : i8
  %1 = arith.addi %0, %x : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @cancel_the_minuend(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[C0_I8]], %[[ARG1]] overflow<nsw> : i8
// CHECK-NEXT:    return %[[SUBI]] : i8
// CHECK-NEXT:  }
func.func @cancel_the_minuend(%x: i8, %y: i8) -> i8 {
  %0 = arith.subi %x, %y overflow<nsw> : i8
  %1 = arith.subi %0, %x overflow<nsw, nuw> : i8
  return %1 : i8
}
