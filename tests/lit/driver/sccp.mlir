// RUN: mlirlite-opt --sccp --verify-rewrites %s | FileCheck %s

func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}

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

func.func private @escapes(%x: i32) -> i32 {
  return %x : i32
}

func.func @may_be_called_from_anywhere() -> (i32, (i32) -> i32) {
  %c3 = arith.constant 3 : i32
  %0 = call @escapes(%c3) : (i32) -> i32
  %f = constant @escapes : (i32) -> i32
  return %0, %f : i32, (i32) -> i32
}

// The difference is 1 only in the first iteration, though its own operands tell nothing of that.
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

func.func @absent_weights_may_differ(%c: i1) -> tensor<2xf32> {
  %0 = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %1 = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %2 = arith.select %c, %0, %1 : tensor<2xf32>
  return %2 : tensor<2xf32>
}
