// RUN: mlirlite-opt --sccp --verify-rewrites %s | FileCheck %s

// CHECK-LABEL: func.func private @double(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:    %[[C6_I32:.*]] = arith.constant 6 : i32
// CHECK-NEXT:    return %[[C6_I32]] : i32
// CHECK-NEXT:  }
func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}

// CHECK-LABEL: func.func @only_one_branch_calls(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[C6_I32:.*]] = arith.constant 6 : i32
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:    cf.cond_br %[[TRUE]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[CALL:.*]] = call @double(%[[C3_I32]]) : (i32) -> i32
// CHECK-NEXT:    cf.br ^bb3(%[[C6_I32]] : i32)
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[CALL_1:.*]] = call @double(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:    cf.br ^bb3(%[[CALL_1]] : i32)
// CHECK-NEXT:  ^bb3(%[[V2:.*]]: i32):
// CHECK-NEXT:    return %[[C6_I32]] : i32
// CHECK-NEXT:  }
func.func @only_one_branch_calls(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %same = arith.cmpi eq, %x, %x : i32
  cf.cond_br %same, ^yes, ^no
^yes:
  %0 = call @double(%c3) : (i32) -> i32
  cf.br ^end(%0 : i32)
^no:
  %1 = call @double(%x) : (i32) -> i32
  cf.br ^end(%1 : i32)
^end(%result: i32):
  return %result : i32
}

// CHECK-LABEL: func.func private @escapes(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func.func @may_be_called_from_anywhere() -> (i32, (i32) -> i32) {
// CHECK-NEXT:    %[[F:.*]] = constant @escapes : (i32) -> i32
// CHECK-NEXT:    %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:    %[[CALL:.*]] = call @escapes(%[[C3_I32]]) : (i32) -> i32
// CHECK-NEXT:    return %[[CALL]], %[[F]] : i32, (i32) -> i32
// CHECK-NEXT:  }
func.func @may_be_called_from_anywhere() -> (i32, (i32) -> i32) {
  %c3 = arith.constant 3 : i32
  %0 = call @escapes(%c3) : (i32) -> i32
  %f = constant @escapes : (i32) -> i32
  return %0, %f : i32, (i32) -> i32
}

// The difference is 1 only in the first iteration, though its own operands tell nothing of that.
// CHECK-LABEL: func.func @loop(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    %[[C4_I32:.*]] = arith.constant 4 : i32
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[FOR:[^ ,:]+]]:3 = scf.for %[[ARG1:[^ ,:]+]] = %[[C1_I32]] to %[[C4_I32]] step %[[C1_I32]] iter_args(%[[ARG2:[^ ,:]+]] = %[[C1_I32]], %[[ARG3:[^ ,:]+]] = %[[C1_I32]], %[[ARG4:[^ ,:]+]] = %[[C1_I32]]) -> (i32, i32, i32) : i32 {
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[ARG3]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[SUBI:.*]] = arith.subi %[[ADDI]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[ADDI_1:.*]] = arith.addi %[[ARG3]], %[[C1_I32]] : i32
// CHECK-NEXT:      scf.yield %[[C1_I32]], %[[ADDI_1]], %[[SUBI]] : i32, i32, i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[C1_I32]], %[[FOR]]#2 : i32, i32
// CHECK-NEXT:  }
func.func @loop(%y: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %0:3 = scf.for %i = %c1 to %c4 step %c1 iter_args(%fixed = %c1, %count = %c1, %last = %c1) -> (i32, i32, i32) : i32 {
    %square = arith.muli %fixed, %fixed : i32
    %sum = arith.addi %count, %y : i32
    %difference = arith.subi %sum, %y : i32
    %next = arith.addi %count, %c1 : i32
    scf.yield %square, %next, %difference : i32, i32, i32
  }
  return %0#0, %0#2 : i32, i32
}

// CHECK-LABEL: func.func @absent_weights_may_differ(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense_resource<__elided__> : tensor<2xf32>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense_resource<__elided__> : tensor<2xf32>
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[CST]], %[[CST_0]] : tensor<2xf32>
// CHECK-NEXT:    return %[[SELECT]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @absent_weights_may_differ(%c: i1) -> tensor<2xf32> {
  %0 = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %1 = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %2 = arith.select %c, %0, %1 : tensor<2xf32>
  return %2 : tensor<2xf32>
}
