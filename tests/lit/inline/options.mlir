// RUN: mlirlite-opt %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: mlirlite-opt %s --inline="op-pipelines=func.func(cse)" | FileCheck %s --check-prefix=CSE
// RUN: mlirlite-opt %s --inline=max-iterations=1 | FileCheck %s --check-prefix=ONCE
// RUN: mlirlite-opt %s --inline=inlining-threshold=49 | FileCheck %s --check-prefix=SMALL
// RUN: mlirlite-opt %s --inline=inlining-threshold=50 | FileCheck %s --check-prefix=FOLDED

// CHECK: arith.addi {{.*}} loc(callsite("add" at "first"))
// CHECK-NEXT: arith.addi {{.*}} loc(callsite("add" at "second"))
// CSE: %[[SUM:.*]] = arith.addi
// CSE-NEXT: return %[[SUM]], %[[SUM]]
// ONCE-COUNT-2: arith.addi
// SMALL-COUNT-2: call @double
// FOLDED: arith.constant 6
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32 loc("add")
  return %0 : i32
}

func.func @main() -> (i32, i32) {
  %c = arith.constant 3 : i32
  %0 = call @double(%c) : (i32) -> i32 loc("first")
  %1 = call @double(%c) : (i32) -> i32 loc("second")
  return %0, %1 : i32, i32
}
