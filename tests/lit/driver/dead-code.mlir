// RUN: mlirlite-opt %s --canonicalize --split-input-file | FileCheck %s

// CHECK-LABEL: @only_pure_ops_go
// CHECK-NEXT: "demo.effect"
// CHECK-NEXT: call @only_pure_ops_go
// CHECK-NEXT: return
func.func @only_pure_ops_go(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.subi %a, %x : i32
  %c = "demo.effect"() : () -> i32
  %d = call @only_pure_ops_go(%x) : (i32) -> i32
  return %x : i32
}

// -----

// CHECK-LABEL: @unreachable_block
// CHECK-NEXT: "demo.jump"()[^bb1]
// CHECK-NEXT: ^bb1: // pred: ^bb0
// CHECK-NEXT: return %arg0
func.func @unreachable_block(%x: i32) -> i32 {
  "demo.jump"()[^end] : () -> ()
^nowhere:
  %self = arith.addi %self, %x : i32
  "demo.jump"()[^end] : () -> ()
^end:
  return %x : i32
}

// -----

// At module level ops may feed themselves. Such ops are not rewritten, but go if nothing else uses them.
// CHECK-LABEL: module @cycles
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: %[[A:.*]] = arith.addi %[[B:.*]], %[[ONE]]
// CHECK-NEXT: %[[B]] = arith.addi %[[A]], %[[ONE]]
// CHECK-NEXT: "demo.use"(%[[A]])
// CHECK-NEXT: }
module @cycles {
  %one = arith.constant 1 : i8
  %a = arith.addi %b, %one : i8
  %b = arith.addi %a, %one : i8
  "demo.use"(%a) : (i8) -> ()
  %c = arith.muli %d, %a : i8
  %d = arith.muli %c, %a : i8
}

// -----

// A rewrite that looks through casts would go round this ring for ever.
// CHECK-LABEL: module @fed_by_a_cycle
// CHECK: tensor.dim
module @fed_by_a_cycle {
  %zero = arith.constant 0 : index
  %a = tensor.cast %b : tensor<?x?xi8> to tensor<?x2xi8>
  %b = tensor.cast %a : tensor<?x2xi8> to tensor<?x?xi8>
  %size = tensor.dim %b, %zero : tensor<?x?xi8>
  "demo.use"(%size) : (index) -> ()
}
