// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK: %[[TWO:.*]] = arith.constant 2 : i32
// CHECK-NEXT: return %[[TWO]]
func.func @two() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  return %two : i32
}
