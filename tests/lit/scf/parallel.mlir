// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// Each insert keeps its output. mlir-opt deals the outputs out in the order of the inserts.
// CHECK-LABEL: func.func @casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT:    %[[FORALL:[^ ,:]+]]:2 = scf.forall (%[[ARG3:[^ ,:]+]]) in (4) shared_outs(%[[ARG4:[^ ,:]+]] = %[[ARG0]], %[[ARG5:[^ ,:]+]] = %[[ARG0]]) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG5]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG1]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[FORALL]]#0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[FORALL]]#1 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]], %[[CAST_0]] : tensor<?xf32>, tensor<?xf32>
// CHECK-NEXT:  }
func.func @casts(%t: tensor<4xf32>, %x: tensor<1xf32>, %y: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %loose = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0:2 = scf.forall (%i) in (4) shared_outs(%a = %loose, %b = %loose) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %b[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %x into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @idle_output_and_single_turn(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> (tensor<?xf32>, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[FORALL:[^ ,:]+]] = scf.forall (%[[ARG2:[^ ,:]+]]) in (4) shared_outs(%[[ARG3:[^ ,:]+]] = %[[ARG0]]) -> (tensor<?xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG1]] into %[[ARG3]][%[[ARG2]]] [1] [1] : tensor<1xf32> into tensor<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    return %[[FORALL]], %[[DIM]] : tensor<?xf32>, index
// CHECK-NEXT:  }
func.func @idle_output_and_single_turn(%t: tensor<?xf32>, %x: tensor<1xf32>) -> (tensor<?xf32>, index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0:2 = scf.forall (%i, %j) in (%one, 4) shared_outs(%a = %t, %b = %t) -> (tensor<?xf32>, tensor<?xf32>) {
    %at = arith.addi %i, %j : index
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %b[%at] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %0#1, %zero : tensor<?xf32>
  return %0#1, %size : tensor<?xf32>, index
}

// The second insert goes into the result of the first.
// CHECK-LABEL: func.func @runs_once(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[ARG0]][0] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[ARG1]] into %[[INSERTED_SLICE]][3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE_0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @runs_once(%t: tensor<4xf32>, %x: tensor<1xf32>) -> tensor<4xf32> {
  %0 = scf.forall (%i) in (1) shared_outs(%a = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %a[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %x into %a[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @mapped() {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    scf.forall (%[[ARG0:.*]]) in (1) {
// CHECK-NEXT:      "demo.use"(%[[C0]]) : (index) -> ()
// CHECK-NEXT:    } {mapping = [#demo.lane<x>]}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @mapped() {
  scf.forall (%i) in (1) {
    "demo.use"(%i) : (index) -> ()
  } {mapping = [#demo.lane<x>]}
  return
}

// CHECK-LABEL: func.func @reduces_once(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[C2]] : index
// CHECK-NEXT:    return %[[MULI]] : index
// CHECK-NEXT:  }
func.func @reduces_once(%x: index) -> index {
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %0 = scf.parallel (%i) = (%two) to (%three) step (%two) init (%x) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %1 = arith.muli %a, %b : index
      scf.reduce.return %1 : index
    }
  }
  return %0 : index
}

// CHECK-LABEL: func.func @nested(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:    scf.parallel (%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]]) = (%[[ARG0]], %[[ARG1]]) to (%[[ARG1]], %[[ARG0]]) step (%[[ARG2]], %[[ARG2]]) {
// CHECK-NEXT:      "demo.use"(%[[ARG3]], %[[ARG4]]) : (index, index) -> ()
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @nested(%m: index, %n: index, %step: index) {
  scf.parallel (%i) = (%m) to (%n) step (%step) {
    scf.parallel (%j) = (%n) to (%m) step (%step) {
      "demo.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}
