// RUN: mlirlite-opt %s --mlir-print-skip-regions --mlir-print-assume-verified | FileCheck %s --check-prefix=SKIP
// SKIP: module {...}

// RUN: mlirlite-opt %s --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE
// UNIQUE: @f(%arg1: i32, %arg2: i32)
// UNIQUE-NEXT: %1 = arith.addi
// UNIQUE: @g(%arg0: i32)
// UNIQUE-NEXT: %0 = arith.muli

// RUN: mlirlite-opt %s --mlir-print-value-users | FileCheck %s --check-prefix=USERS
// USERS: // %arg0 is used by %2
// USERS-NEXT: // %arg1 is unused
// USERS-NEXT: %2 = arith.addi {{.*}} // users: %4, %3#0, %3#1
// USERS-NEXT: %3:2 = "demo.two"{{.*}} // users: (%4), (unused)
// USERS-NEXT: return {{.*}} // id: %4
// USERS: arith.muli {{.*}} // unused

// RUN: mlirlite-opt %s --mlir-use-nameloc-as-prefix | FileCheck %s --check-prefix=NAMES
// NAMES: @f(%_1st_input2Fx: i32, %arg1: i32)
// NAMES-NEXT: %layer = arith.addi
// NAMES-NEXT: %layer_0:2 = "demo.two"(%layer)

// RUN: mlirlite-opt %s --mlir-print-debuginfo --mlir-pretty-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=PRETTY
// PRETTY: : i32 "layer" at net.py:3:4
// PRETTY-NEXT: -> (i32, i32) ["layer", "other"]
// PRETTY-NEXT: i32, i32 net.py:1:2
// PRETTY-NEXT: at net.py:3:4
// PRETTY: arith.muli {{.*}} [unknown]

func.func @f(%a: i32 loc("1st input/x"), %b: i32) -> (i32, i32) {
  %0 = arith.addi %a, %a : i32 loc(callsite("layer" at "net.py":3:4))
  %1:2 = "demo.two"(%0) : (i32) -> (i32, i32) loc(fused["layer", "other"])
  return %0, %1#0 : i32, i32 loc(callsite("net.py":1:2 at "net.py":3:4))
}

func.func @g(%a: i32) {
  %0 = arith.muli %a, %a : i32 loc(unknown)
  return
}
