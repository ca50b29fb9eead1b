// RUN: mlirlite-opt --convert-scf-to-cf --verify-rewrites %s | FileCheck %s

// CHECK-LABEL: func.func @choice_in_a_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:    cf.br ^bb1(%[[C0]], %[[ARG1]] : index, index)
// CHECK-NEXT:  ^bb1(%[[V0:[^ ,:]+]]: index, %[[V1:[^ ,:]+]]: index):
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[V0]], %[[C5]] : index
// CHECK-NEXT:    cf.cond_br %[[CMPI]], ^bb2, ^bb7
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb3, ^bb4
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[V1]], %[[V0]] : index
// CHECK-NEXT:    cf.br ^bb5(%[[ADDI]] : index)
// CHECK-NEXT:  ^bb4:
// CHECK-NEXT:    cf.br ^bb5(%[[V1]] : index)
// CHECK-NEXT:  ^bb5(%[[V4:.*]]: index):
// CHECK-NEXT:    cf.br ^bb6
// CHECK-NEXT:  ^bb6:
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[V0]], %[[C2]] : index
// CHECK-NEXT:    cf.br ^bb1(%[[ADDI_1]], %[[V4]] : index, index) {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>}
// CHECK-NEXT:  ^bb7:
// CHECK-NEXT:    return %[[V1]] : index
// CHECK-NEXT:  }
func.func @choice_in_a_loop(%c: i1, %x: index) -> index {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %0 = scf.for %i = %c0 to %c5 step %c2 iter_args(%sum = %x) -> index {
    %1 = scf.if %c -> index {
      %2 = arith.addi %sum, %i : index
      scf.yield %2 : index
    } else {
      scf.yield %sum : index
    }
    scf.yield %1 : index
  } {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>}
  return %0 : index
}

// 100 + 100 is negative, and so below the bound.
// CHECK-LABEL: func.func @last_step_would_wrap(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C100_I8:.*]] = arith.constant 100 : i8
// CHECK-NEXT:    %[[C127_I8:.*]] = arith.constant 127 : i8
// CHECK-NEXT:    cf.br ^bb1(%[[C0_I8]], %[[ARG0]] : i8, i8)
// CHECK-NEXT:  ^bb1(%[[V0:[^ ,:]+]]: i8, %[[V1:[^ ,:]+]]: i8):
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[V0]], %[[C127_I8]] : i8
// CHECK-NEXT:    cf.cond_br %[[CMPI]], ^bb2, ^bb3
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[V1]], %[[V0]] : i8
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[V0]], %[[C100_I8]] : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[C127_I8]], %[[V0]] : i8
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi ult, %[[C100_I8]], %[[SUBI]] : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI_1]], %[[ADDI_1]], %[[C127_I8]] : i8
// CHECK-NEXT:    cf.br ^bb1(%[[SELECT]], %[[ADDI]] : i8, i8)
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    return %[[V1]] : i8
// CHECK-NEXT:  }
func.func @last_step_would_wrap(%x: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c127 = arith.constant 127 : i8
  %0 = scf.for %i = %c0 to %c127 step %c100 iter_args(%sum = %x) -> i8 : i8 {
    %1 = arith.addi %sum, %i : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}

// CHECK-LABEL: func.func @whole_index_is_compared(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[ARG0]] : index to i64
// CHECK-NEXT:    cf.switch %[[INDEX_CAST]] : i64, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      2: ^bb1
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb3(%[[ARG1]] : i8)
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.br ^bb3(%[[ARG2]] : i8)
// CHECK-NEXT:  ^bb3(%[[V1:.*]]: i8):
// CHECK-NEXT:    return %[[V1]] : i8
// CHECK-NEXT:  }
func.func @whole_index_is_compared(%i: index, %x: i8, %y: i8) -> i8 {
  %0 = scf.index_switch %i -> i8
  case 2 {
    scf.yield %x : i8
  }
  default {
    scf.yield %y : i8
  }
  return %0 : i8
}

// CHECK-LABEL: func.func @do_while(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    cf.br ^bb1(%[[ARG0]] : i8)
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i8):
// CHECK-NEXT:    %[[SHRUI:.*]] = arith.shrui %[[V0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ne, %[[SHRUI]], %[[V0]] : i8
// CHECK-NEXT:    cf.cond_br %[[CMPI]], ^bb1(%[[SHRUI]] : i8), ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[SHRUI]] : i8
// CHECK-NEXT:  }
func.func @do_while(%x: i8, %c1: i8) -> i8 {
  %0 = scf.while (%a = %x) : (i8) -> i8 {
    %half = arith.shrui %a, %c1 : i8
    %more = arith.cmpi ne, %half, %a : i8
    scf.condition(%more) %half : i8
  } do {
  ^bb0(%a: i8):
    scf.yield %a : i8
  }
  return %0 : i8
}

// CHECK-LABEL: func.func @parallel_sum(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    cf.br ^bb1(%[[C1]], %[[ARG0]] : index, index)
// CHECK-NEXT:  ^bb1(%[[V0:[^ ,:]+]]: index, %[[V1:[^ ,:]+]]: index):
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[V0]], %[[C3]] : index
// CHECK-NEXT:    cf.cond_br %[[CMPI]], ^bb2, ^bb6
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.br ^bb3(%[[C1]], %[[V1]] : index, index)
// CHECK-NEXT:  ^bb3(%[[V3:[^ ,:]+]]: index, %[[V4:[^ ,:]+]]: index):
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi slt, %[[V3]], %[[C3]] : index
// CHECK-NEXT:    cf.cond_br %[[CMPI_1]], ^bb4, ^bb5
// CHECK-NEXT:  ^bb4:
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[V0]], %[[V3]] : index
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[V4]], %[[MULI]] : index
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[V3]], %[[C1]] : index
// CHECK-NEXT:    cf.br ^bb3(%[[ADDI_1]], %[[ADDI]] : index, index)
// CHECK-NEXT:  ^bb5:
// CHECK-NEXT:    %[[ADDI_2:.*]] = arith.addi %[[V0]], %[[C1]] : index
// CHECK-NEXT:    cf.br ^bb1(%[[ADDI_2]], %[[V4]] : index, index)
// CHECK-NEXT:  ^bb6:
// CHECK-NEXT:    return %[[V1]] : index
// CHECK-NEXT:  }
func.func @parallel_sum(%x: index) -> index {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.parallel (%i, %j) = (%c1, %c1) to (%c3, %c3) step (%c1, %c1) init (%x) -> index {
    %product = arith.muli %i, %j : index
    scf.reduce(%product : index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }
  }
  return %0 : index
}

// CHECK-LABEL: func.func @forall_without_ranges(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    cf.assert %[[ARG0]], "once"
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forall_without_ranges(%c: i1) {
  scf.forall () in () {
    cf.assert %c, "once"
  }
  return
}
