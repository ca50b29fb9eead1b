// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @identities(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @identities(%x: i8) -> i8 {
  %c-1 = arith.constant -1 : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.andi %x, %c-1 : i8
  %1 = arith.ori %0, %c0 : i8
  %2 = arith.xori %1, %c0 : i8
  %3 = arith.shli %2, %c0 : i8
  %4 = arith.shrui %3, %c0 : i8
  %5 = arith.shrsi %4, %c0 : i8
  return %5 : i8
}

// CHECK-LABEL: func.func @absorbing_masks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i1) -> (i8, i8, i1) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    return %[[C0_I8]], %[[C_1_I8]], %[[TRUE]] : i8, i8, i1
// CHECK-NEXT:  }
func.func @absorbing_masks(%x: i8, %b: i1) -> (i8, i8, i1) {
  %c0 = arith.constant 0 : i8
  %c-1 = arith.constant -1 : i8
  %true = arith.constant true
  %0 = arith.andi %x, %c0 : i8
  %1 = arith.ori %x, %c-1 : i8
  %2 = arith.ori %b, %true : i1
  return %0, %1, %2 : i8, i8, i1
}

// CHECK-LABEL: func.func @partial_masks(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[ARG0]], %[[C1_I8]] : i8
// CHECK-NEXT:    %[[ORI:.*]] = arith.ori %[[ARG0]], %[[C1_I8]] : i8
// CHECK-NEXT:    return %[[ANDI]], %[[ORI]] : i8, i8
// CHECK-NEXT:  }
func.func @partial_masks(%x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %0 = arith.andi %x, %c1 : i8
  %1 = arith.ori %x, %c1 : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: func.func @complements(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]], %[[C_1_I8]] : i8, i8
// CHECK-NEXT:  }
func.func @complements(%x: i8) -> (i8, i8) {
  %c-1 = arith.constant -1 : i8
  %0 = arith.xori %x, %c-1 : i8
  %1 = arith.andi %x, %0 : i8
  %2 = arith.ori %0, %x : i8
  return %1, %2 : i8, i8
}

// CHECK-LABEL: func.func @partial_complement(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[C1_I8]] : i8
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[ARG0]], %[[XORI]] : i8
// CHECK-NEXT:    %[[ORI:.*]] = arith.ori %[[XORI]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[ANDI]], %[[ORI]] : i8, i8
// CHECK-NEXT:  }
func.func @partial_complement(%x: i8) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %0 = arith.xori %x, %c1 : i8
  %1 = arith.andi %x, %0 : i8
  %2 = arith.ori %0, %x : i8
  return %1, %2 : i8, i8
}

// CHECK-LABEL: func.func @repeated_operands(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[ANDI]] : i8
// CHECK-NEXT:  }
func.func @repeated_operands(%x: i8, %y: i8) -> i8 {
  %0 = arith.andi %x, %y : i8
  %1 = arith.andi %y, %0 : i8
  %2 = arith.ori %1, %1 : i8
  %3 = arith.andi %2, %2 : i8
  return %3 : i8
}

// CHECK-LABEL: func.func @xor_cancels(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C0_I8]], %[[ARG1]] : i8, i8
// CHECK-NEXT:  }
func.func @xor_cancels(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.xori %x, %x : i8
  %1 = arith.xori %x, %y : i8
  %2 = arith.xori %x, %1 : i8
  return %0, %2 : i8, i8
}

// CHECK-LABEL: func.func @constants() -> (i8, i8, i8) {
// CHECK-NEXT:    %[[C8_I8:.*]] = arith.constant 8 : i8
// CHECK-NEXT:    %[[C14_I8:.*]] = arith.constant 14 : i8
// CHECK-NEXT:    %[[C6_I8:.*]] = arith.constant 6 : i8
// CHECK-NEXT:    return %[[C8_I8]], %[[C14_I8]], %[[C6_I8]] : i8, i8, i8
// CHECK-NEXT:  }
func.func @constants() -> (i8, i8, i8) {
  %c12 = arith.constant 12 : i8
  %c10 = arith.constant 10 : i8
  %0 = arith.andi %c12, %c10 : i8
  %1 = arith.ori %c12, %c10 : i8
  %2 = arith.xori %c12, %c10 : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func.func @shifts() -> (i8, i8, i8) {
// CHECK-NEXT:    %[[C32_I8:.*]] = arith.constant 32 : i8
// CHECK-NEXT:    %[[C72_I8:.*]] = arith.constant 72 : i8
// CHECK-NEXT:    %[[C_56_I8:.*]] = arith.constant -56 : i8
// CHECK-NEXT:    return %[[C32_I8]], %[[C72_I8]], %[[C_56_I8]] : i8, i8, i8
// CHECK-NEXT:  }
func.func @shifts() -> (i8, i8, i8) {
  %c-112 = arith.constant -112 : i8
  %c1 = arith.constant 1 : i8
  %0 = arith.shli %c-112, %c1 : i8
  %1 = arith.shrui %c-112, %c1 : i8
  %2 = arith.shrsi %c-112, %c1 : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func.func @shifts_too_far() -> (i8, i8, vector<2xi8>) {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[C8_I8:.*]] = arith.constant 8 : i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1> : vector<2xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[8, 1]> : vector<2xi8>
// CHECK-NEXT:    %[[SHLI:.*]] = arith.shli %[[C1_I8]], %[[C8_I8]] : i8
// CHECK-NEXT:    %[[SHRSI:.*]] = arith.shrsi %[[C1_I8]], %[[C_1_I8]] : i8
// CHECK-NEXT:    %[[SHRUI:.*]] = arith.shrui %[[CST]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:    return %[[SHLI]], %[[SHRSI]], %[[SHRUI]] : i8, i8, vector<2xi8>
// CHECK-NEXT:  }
func.func @shifts_too_far() -> (i8, i8, vector<2xi8>) {
  %c1 = arith.constant 1 : i8
  %c8 = arith.constant 8 : i8
  %c-1 = arith.constant -1 : i8
  %c1_0 = arith.constant dense<1> : vector<2xi8>
  %cst = arith.constant dense<[8, 1]> : vector<2xi8>
  %0 = arith.shli %c1, %c8 : i8
  %1 = arith.shrsi %c1, %c-1 : i8
  %2 = arith.shrui %c1_0, %cst : vector<2xi8>
  return %0, %1, %2 : i8, i8, vector<2xi8>
}

// CHECK-LABEL: func.func @negated_comparison(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i1 {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi sge, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @negated_comparison(%x: i8, %y: i8) -> i1 {
  %true = arith.constant true
  %0 = arith.cmpi slt, %x, %y : i8
  %1 = arith.xori %0, %true : i1
  return %1 : i1
}

// CHECK-LABEL: func.func @negated_mask(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<2xi8>, %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> vector<2xi1> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[ARG0]], %[[ARG1]] : vector<2xi8>
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[CMPI]], %[[CST]] : vector<2xi1>
// CHECK-NEXT:    return %[[XORI]] : vector<2xi1>
// CHECK-NEXT:  }
func.func @negated_mask(%x: vector<2xi8>, %y: vector<2xi8>) -> vector<2xi1> {
  %true = arith.constant dense<true> : vector<2xi1>
  %0 = arith.cmpi slt, %x, %y : vector<2xi8>
  %1 = arith.xori %0, %true : vector<2xi1>
  return %1 : vector<2xi1>
}

// CHECK-LABEL: func.func @extended_alike(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i32 {
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ANDI]] : i8 to i32
// CHECK-NEXT:    return %[[EXTSI]] : i32
// CHECK-NEXT:  }
func.func @extended_alike(%x: i8, %y: i8) -> i32 {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extsi %y : i8 to i32
  %2 = arith.andi %0, %1 : i32
  return %2 : i32
}

// CHECK-LABEL: func.func @extended_otherwise(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i16) -> (i32, i32) {
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ARG0]] : i8 to i32
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:    %[[ORI:.*]] = arith.ori %[[EXTSI]], %[[EXTUI]] : i32
// CHECK-NEXT:    %[[EXTSI_1:.*]] = arith.extsi %[[ARG1]] : i16 to i32
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[EXTSI]], %[[EXTSI_1]] : i32
// CHECK-NEXT:    return %[[ORI]], %[[XORI]] : i32, i32
// CHECK-NEXT:  }
func.func @extended_otherwise(%x: i8, %y: i16) -> (i32, i32) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extui %x : i8 to i32
  %2 = arith.ori %0, %1 : i32
  %3 = arith.extsi %y : i16 to i32
  %4 = arith.xori %0, %3 : i32
  return %2, %4 : i32, i32
}
