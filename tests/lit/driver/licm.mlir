// RUN: mlirlite-opt --loop-invariant-code-motion %s | FileCheck %s
// RUN: mlirlite-opt --loop-invariant-code-motion --as-mlir-opt %s | FileCheck %s --check-prefix=MLIR

// CHECK-LABEL: func.func @each_as_far_as_it_can(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[DIVUI:.*]] = arith.divui %[[ARG1]], %[[C2]] : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] {
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[ARG2]], %[[DIVUI]] : index
// CHECK-NEXT:      scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] {
// CHECK-NEXT:        %[[ADDI:.*]] = arith.addi %[[MULI]], %[[ARG3]] : index
// CHECK-NEXT:        "my.use"(%[[ADDI]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @each_as_far_as_it_can(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) {
// MLIR-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// MLIR-NEXT:    %[[DIVUI:.*]] = arith.divui %[[ARG1]], %[[C2]] : index
// MLIR-NEXT:    scf.for %[[ARG2:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] {
// MLIR-NEXT:      %[[MULI:.*]] = arith.muli %[[ARG2]], %[[DIVUI]] : index
// MLIR-NEXT:      scf.for %[[ARG3:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] {
// MLIR-NEXT:        %[[ADDI:.*]] = arith.addi %[[MULI]], %[[ARG3]] : index
// MLIR-NEXT:        "my.use"(%[[ADDI]]) : (index) -> ()
// MLIR-NEXT:      }
// MLIR-NEXT:    }
// MLIR-NEXT:    return
// MLIR-NEXT:  }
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
// CHECK-LABEL: func.func @loop_may_not_run(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<?xindex>) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xindex>
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[ARG0]] step %[[C1]] {
// CHECK-NEXT:      %[[EXTRACTED:.*]] = tensor.extract %[[ARG1]][%[[C0]]] : tensor<?xindex>
// CHECK-NEXT:      %[[REMUI:.*]] = arith.remui %[[DIM]], %[[ARG0]] : index
// CHECK-NEXT:      %[[DIVUI:.*]] = arith.divui %[[DIM]], %[[ARG0]] : index
// CHECK-NEXT:      "my.use"(%[[EXTRACTED]], %[[REMUI]], %[[DIVUI]]) : (index, index, index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @loop_may_not_run(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<?xindex>) {
// MLIR-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// MLIR-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// MLIR-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?xindex>
// MLIR-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG1]][%[[C0]]] : tensor<?xindex>
// MLIR-NEXT:    %[[REMUI:.*]] = arith.remui %[[DIM]], %[[ARG0]] : index
// MLIR-NEXT:    scf.for %[[ARG2:.*]] = %[[C0]] to %[[ARG0]] step %[[C1]] {
// MLIR-NEXT:      %[[DIVUI:.*]] = arith.divui %[[DIM]], %[[ARG0]] : index
// MLIR-NEXT:      "my.use"(%[[EXTRACTED]], %[[REMUI]], %[[DIVUI]]) : (index, index, index) -> ()
// MLIR-NEXT:    }
// MLIR-NEXT:    return
// MLIR-NEXT:  }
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

// CHECK-LABEL: func.func @loop_runs_up_to_an_assertion(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: i1) {
// CHECK-NEXT:    %[[REMUI:.*]] = arith.remui %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:    scf.forall (%[[ARG3:.*]]) in (4) {
// CHECK-NEXT:      cf.assert %[[ARG2]], "no division by zero"
// CHECK-NEXT:      %[[REMUI_1:.*]] = arith.remui %[[ARG1]], %[[ARG0]] : index
// CHECK-NEXT:      "my.use"(%[[REMUI]], %[[REMUI_1]]) : (index, index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @loop_runs_up_to_an_assertion(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: i1) {
// MLIR-NEXT:    %[[REMUI:.*]] = arith.remui %[[ARG0]], %[[ARG1]] : index
// MLIR-NEXT:    %[[REMUI_1:.*]] = arith.remui %[[ARG1]], %[[ARG0]] : index
// MLIR-NEXT:    scf.forall (%[[ARG3:.*]]) in (4) {
// MLIR-NEXT:      cf.assert %[[ARG2]], "no division by zero"
// MLIR-NEXT:      "my.use"(%[[REMUI]], %[[REMUI_1]]) : (index, index) -> ()
// MLIR-NEXT:    }
// MLIR-NEXT:    return
// MLIR-NEXT:  }
func.func @loop_runs_up_to_an_assertion(%x: index, %y: index, %is_safe: i1) {
  scf.forall (%i) in (4) {
    %0 = arith.remui %x, %y : index
    cf.assert %is_safe, "no division by zero"
    %1 = arith.remui %y, %x : index
    "my.use"(%0, %1) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @affine_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG0]] : f32
// CHECK-NEXT:    affine.for %[[I:.*]] = 0 to 4 {
// CHECK-NEXT:      affine.store %[[NEGF]], %[[ARG1]][%[[I]]] : memref<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @affine_loop(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// MLIR-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG0]] : f32
// MLIR-NEXT:    affine.for %[[I:.*]] = 0 to 4 {
// MLIR-NEXT:      affine.store %[[NEGF]], %[[ARG1]][%[[I]]] : memref<4xf32>
// MLIR-NEXT:    }
// MLIR-NEXT:    return
// MLIR-NEXT:  }
func.func @affine_loop(%x: f32, %out: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %0 = arith.negf %x : f32
    affine.store %0, %out[%i] : memref<4xf32>
  }
  return
}
