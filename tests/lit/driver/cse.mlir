// RUN: mlirlite-opt %s --cse | FileCheck %s

// CHECK-LABEL: @commutative
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: %[[AB:.*]] = arith.subi
// CHECK-NEXT: %[[BA:.*]] = arith.subi
// CHECK-NEXT: %[[FLAGGED:.*]] = arith.addi {{.*}} overflow<nsw>
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[AB]], %[[BA]], %[[FLAGGED]]
func.func @commutative(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %4 = arith.addi %a, %b overflow<nsw> : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: @bodies
// CHECK: %[[I:.*]] = tensor.generate
// CHECK: %[[J:.*]] = tensor.generate
// CHECK-NOT: tensor.generate
// CHECK: return %[[I]], %[[I]], %[[J]]
func.func @bodies() -> (tensor<2x2xindex>, tensor<2x2xindex>, tensor<2x2xindex>) {
  %0 = tensor.generate {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<2x2xindex>
  %1 = tensor.generate {
  ^bb0(%i: index, %j: index):
    tensor.yield %i : index
  } : tensor<2x2xindex>
  %2 = tensor.generate {
  ^bb0(%i: index, %j: index):
    tensor.yield %j : index
  } : tensor<2x2xindex>
  return %0, %1, %2 : tensor<2x2xindex>, tensor<2x2xindex>, tensor<2x2xindex>
}

// An op serves the blocks that its own block dominates, and no others.
// CHECK-LABEL: @dominance
// CHECK-NEXT: %[[SQUARE:.*]] = arith.muli
// CHECK: ^bb1:
// CHECK-NEXT: arith.subi %[[SQUARE]]
// CHECK: ^bb2:
// CHECK-NEXT: arith.subi %[[SQUARE]]
func.func @dominance(%x: i32) -> i32 {
  %square = arith.muli %x, %x : i32
  "demo.branch"(%square)[^left, ^end] : (i32) -> ()
^left:
  %again = arith.muli %x, %x : i32
  %l = arith.subi %again, %x : i32
  "demo.jump"(%l)[^end] : (i32) -> ()
^end:
  %r = arith.subi %square, %x : i32
  return %r : i32
}

// CHECK-LABEL: @effects
// CHECK-COUNT-2: "demo.read"
func.func @effects() -> (i32, i32) {
  %0 = "demo.read"() : () -> i32
  %1 = "demo.read"() : () -> i32
  return %0, %1 : i32, i32
}
