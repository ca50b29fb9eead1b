// RUN: mlir-opt %s --canonicalize --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not mlirlite-opt %s --split-input-file --verify-diagnostics

// CHECK: tensor.insert_slice
func.func @no_rewrite_of_our_own(%x: tensor<2xi8>, %y: tensor<1x2xi8>) -> tensor<1x2xi8> {
  %0 = tensor.insert_slice %x into %y[0, 0] [1, 2] [1, 1] : tensor<2xi8> into tensor<1x2xi8>
  return %0 : tensor<1x2xi8>
}

// -----

func.func @line_and_severity_are_enough(%x: f32) {
  // expected-error @+1 {{in other words than ours}}
  %0 = arith.addi %x, %x : f32
  return
}
