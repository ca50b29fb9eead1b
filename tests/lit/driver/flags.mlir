// RUN: mlirlite-opt %s --canonicalize --keep-names | FileCheck %s --check-prefix=NAMES
// NAMES: func.func @f(%x: i32)
// NAMES-DAG: %weights = arith.constant dense<[1, 2, 3]>
// NAMES-DAG: %five = arith.constant 5
// NAMES: %0 = arith.muli %x, %five

// RUN: mlirlite-opt %s --canonicalize --explain 2>&1 >/dev/null | FileCheck %s --check-prefix=EXPLAIN
// EXPLAIN: flags.mlir:{{[0-9]+}}:11: {{.*}}addi
// EXPLAIN-NEXT: - %five = arith.addi %two, %three : i32
// EXPLAIN-NEXT: + %new1 = arith.constant 5 : i32
// EXPLAIN-NEXT: %five becomes %new1
// EXPLAIN-NEXT: commute-constants-right
// EXPLAIN-NEXT: - %0 = arith.muli %new1, %x : i32
// EXPLAIN-NEXT: + %0 = arith.muli %x, %new1 : i32
// EXPLAIN-NEXT: rewrites fired: 2

// RUN: mlirlite-opt %s --canonicalize=disable-patterns=commute-constants-right | FileCheck %s --check-prefix=OFF
// OFF: arith.muli %c5_i32, %arg0

// RUN: not mlirlite-opt %s --canonicalize='max-iterations=1 test-convergence' 2>&1 | FileCheck %s --check-prefix=STOP
// STOP: error: 'builtin.module' op is not canonical after 1 iterations

// RUN: mlirlite-opt %s --mlir-print-debuginfo | FileCheck %s --check-prefix=DEBUG
// DEBUG: arith.muli {{.*}} loc(#[[SCALE:loc[0-9]+]])
// DEBUG: #[[FILE:loc[0-9]+]] = loc("model.py":7:3)
// DEBUG: #[[SCALE]] = loc("scale"(#[[FILE]]))

// RUN: mlirlite-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=STRIP
// STRIP: @f(%arg0: i32 loc(unknown))
// STRIP: arith.muli {{.*}} loc(unknown)

// RUN: mlirlite-opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDE
// ELIDE: arith.constant dense_resource<__elided__> : tensor<3xi8>

// RUN: mlirlite-opt %s --mlir-print-elementsattrs-with-hex-if-larger 2 --verify-roundtrip | FileCheck %s --check-prefix=HEX
// HEX: arith.constant dense<"0x010203">

// RUN: mlirlite-opt %s --pass-pipeline='builtin.module(func.func(cse), symbol-dce)' --mlir-print-ir-before=cse \
// RUN:   --mlir-print-ir-after-all 2>&1 >/dev/null | FileCheck %s --check-prefix=DUMP
// DUMP: IR Dump Before CSE (cse)
// DUMP-NEXT: func.func @f
// DUMP: IR Dump After CSE (cse)
// DUMP-NOT: IR Dump Before
// DUMP: IR Dump After SymbolDCE (symbol-dce)
// DUMP-NEXT: module {

// RUN: mlirlite-opt %s --no-implicit-module | FileCheck %s --check-prefix=BARE
// BARE-NOT: module
// BARE: func.func @f

// RUN: mlirlite-opt --list-patterns | FileCheck %s --check-prefix=LIST
// LIST: func-call-known-function call_indirect(constant @f)(xs) -> call @f(xs)

func.func @f(%x: i32) -> (i32, tensor<3xi8>) {
  %weights = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %five = arith.addi %two, %three : i32
  %0 = arith.muli %five, %x : i32 loc("scale"("model.py":7:3))
  return %0, %weights : i32, tensor<3xi8>
}
