// RUN: mlirlite-opt --loop-invariant-code-motion %s | FileCheck %s
// RUN: mlirlite-opt --loop-invariant-code-motion --as-mlir-opt %s | FileCheck %s --check-prefix=MLIR

func.func @each_as_far_as_it_can(%n: index, %x: index) {
  scf.for %i = %x to %n step %x {
    scf.for %j = %x to %n step %x {
      %c2 = arith.constant 2 : index
      %half = arith.divui %x, %c2 : index
      %row = arith.muli %i, %half : index
      %at = arith.addi %row, %j : index
      "my.use"(%at) : (index) -> ()
    }
  }
  return
}

// With %n = 0 there is no first element, and nothing to divide by.
func.func @loop_may_not_run(%n: index, %x: tensor<?xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %size = tensor.dim %x, %c0 : tensor<?xindex>
    %first = tensor.extract %x[%c0] : tensor<?xindex>
    %rest = arith.remui %size, %n : index
    %share = arith.divui %size, %n : index
    "my.use"(%first, %rest, %share) : (index, index, index) -> ()
  }
  return
}

func.func @loop_runs_up_to_an_assertion(%x: index, %y: index, %is_safe: i1) {
  scf.forall (%i) in (4) {
    %0 = arith.remui %x, %y : index
    cf.assert %is_safe, "no division by zero"
    %1 = arith.remui %y, %x : index
    "my.use"(%0, %1) : (index, index) -> ()
  }
  return
}

func.func @affine_loop(%x: f32, %out: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %0 = arith.negf %x : f32
    affine.store %0, %out[%i] : memref<4xf32>
  }
  return
}
