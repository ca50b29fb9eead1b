// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file --mlir-print-debuginfo | FileCheck %s --check-prefix=DEBUG

// Names that say something stay; numbers are given afresh.
// CHECK-LABEL: @results
// CHECK-NEXT: %alloc = demo.alloc
// CHECK-NEXT: %alloc_0 = demo.alloc
// CHECK-NEXT: %0, %sizes:2 = demo.describe %alloc_0
// CHECK-NEXT: demo.use %sizes#1, %0
func.func @results() {
  %alloc_3 = demo.alloc
  %alloc_9 = demo.alloc
  %7, %sizes:2 = demo.describe %alloc_9
  demo.use %sizes#1, %7
  return
}

// CHECK-LABEL: @bound
// CHECK-NEXT: %0 = demo.for %arg2 = %arg0 to %arg1 iter_args(%sum = %arg0) {
// CHECK-NEXT: %1 = arith.addi %sum, %arg2 : index
// CHECK: demo.forall (%i, %unused) in (4, %0) {
// CHECK-NEXT: demo.use %i
// CHECK: demo.each %i, %j {
// CHECK-NEXT: demo.use %j
func.func @bound(%from: index, %to: index) {
  %9 = demo.for %5 = %from to %to iter_args(%sum = %from) {
    %next = arith.addi %sum, %5 : index
    demo.yield %next
  }
  demo.forall (%i, %unused) in (4, %9) { demo.use %i }
  demo.each %i, %j { demo.use %j }
  return
}

// CHECK-LABEL: @seen_by_two_regions
// CHECK-NEXT: demo.while (%arg1 = %arg0) cond {
// CHECK-NEXT: demo.test %arg1
// CHECK-NEXT: } do {
// CHECK-NEXT: arith.addi %arg1, %arg1
// CHECK: } finally {
// CHECK-NEXT: %0 = demo.fresh
// CHECK-NEXT: demo.use %0
func.func @seen_by_two_regions(%x: i32) {
  demo.while (%3 = %x) cond {
    demo.test %3
  } do {
    %twice = arith.addi %3, %3 : i32
  } finally {
    %3 = demo.fresh
    demo.use %3
  }
  return
}

// An op that is isolated from above may bind a name again, with another type.
// CHECK-LABEL: @bound_again
// CHECK-NEXT: demo.kernel(%arg0) = (%x: f32) {
// CHECK-NEXT: arith.negf %x : f32
func.func @bound_again(%x: i32) {
  demo.kernel(%x) = (%x: f32) {
    %minus = arith.negf %x : f32
  }
  return
}

// CHECK-LABEL: @used_before_defined
// CHECK: demo.if %true {
// CHECK-NEXT: demo.stop
// CHECK: demo.repeat (%i) = (%c1) {
// CHECK-NEXT: arith.addi %i, %c1
func.func @used_before_defined() {
  demo.jump ^first
^second:
  demo.if %condition { demo.stop }
  demo.repeat (%i) = (%start) {
    %sum = arith.addi %i, %start : index
  }
  return
^first:
  %condition = arith.constant true
  %start = arith.constant 1 : index
  demo.jump ^second
}

// -----

// CHECK: demo.import @declared(%7 : i32) -> %7
demo.import @declared(%7 : i32) -> %7

// CHECK: demo.func @located(%x: i32 {demo.flag}) {
// CHECK-NEXT: demo.for %i = 0 to 4 {
// CHECK-NEXT: }{{$}}
// DEBUG: demo.func @located(%x: i32 {demo.flag} loc("a.py":1:2)) {
// DEBUG-NEXT: demo.for %i loc("a.py":3:4) = 0 to 4 {
// DEBUG-NEXT: } loc(#[[LOOP:.*]])
// DEBUG: #[[LOOP]] = loc("a.py":5:6)
demo.func @located(%x: i32 {demo.flag} loc(#later)) {
  demo.for %i loc("a.py":3:4) = 0 to 4 {} loc("a.py":5:6)
}
#later = loc("a.py":1:2)

// -----

// No location comes between an op and its clause.
// DEBUG: each %i loc("a.py":7:8) {
// DEBUG-NEXT: switch %i{{$}}
// DEBUG-NEXT: case 1 {
demo.script {
  each %i loc("a.py":7:8) {
    switch %i
    case 1 {
    }
  }
}
