// RUN: mlirlite-opt %s | FileCheck %s --strict-whitespace
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s --strict-whitespace

// CHECK-LABEL: @choices
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: } {note}
// CHECK-NEXT: %0 = scf.if %arg0 -> (index) {
// CHECK: %1 = scf.index_switch %0 {note} -> index{{ $}}
// CHECK-NEXT: case -2 {
// CHECK: default {
// CHECK: %2:2 = scf.execute_region -> (i1, index) no_inline {
// CHECK-NEXT: cf.br ^bb1
func.func @choices(%c: i1, %n: index) {
  scf.if %c {
    scf.yield
  } {note}
  %0 = scf.if %c -> index {
    scf.yield %n : index
  } else {
    scf.yield %n : index
  }
  %1 = scf.index_switch %0 {note} -> index
  case -2 {
    scf.yield %n : index
  }
  default {
    scf.yield %0 : index
  }
  %2:2 = scf.execute_region -> (i1, index) no_inline {
    cf.br ^end
  ^end:
    scf.yield %c, %1 : i1, index
  }
  return
}

// CHECK-LABEL: @loops
// CHECK-NEXT: scf.for unsigned %arg2 = %arg0 to %arg0 step %arg0  : i8 {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (i1)  : i8 {
// CHECK: %1 = scf.while (%arg2 = %0) : (i1) -> i8 {
// CHECK-NEXT: scf.condition(%arg2) {note} %arg0 : i8
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg2: i8):
// CHECK: } attributes {note}
func.func @loops(%n: i8, %c: i1) {
  scf.for unsigned %i = %n to %n step %n : i8 {}
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %c) -> i1 : i8 {
    scf.yield %x : i1
  }
  %1 = scf.while (%x = %0) : (i1) -> i8 {
    scf.condition(%x) {note} %n : i8
  } do {
  ^body(%y: i8):
    scf.yield %c : i1
  } attributes {note}
  return
}

// Another project's ops, types and attributes are kept as text inside the registered ones.
// CHECK-LABEL: @parallel
// CHECK-NEXT: scf.forall (%arg3, %arg4) = (1, 0) to (%arg0, 8) step (2, %arg0) {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1) -> (tensor<?xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %arg1 into %arg4
// CHECK-NEXT: "demo.scatter"(%arg4)
// CHECK: } {mapping = [#demo.lane<x>]}
// CHECK-NEXT: scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) {
// CHECK-NEXT: scf.reduce{{ $}}
// CHECK: %1 = scf.parallel (%arg3) = (%arg0) to (%arg0) step (%arg0) init (%arg2) -> !demo.sum {
// CHECK-NEXT: scf.reduce(%arg2 : !demo.sum) {
// CHECK: scf.reduce.return %arg4 : !demo.sum
func.func @parallel(%n: index, %t: tensor<?xf32>, %s: !demo.sum) {
  scf.forall (%i, %j) = (1, 0) to (%n, 8) step (2, %n) {}
  %0 = scf.forall (%i) = (0) to (%n) step (1) shared_outs(%o = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %o[%i] [%n] [1] : tensor<?xf32> into tensor<?xf32>
      "demo.scatter"(%o) : (tensor<?xf32>) -> ()
    }
  } {mapping = [#demo.lane<x>]}
  scf.parallel (%i) = (%n) to (%n) step (%n) {}
  %1 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%s) -> !demo.sum {
    scf.reduce(%s : !demo.sum) {
    ^bb0(%a: !demo.sum, %b: !demo.sum):
      scf.reduce.return %a : !demo.sum
    }
  }
  return
}
