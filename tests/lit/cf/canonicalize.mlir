// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  }
func.func @constants(%x: i8, %y: i8) -> i8 {
  %true = arith.constant true
  %two = arith.constant 2 : i8
  cf.assert %true, "holds"
  cf.cond_br %true, ^a, ^end(%y : i8)
^a:
  cf.switch %two : i8, [default: ^end(%y : i8), 2: ^end(%x : i8)]
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: func.func @one_block(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @one_block(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^forward(%x : i8), ^end(%y : i8)
^forward(%z: i8):
  cf.br ^end(%z : i8)
^end(%r: i8):
  return %r : i8
}

// CHECK-LABEL: func.func @known_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    return %[[TRUE]] : i1
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[ARG1]] : i1
// CHECK-NEXT:  }
func.func @known_condition(%c: i1, %x: i1) -> i1 {
  cf.cond_br %c, ^again, ^no
^again:
  cf.cond_br %c, ^yes, ^no
^yes:
  return %c : i1
^no:
  return %x : i1
}

// CHECK-LABEL: func.func @tested_twice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "demo.use"() : () -> ()
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[ARG2]] : i1
// CHECK-NEXT:  }
func.func @tested_twice(%c: i1, %d: i1, %x: i1) -> i1 {
  cf.br ^loop
^again:
  cf.cond_br %c, ^loop, ^end
^loop:
  "demo.use"() : () -> ()
  cf.cond_br %c, ^again, ^end
^end:
  return %x : i1
}

// CHECK-LABEL: func.func @unreachable_side(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unreachable_side(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return
}

// CHECK-LABEL: func.func @only_default(
// CHECK-SAME:      %[[ARG0:.*]]: i8) {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @only_default(%n: i8) {
  cf.switch %n : i8, [default: ^end, 1: ^end]
^end:
  return
}

// CHECK-LABEL: func.func @known_flag(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    cf.switch %[[ARG0]] : i8, [
// CHECK-NEXT:      default: ^bb1,
// CHECK-NEXT:      1: ^bb2(%[[ARG1]] : i8)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.switch %[[ARG0]] : i8, [
// CHECK-NEXT:      default: ^bb2(%[[ARG0]] : i8),
// CHECK-NEXT:      2: ^bb2(%[[ARG2]] : i8)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i8):
// CHECK-NEXT:    return %[[V0]] : i8
// CHECK-NEXT:  }
func.func @known_flag(%n: i8, %x: i8, %y: i8) -> i8 {
  cf.switch %n : i8, [default: ^other, 1: ^one]
^one:
  cf.switch %n : i8, [default: ^end(%y : i8), 1: ^end(%x : i8)]
^other:
  cf.switch %n : i8, [default: ^end(%n : i8), 1: ^end(%x : i8), 2: ^end(%y : i8)]
^end(%r: i8):
  return %r : i8
}

// The sum feeds nothing but itself.
// CHECK-LABEL: func.func @dead_argument(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @dead_argument(%c: i1, %x: i8) {
  cf.br ^loop(%x : i8)
^loop(%sum: i8):
  %next = arith.addi %sum, %x : i8
  cf.cond_br %c, ^loop(%next : i8), ^end
^end:
  return
}

// Once the loop is cut off, merging its blocks would make the sum its own operand.
// CHECK-LABEL: func.func @cut_off_loop(
// CHECK-SAME:      %[[ARG0:.*]]: i8) {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @cut_off_loop(%x: i8) {
  %false = arith.constant false
  %one = arith.constant 1 : i8
  cf.cond_br %false, ^head(%x : i8), ^end
^head(%sum: i8):
  "demo.use"(%sum) : (i8) -> ()
  cf.cond_br %false, ^end, ^tail
^tail:
  %next = arith.addi %sum, %one : i8
  cf.br ^head(%next : i8)
^end:
  return
}

// CHECK-LABEL: func.func @ring() {
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  }
func.func @ring() {
  cf.br ^a
^a:
  cf.br ^b
^b:
  cf.br ^a
}
