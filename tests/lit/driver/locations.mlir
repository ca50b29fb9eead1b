// RUN: mlirlite-opt %s --split-input-file --canonicalize --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// A constant loses its location when it is merged or leaves its block, but not when it moves within it.
// CHECK-LABEL: func.func @constants(
// CHECK-DAG:     arith.constant 2 : index loc(unknown)
// CHECK-DAG:     arith.constant 3 : index loc("moved")
// CHECK-DAG:     arith.constant 4 : index loc(unknown)
// CHECK:       } loc("{{.*}}locations.mlir":0:0)
func.func @constants(%x: index) -> (index, index, index, index, tensor<2xindex>) {
  %two = arith.constant 2 : index loc("first")
  %square = arith.muli %x, %x : index
  %again = arith.constant 2 : index loc("second")
  %three = arith.constant 3 : index loc("moved")
  %t = tensor.generate {
  ^bb0(%i: index):
    %four = arith.constant 4 : index loc("hoisted")
    %sum = arith.addi %i, %four : index
    tensor.yield %sum : index
  } : tensor<2xindex>
  return %two, %square, %again, %three, %t : index, index, index, index, tensor<2xindex>
}

// The module around a later part starts just after the marker.
// CHECK: } loc("{{.*}}locations.mlir":25:9)
// -----

func.func private @later()
