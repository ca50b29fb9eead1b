// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @product_with_zero(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]], %[[C0_I8]] : i8, i8
// CHECK-NEXT:  }
func.func @product_with_zero(%x: i8) -> (i8, i8) {
  %c0 = arith.constant 0 : i8
  %0:2 = arith.mulsi_extended %c0, %x : i8
  return %0#0, %0#1 : i8, i8
}

// CHECK-LABEL: func.func @unsigned_identities(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i1, i8, i8) {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[ARG0]], %[[FALSE]], %[[ARG0]], %[[C0_I8]] : i8, i1, i8, i8
// CHECK-NEXT:  }
func.func @unsigned_identities(%x: i8) -> (i8, i1, i8, i8) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0:2 = arith.addui_extended %x, %c0 : i8, i1
  %1:2 = arith.mului_extended %x, %c1 : i8
  return %0#0, %0#1, %1#0, %1#1 : i8, i1, i8, i8
}

// CHECK-LABEL: func.func @signed_product_with_one(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8]] : i8
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[CMPI]] : i1 to i8
// CHECK-NEXT:    return %[[ARG0]], %[[EXTSI]] : i8, i8
// CHECK-NEXT:  }
func.func @signed_product_with_one(%x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %0:2 = arith.mulsi_extended %x, %c1 : i8
  return %0#0, %0#1 : i8, i8
}

// Read as signed, true is -1.
// CHECK-LABEL: func.func @signed_product_with_true(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> (i1, i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mulsi_extended %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:    return %[[LOW]], %[[HIGH]] : i1, i1
// CHECK-NEXT:  }
func.func @signed_product_with_true(%x: i1) -> (i1, i1) {
  %true = arith.constant true
  %0:2 = arith.mulsi_extended %x, %true : i1
  return %0#0, %0#1 : i1, i1
}

// No extension gives an index.
// CHECK-LABEL: func.func @signed_product_of_indices(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mulsi_extended %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:    return %[[LOW]], %[[HIGH]] : index, index
// CHECK-NEXT:  }
func.func @signed_product_of_indices(%x: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %0:2 = arith.mulsi_extended %x, %c1 : index
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL: func.func @carry() -> (vector<2xi8>, vector<2xi1>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1, 3]> : vector<2xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[true, false]> : vector<2xi1>
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : vector<2xi8>, vector<2xi1>
// CHECK-NEXT:  }
func.func @carry() -> (vector<2xi8>, vector<2xi1>) {
  %cst = arith.constant dense<[-1, 1]> : vector<2xi8>
  %c2 = arith.constant dense<2> : vector<2xi8>
  %0:2 = arith.addui_extended %cst, %c2 : vector<2xi8>, vector<2xi1>
  return %0#0, %0#1 : vector<2xi8>, vector<2xi1>
}

// CHECK-LABEL: func.func @high_halves() -> (i8, i8, i8, i8) {
// CHECK-NEXT:    %[[C_44_I8:.*]] = arith.constant -44 : i8
// CHECK-NEXT:    %[[C_2_I8:.*]] = arith.constant -2 : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    return %[[C_44_I8]], %[[C_2_I8]], %[[C_44_I8]], %[[C1_I8]] : i8, i8, i8, i8
// CHECK-NEXT:  }
func.func @high_halves() -> (i8, i8, i8, i8) {
  %c-100 = arith.constant -100 : i8
  %c3 = arith.constant 3 : i8
  %0:2 = arith.mulsi_extended %c-100, %c3 : i8
  %1:2 = arith.mului_extended %c-100, %c3 : i8
  return %0#0, %0#1, %1#0, %1#1 : i8, i8, i8, i8
}

// CHECK-LABEL: func.func @second_result_unused(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[ADDI]], %[[MULI]] : i8, i8
// CHECK-NEXT:  }
func.func @second_result_unused(%x: i8, %y: i8) -> (i8, i8) {
  %0:2 = arith.addui_extended %x, %y : i8, i1
  %1:2 = arith.mului_extended %x, %y : i8
  return %0#0, %1#0 : i8, i8
}

// CHECK-LABEL: func.func @both_results_used(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mului_extended %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[LOW]], %[[HIGH]] : i8, i8
// CHECK-NEXT:  }
func.func @both_results_used(%x: i8, %y: i8) -> (i8, i8) {
  %0:2 = arith.mului_extended %x, %y : i8
  return %0#0, %0#1 : i8, i8
}
