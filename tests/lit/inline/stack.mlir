// RUN: mlirlite-opt %s --inline | FileCheck %s

// A buffer on the stack is freed when its function returns, so only a call that runs once is inlined.
func.func private @scratch() {
  %buffer = memref.alloca() : memref<8xi8>
  demo.use %buffer : memref<8xi8>
  return
}

// CHECK-LABEL: @once
// CHECK-NEXT: memref.alloca
func.func @once() {
  call @scratch() : () -> ()
  return
}

// CHECK-LABEL: @loops
// CHECK-NOT: memref.alloca
// CHECK: call @scratch
// CHECK-NOT: memref.alloca
// CHECK: call @once
func.func @loops(%n: index, %again: i1) {
  %zero = arith.constant 0 : index
  scf.for %i = %zero to %n step %n {
    func.call @scratch() : () -> ()
  }
  cf.br ^body
^body:
  call @once() : () -> ()
  cf.cond_br %again, ^body, ^end
^end:
  return
}
