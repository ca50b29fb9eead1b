// RUN: mlirlite-opt %s --canonicalize | mlirlite-opt --mlir-print-local-scope | FileCheck %s

// The least index is no literal, and so is printed as a difference.
// CHECK: -> (s0 + (-9223372036854775807 - 1))
// CHECK: -> (s0 + s1 * (-9223372036854775807 - 1))
func.func @f(%x: index, %y: index) -> (index, index) {
  %least = arith.constant -9223372036854775808 : index
  %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%x, %least]
  %1 = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 * s2)>()[%x, %y, %least]
  return %0, %1 : index, index
}
