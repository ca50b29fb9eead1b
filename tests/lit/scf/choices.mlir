// RUN: mlirlite-opt %s --canonicalize --as-mlir-opt | FileCheck %s

// CHECK-LABEL: func.func private @use(i1) -> i1
func.func private @use(i1) -> i1

// CHECK-LABEL: func.func @negated(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @use(%[[TRUE]]) : (i1) -> i1
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %[[CALL_1:.*]] = func.call @use(%[[ARG1]]) : (i1) -> i1
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @negated(%c: i1, %x: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    %0 = func.call @use(%x) : (i1) -> i1
  } else {
    %0 = func.call @use(%c) : (i1) -> i1
  }
  return
}

// CHECK-LABEL: func.func @select_and_unused(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i1
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @use(%[[ARG1]]) : (i1) -> i1
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[SELECT]] : i1
// CHECK-NEXT:  }
func.func @select_and_unused(%c: i1, %x: i1, %y: i1) -> i1 {
  %0:2 = scf.if %c -> (i1, i1) {
    %1 = func.call @use(%x) : (i1) -> i1
    scf.yield %x, %1 : i1, i1
  } else {
    scf.yield %y, %y : i1, i1
  }
  return %0#0 : i1
}

// CHECK-LABEL: func.func @yields_condition(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:    return %[[XORI]] : i1
// CHECK-NEXT:  }
func.func @yields_condition(%c: i1) -> i1 {
  %0 = scf.if %c -> i1 {
    %one = arith.constant 1 : i8
    %1 = arith.cmpi ne, %one, %one : i8
    scf.yield %1 : i1
  } else {
    %true = arith.constant true
    scf.yield %true : i1
  }
  return %0 : i1
}

// CHECK-LABEL: func.func @adjacent(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[IF:.*]] = scf.if %[[ARG0]] -> (i1) {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @use(%[[ARG1]]) : (i1) -> i1
// CHECK-NEXT:      %[[CALL_1:.*]] = func.call @use(%[[CALL]]) : (i1) -> i1
// CHECK-NEXT:      scf.yield %[[CALL]] : i1
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG1]] : i1
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[IF]] : i1
// CHECK-NEXT:  }
func.func @adjacent(%c: i1, %x: i1) -> i1 {
  %0 = scf.if %c -> i1 {
    %1 = func.call @use(%x) : (i1) -> i1
    scf.yield %1 : i1
  } else {
    scf.yield %x : i1
  }
  scf.if %c {
    %1 = func.call @use(%0) : (i1) -> i1
  }
  return %0 : i1
}

// CHECK-LABEL: func.func @nested(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: i1) {
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:    scf.if %[[ANDI]] {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @use(%[[ARG2]]) : (i1) -> i1
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @nested(%c: i1, %d: i1, %x: i1) {
  scf.if %c {
    scf.if %d {
      %0 = func.call @use(%x) : (i1) -> i1
    }
  }
  return
}

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[CALL:.*]] = call @use(%[[ARG1]]) : (i1) -> i1
// CHECK-NEXT:    return %[[CALL]] : i1
// CHECK-NEXT:  }
func.func @constants(%x: i1, %y: i1) -> i1 {
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false {
    %0 = func.call @use(%x) : (i1) -> i1
  }
  %1 = scf.index_switch %two -> i1
  case 2 {
    %2 = scf.execute_region -> i1 {
      %3 = func.call @use(%y) : (i1) -> i1
      scf.yield %3 : i1
    }
    scf.yield %2 : i1
  }
  default {
    scf.yield %x : i1
  }
  return %1 : i1
}

// CHECK-LABEL: func.func @several_blocks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2(%[[ARG1]] : i1)
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[CALL:.*]] = call @use(%[[ARG1]]) : (i1) -> i1
// CHECK-NEXT:    cf.br ^bb2(%[[CALL]] : i1)
// CHECK-NEXT:  ^bb2(%[[V1:.*]]: i1):
// CHECK-NEXT:    return %[[V1]] : i1
// CHECK-NEXT:  }
func.func @several_blocks(%c: i1, %x: i1) -> i1 {
  %0 = scf.execute_region -> i1 {
    cf.cond_br %c, ^a, ^b
  ^a:
    %1 = func.call @use(%x) : (i1) -> i1
    scf.yield %1 : i1
  ^b:
    scf.yield %x : i1
  }
  return %0 : i1
}
