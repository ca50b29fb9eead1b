// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @far_apart
// CHECK-NOT: demo.never
// CHECK-NOT: scf.for
// CHECK: demo.once
// CHECK-NEXT: scf.for
// CHECK-NEXT: demo.often
func.func @far_apart() {
  %least = arith.constant -9223372036854775808 : index
  %greatest = arith.constant 9223372036854775807 : index
  %minus_one = arith.constant -1 : index
  scf.for %i = %greatest to %least step %greatest {
    "demo.never"() : () -> ()
  }
  scf.for %i = %least to %minus_one step %greatest {
    "demo.once"() : () -> ()
  }
  scf.for %i = %least to %greatest step %greatest {
    "demo.often"() : () -> ()
  }
  return
}

// CHECK-LABEL: @steady
// CHECK: scf.for {{.*}} -> (tensor<4xf32>)
func.func @steady(%n: index, %step: index, %x: tensor<4xf32>, %y: f32) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %loose = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %zero to %n step %step iter_args(%t = %loose) -> tensor<?xf32> {
    %next = tensor.insert %y into %t[%i] : tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
