// RUN: mlirlite-opt %s --simplify | FileCheck %s --check-prefix=ANY
// RUN: mlirlite-opt %s --simplify --syntax=22 | mlirlite-opt | FileCheck %s --check-prefix=BITS
// RUN: mlirlite-opt %s --simplify --as-mlir-opt | FileCheck %s --check-prefix=BITS
// RUN: mlirlite-opt %s --simplify | mlirlite-opt | FileCheck %s --check-prefix=BITS
// RUN: mlirlite-opt %s --simplify --syntax=24 | mlirlite-opt | FileCheck %s --check-prefix=BYTES

// Nothing shows this file's release, and only a list suits them all.

// ANY: dense<{{\[\[}}false, false, false,
// ANY-SAME: [true, false, false,
// BITS: dense<"0x0008C000
// BYTES: dense<"0x00000000000000000000000100
func.func @causal() -> tensor<11x11xi1> {
  %rows = "tosa.const"() <{values = dense<[[0], [1], [2], [3], [4], [5], [6], [7], [8], [9], [10]]> : tensor<11x1xi32>}> : () -> tensor<11x1xi32>
  %columns = "tosa.const"() <{values = dense<[[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]> : tensor<1x11xi32>}> : () -> tensor<1x11xi32>
  %0 = tosa.greater %rows, %columns : (tensor<11x1xi32>, tensor<1x11xi32>) -> tensor<11x11xi1>
  return %0 : tensor<11x11xi1>
}
