// RUN: mlirlite-opt %s --canonicalize --as-mlir-opt | FileCheck %s

// CHECK-LABEL: func.func private @next(index) -> index
func.func private @next(index) -> index
// CHECK-LABEL: func.func private @change(tensor<?xf32>) -> tensor<?xf32>
func.func private @change(tensor<?xf32>) -> tensor<?xf32>

// CHECK-LABEL: func.func @never_and_once(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG1]], %[[ARG0]] : index
// CHECK-NEXT:    return %[[MULI]] : index
// CHECK-NEXT:  }
func.func @never_and_once(%n: index, %x: index) -> index {
  %two = arith.constant 2 : index
  %0 = scf.for %i = %n to %n step %two iter_args(%y = %x) -> index {
    scf.yield %i : index
  }
  %end = arith.addi %n, %two overflow<nsw> : index
  %1 = scf.for %i = %n to %end step %two iter_args(%y = %0) -> index {
    %2 = arith.muli %y, %i : index
    scf.yield %2 : index
  }
  return %1 : index
}

// Read as unsigned, the upper bound is 200.
// CHECK-LABEL: func.func @unsigned_bounds(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @unsigned_bounds(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %end = arith.constant -56 : i8
  %0 = scf.for unsigned %i = %one to %end step %one iter_args(%y = %one) -> i8 : i8 {
    scf.yield %x : i8
  }
  return %0 : i8
}

// CHECK-LABEL: func.func @invariant_and_duplicate(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:    %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG2]] to %[[ARG0]] step %[[ARG1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (index) {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @next(%[[ARG4]]) : (index) -> index
// CHECK-NEXT:      scf.yield %[[CALL]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FOR]], %[[FOR]], %[[ARG0]] : index, index, index
// CHECK-NEXT:  }
func.func @invariant_and_duplicate(%n: index, %step: index, %x: index) -> (index, index, index) {
  %0:3 = scf.for %i = %x to %n step %step iter_args(%a = %x, %b = %x, %c = %n) -> (index, index, index) {
    %1 = func.call @next(%b) : (index) -> index
    scf.yield %1, %1, %c : index, index, index
  }
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL: func.func @cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (tensor<4xf32>) {
// CHECK-NEXT:      %[[CAST_0:.*]] = tensor.cast %[[ARG4]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:      %[[CALL:.*]] = func.call @change(%[[CAST_0]]) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:      %[[CAST_1:.*]] = tensor.cast %[[CALL]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:      scf.yield %[[CAST_1]] : tensor<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[FOR]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @cast(%m: index, %n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %loose = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %m to %n step %n iter_args(%x = %loose) -> tensor<?xf32> {
    %1 = func.call @change(%x) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// mlir-opt takes the tensor to keep its 4 elements.
// CHECK-LABEL: func.func @growing(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG2]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[FOR:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[CAST]]) -> (tensor<?xf32>) {
// CHECK-NEXT:      %[[CONCAT:.*]] = tensor.concat dim(0) %[[ARG4]], %[[ARG2]] : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
// CHECK-NEXT:      scf.yield %[[CONCAT]] : tensor<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FOR]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @growing(%m: index, %n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %loose = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %m to %n step %n iter_args(%x = %loose) -> tensor<?xf32> {
    %1 = tensor.concat dim(0) %x, %t : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    scf.yield %1 : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @known_in_body(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[WHILE:[^ ,:]+]] = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG1]]) : (index) -> index {
// CHECK-NEXT:      %[[CMPI:.*]] = arith.cmpi slt, %[[ARG2]], %[[ARG0]] : index
// CHECK-NEXT:      scf.condition(%[[CMPI]]) %[[ARG2]] : index
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: index):
// CHECK-NEXT:      %[[STEP:.*]] = "demo.step"(%[[TRUE]], %[[FALSE]]) : (i1, i1) -> index
// CHECK-NEXT:      scf.yield %[[STEP]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[WHILE]] : index
// CHECK-NEXT:  }
func.func @known_in_body(%n: index, %x: index) -> index {
  %0:2 = scf.while (%i = %x) : (index) -> (index, i1) {
    %go = arith.cmpi slt, %i, %n : index
    scf.condition(%go) %i, %go : index, i1
  } do {
  ^bb0(%i: index, %went: i1):
    %stop = arith.cmpi sge, %i, %n : index
    %1 = "demo.step"(%went, %stop) : (i1, i1) -> index
    scf.yield %1 : index
  }
  return %0#0 : index
}

// CHECK-LABEL: func.func @swapped(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> (f32, index) {
// CHECK-NEXT:    %[[WHILE:[^ ,:]+]]:2 = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG0]], %[[ARG3:[^ ,:]+]] = %[[ARG1]]) : (index, f32) -> (index, f32) {
// CHECK-NEXT:      %[[TEST:.*]] = "demo.test"() : () -> i1
// CHECK-NEXT:      scf.condition(%[[TEST]]) %[[ARG2]], %[[ARG3]] : index, f32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:[^ ,:]+]]: index, %[[ARG3_1:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[STEP:.*]]:2 = "demo.step"(%[[ARG3_1]], %[[ARG2_1]]) : (f32, index) -> (index, f32)
// CHECK-NEXT:      scf.yield %[[STEP]]#0, %[[STEP]]#1 : index, f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[WHILE]]#1, %[[WHILE]]#0 : f32, index
// CHECK-NEXT:  }
func.func @swapped(%x: index, %y: f32) -> (f32, index) {
  %0:2 = scf.while (%a = %x, %b = %y) : (index, f32) -> (f32, index) {
    %go = "demo.test"() : () -> i1
    scf.condition(%go) %b, %a : f32, index
  } do {
  ^bb0(%b: f32, %a: index):
    %1:2 = "demo.step"(%b, %a) : (f32, index) -> (index, f32)
    scf.yield %1#0, %1#1 : index, f32
  }
  return %0#0, %0#1 : f32, index
}

// Both copies are the call's result in the body. mlir-opt gives the second one %x.
// CHECK-LABEL: func.func @if_before_condition(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[WHILE:[^ ,:]+]] = scf.while (%[[ARG1:[^ ,:]+]] = %[[ARG0]]) : (index) -> index {
// CHECK-NEXT:      %[[TEST:.*]] = "demo.test"(%[[ARG1]]) : (index) -> i1
// CHECK-NEXT:      scf.condition(%[[TEST]]) %[[ARG1]] : index
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG1_1:.*]]: index):
// CHECK-NEXT:      %[[CALL:.*]] = func.call @next(%[[ARG1_1]]) : (index) -> index
// CHECK-NEXT:      scf.yield %[[CALL]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG0]] : index
// CHECK-NEXT:  }
func.func @if_before_condition(%x: index) -> index {
  %0:2 = scf.while (%i = %x) : (index) -> (index, index) {
    %go = "demo.test"(%i) : (index) -> i1
    %1 = scf.if %go -> index {
      %2 = func.call @next(%i) : (index) -> index
      scf.yield %2 : index
    } else {
      scf.yield %x : index
    }
    scf.condition(%go) %1, %1 : index, index
  } do {
  ^bb0(%first: index, %second: index):
    scf.yield %second : index
  }
  return %0#0 : index
}
